// `runtime ARCHIVE RECORD` starts as an engine does, with nirpack::runtime alone and its own allocator.
// The embedded archive has the reflection of lighting.spv, ARCHIVE has none, and RECORD is a loose one.
#include <embedded_shaders.h>
#include <nirpack.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition), #condition)
#define OK(call) CHECK((call) == NIRPACK_OK)

static void check(bool holds, const char *condition) {
    if (!holds) {
        fprintf(stderr, "failed: %s\nmessage: %s\n", condition, nirpack_message());
        exit(EXIT_FAILURE);
    }
}

typedef struct {
    size_t calls, live, largest;
} Counts;

// Each block starts further on than malloc's, so that `free` on one would be seen.
enum { GAP = 16 };

static void *allocate(void *user, size_t size) {
    Counts *counts = user;
    counts->calls++, counts->live++;
    if (size > counts->largest) counts->largest = size;
    return (char *)malloc(GAP + size) + GAP;
}

static void release(void *user, void *block) {
    ((Counts *)user)->live--;
    free((char *)block - GAP);
}

static void start(nirpack_archive *archive, nirpack_id id, const Counts *counts) {
    nirpack_reflection reflection;
    nirpack_pipeline_layout layout;
    OK(nirpack_archive_reflect(archive, id, &reflection));
    OK(nirpack_merge_stages(&reflection.entry_points, 1, &layout));
    CHECK(layout.binding_count == reflection.entry_points->binding_count && layout.binding_count > 0);
    // That is zstd's context, which is far larger than anything else so far.
    CHECK(counts->largest > 20000);

    nirpack_reader *reader;
    OK(nirpack_reader_new(&reader));
    const nirpack_binding *last = &reflection.entry_points->bindings[layout.binding_count - 1];
    nirpack_word word = nirpack_details_of_binding(&reflection, last)->binding_word;
    for (int round = 0; round < 3; round++) {
        uint32_t *words;
        size_t count, calls = counts->calls;
        OK(nirpack_reader_spirv(reader, archive, id, &words, &count));
        CHECK(word.index < count && words[word.index] == last->binding);
        CHECK((counts->calls == calls) == (round > 0));
        words[word.index] = 99;
    }
    nirpack_reader_free(reader);
    nirpack_pipeline_layout_free(&layout);
    nirpack_reflection_free(&reflection);
}

int main(int argc, char **argv) {
    static Counts counts;
    CHECK(argc == 3);
    OK(nirpack_set_allocator(allocate, release, &counts));
    CHECK(nirpack_set_allocator(allocate, release, NULL) == NIRPACK_ERROR_INVALID);

    nirpack_archive *archive;
    nirpack_id id = nirpack_by_name("lighting.spv");
    OK(nirpack_archive_open_memory(embedded_shaders, embedded_shaders_size, 0, &archive));
    start(archive, id, &counts);
    nirpack_archive_free(archive);

    nirpack_reflection reflection;
    OK(nirpack_archive_open(argv[1], &archive));
    CHECK(nirpack_archive_reflect(archive, id, &reflection) == NIRPACK_ERROR_UNSUPPORTED);
    CHECK(strstr(nirpack_message(), "--reflection"));
    nirpack_bytes blob;
    OK(nirpack_archive_get(archive, id, &blob));
    CHECK(nirpack_reflect(blob.data, blob.size, &reflection) == NIRPACK_ERROR_UNSUPPORTED);
    CHECK(strstr(nirpack_message(), "nirpack record"));
    nirpack_bytes_free(&blob);
    nirpack_archive_free(archive);

    static char record[1 << 16];
    FILE *file = fopen(argv[2], "rb");
    CHECK(file);
    size_t size = fread(record, 1, sizeof record, file);
    fclose(file);
    CHECK(nirpack_reflect(record, size - 1, &reflection) == NIRPACK_ERROR_DAMAGED);
    OK(nirpack_reflect(record, size, &reflection));
    CHECK(strcmp(reflection.entry_points->name, "main") == 0);
    nirpack_reflection_free(&reflection);
    CHECK(counts.live == 0);
}
