// `main SPIRV FILE [NAME]` succeeds if FILE, a blob or an archive with that entry, gives SPIRV.
// With neither WITH_ macro it compares the two files, and is what sizes are measured from.
#include <nirpack.h>
#include <stdio.h>
#include <string.h>

#define ROOM (1 << 16)
static uint32_t spirv[ROOM];

static size_t read_file(const char *path, uint32_t *buffer) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(buffer, 1, ROOM * 4, file) : 0;
    return file && fclose(file) == 0 ? size : 0;
}

static int differs(const char *path, const uint32_t *words, size_t count) {
    return count == 0 || read_file(path, spirv) != count * 4 || memcmp(spirv, words, count * 4);
}

int main(int argc, char **argv) {
    if (argc < 3)
        return 2;
#if defined WITH_ARCHIVE
    nirpack_archive *archive;
    nirpack_words words = {0};
    if (nirpack_archive_open(argv[2], &archive) == NIRPACK_OK)
        nirpack_archive_get_spirv(archive, nirpack_by_name(argv[3]), &words);
    int status = differs(argv[1], words.data, words.count);
    fputs(nirpack_message(), stderr);
    nirpack_words_free(&words);
    nirpack_archive_free(archive);
    return status;
#elif defined WITH_LOADER
    static uint32_t input[ROOM], words[ROOM], scratch[ROOM];
    size_t count;
    nirpack_loader_spirv(input, read_file(argv[2], input), words, ROOM, scratch, ROOM, &count);
    fputs(nirpack_message(), stderr);
    return differs(argv[1], words, count);
#else
    static uint32_t input[ROOM];
    return differs(argv[1], input, read_file(argv[2], input) / 4);
#endif
}
