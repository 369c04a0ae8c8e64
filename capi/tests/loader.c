#include "check.h"

static nirpack_bytes blob;
static size_t word_count, scratch_count, count;

// The buffers have no spare word, so AddressSanitizer sees a copy that goes past an end.
static nirpack_status load(size_t size, size_t word_room, size_t scratch_room) {
    uint32_t *words = malloc(word_room * 4), *scratch = malloc(scratch_room * 4);
    nirpack_status status =
        nirpack_loader_spirv(blob.data, size, words, word_room, scratch, scratch_room, &count);
    CHECK(count * 4 == (status == NIRPACK_OK ? lighting.size : 0));
    CHECK(memcmp(words, lighting.data, count * 4) == 0);
    free(words);
    free(scratch);
    return status;
}

static void buffers_must_fit(void) {
    OK(load(blob.size, word_count, scratch_count));
    OK(load(blob.size, word_count + 99, scratch_count + 99));
    GIVES(load(blob.size, word_count - 1, scratch_count), NIRPACK_ERROR_SHORT_BUFFER, "shorter");
    GIVES(load(blob.size, word_count, scratch_count - 1), NIRPACK_ERROR_SHORT_BUFFER, "shorter");
    GIVES(load(blob.size, word_count, 0), NIRPACK_ERROR_SHORT_BUFFER, "shorter");

    uint32_t two[2], *odd = (uint32_t *)((uintptr_t)two + 1);
    GIVES(nirpack_loader_spirv("", 0, NULL, 1, two, 1, &count), NIRPACK_ERROR_NULL, "`words`");
    GIVES(nirpack_loader_spirv("", 0, two, 1, NULL, 1, &count), NIRPACK_ERROR_NULL, "`scratch`");
    GIVES(nirpack_loader_spirv("", 0, odd, 1, NULL, 0, &count), NIRPACK_ERROR_INVALID, "aligned");
    GIVES(nirpack_loader_spirv("", 0, two, SIZE_MAX / 4, NULL, 0, &count), NIRPACK_ERROR_LIMIT,
          "`words`");
    GIVES(nirpack_loader_sizes("", 0, &count, NULL), NIRPACK_ERROR_NULL, "`out_scratch_count`");
}

void test_loader(void) {
    OK(nirpack_spirv_to_blob(lighting.data, lighting.size, 0, &blob));
    OK(nirpack_loader_sizes(blob.data, blob.size, &word_count, &scratch_count));
    CHECK(word_count * 4 == lighting.size);
    buffers_must_fit();
    GIVES(load(blob.size - 1, word_count, scratch_count), NIRPACK_ERROR_DAMAGED, "checksum");
    GIVES(load(6, word_count, scratch_count), NIRPACK_ERROR_DAMAGED, "byte 0x6");
    nirpack_bytes_free(&blob);

    File debug = read_file("samples/debug-info.spv");
    OK(nirpack_spirv_to_blob(debug.data, debug.size, NIRPACK_ZSTD, &blob));
    GIVES(load(blob.size, word_count, scratch_count), NIRPACK_ERROR_UNSUPPORTED, "compressed");
    GIVES(nirpack_loader_sizes(debug.data, debug.size, &word_count, &scratch_count),
          NIRPACK_ERROR_WRONG_FORMAT, "SPIR-V");
    CHECK(word_count == 0 && scratch_count == 0);
    nirpack_bytes_free(&blob);
    free(debug.data);
}
