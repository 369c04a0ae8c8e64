#include "check.h"

File lighting, tiny;

void check(bool holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nmessage: %s\n", file, line, condition,
                nirpack_message());
        _Exit(EXIT_FAILURE);
    }
}

// The buffer has no spare byte, so AddressSanitizer sees a copy that goes past its end.
File read_file(const char *path) {
    FILE *stream = fopen(path, "rb");
    CHECK(stream && fseek(stream, 0, SEEK_END) == 0);
    File file = {.size = (size_t)ftell(stream)};
    file.data = malloc(file.size);
    rewind(stream);
    CHECK(fread(file.data, 1, file.size, stream) == file.size && fclose(stream) == 0);
    return file;
}

void write_file(const char *path, const char *mode, const void *data, size_t size) {
    FILE *stream = fopen(path, mode);
    CHECK(stream && fwrite(data, 1, size, stream) == size && fclose(stream) == 0);
}

bool holds_text(nirpack_bytes *bytes, const char *text) {
    bool same = bytes->size == strlen(text) && memcmp(bytes->data, text, bytes->size) == 0;
    nirpack_bytes_free(bytes);
    return same;
}

// Unless they were stripped, the words are the file's own.
bool holds_shader(nirpack_words *words, File spirv, nirpack_flags flags) {
    nirpack_words stripped = {0};
    if (flags & NIRPACK_STRIP) {
        nirpack_bytes blob;
        OK(nirpack_spirv_to_blob(spirv.data, spirv.size, NIRPACK_STRIP, &blob));
        OK(nirpack_blob_to_spirv(blob.data, blob.size, &stripped));
        nirpack_bytes_free(&blob);
        CHECK(stripped.count * 4 < spirv.size);
        spirv = (File){(uint8_t *)stripped.data, stripped.count * 4};
    }
    bool same = words->count * 4 == spirv.size && memcmp(words->data, spirv.data, spirv.size) == 0;
    nirpack_words_free(&stripped);
    nirpack_words_free(words);
    return same;
}

// By now the thread's own storage is gone.
static void call_while_exiting(void) {
    CHECK(nirpack_decoder_new(NULL) == NIRPACK_ERROR_NULL && nirpack_message());
}

int main(int argc, char **argv) {
    CHECK(argc == 2 && strcmp(nirpack_version(), argv[1]) == 0);
    CHECK(strcmp(nirpack_message(), "") == 0 && atexit(call_while_exiting) == 0);
    lighting = read_file("samples/lighting.spv");
    tiny = read_file("samples/tiny.spv");
    test_blobs();
    test_loader();
    test_keys();
    test_archives();
    test_reflection();
    test_caches();
    test_misuse();
}
