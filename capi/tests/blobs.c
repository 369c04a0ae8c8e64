#include "check.h"

// Gives the size of the blob.
static size_t round_trip(File spirv, nirpack_flags flags) {
    nirpack_bytes blob;
    nirpack_words words;
    OK(nirpack_spirv_to_blob(spirv.data, spirv.size, flags, &blob));
    OK(nirpack_blob_to_spirv(blob.data, blob.size, &words));
    CHECK(words.data[0] == 0x07230203 && holds_shader(&words, spirv, flags));
    size_t size = blob.size;
    nirpack_bytes_free(&blob);
    CHECK(!blob.data && blob.size == 0);
    nirpack_bytes_free(&blob);
    return size;
}

static void each_flag_shrinks_the_blob(void) {
    File debug = read_file("samples/debug-info.spv");
    size_t plain = round_trip(debug, 0), stripped = round_trip(debug, NIRPACK_STRIP);
    CHECK(plain < debug.size && stripped < plain);
    nirpack_bytes named;
    GIVES(nirpack_spirv_to_blob(debug.data, debug.size, NIRPACK_KEEP_NAMES, &named),
          NIRPACK_ERROR_INVALID, "needs NIRPACK_STRIP");
    OK(nirpack_spirv_to_blob(debug.data, debug.size, NIRPACK_STRIP | NIRPACK_KEEP_NAMES, &named));
    CHECK(stripped < named.size && named.size < plain);
    nirpack_bytes_free(&named);
    CHECK(round_trip(debug, NIRPACK_ZSTD) < plain);
    CHECK(round_trip(debug, NIRPACK_STRIP | NIRPACK_ZSTD) <= stripped);
    free(debug.data);
}

static void spirv_needs_no_alignment(void) {
    uint8_t *buffer = malloc(tiny.size + 1);
    File shifted = {memcpy(buffer + 1, tiny.data, tiny.size), tiny.size};
    CHECK(round_trip(shifted, 0) == round_trip(tiny, 0));
    free(buffer);
}

static void a_decoder_outlasts_bad_blobs(void) {
    nirpack_decoder *decoder;
    nirpack_bytes blob;
    nirpack_words owned;
    const uint32_t *words;
    size_t count;
    OK(nirpack_decoder_new(&decoder));
    OK(nirpack_spirv_to_blob(lighting.data, lighting.size, 0, &blob));
    OK(nirpack_blob_to_spirv(blob.data, blob.size, &owned));

    for (size_t size = 0; size < blob.size; size++) {
        CHECK(nirpack_decoder_spirv(decoder, blob.data, size, &words, &count) < 0);
        CHECK(!words && count == 0);
    }
    blob.data[blob.size - 1] ^= 1;
    GIVES(nirpack_decoder_spirv(decoder, blob.data, blob.size, &words, &count),
          NIRPACK_ERROR_DAMAGED, "checksum");
    blob.data[blob.size - 1] ^= 1;

    for (int use = 0; use < 2; use++) {
        OK(nirpack_decoder_spirv(decoder, blob.data, blob.size, &words, &count));
        CHECK(count == owned.count && memcmp(words, owned.data, count * 4) == 0);
    }
    nirpack_words_free(&owned);
    nirpack_bytes_free(&blob);
    nirpack_decoder_free(decoder);
}

static void bad_input_has_its_own_status(void) {
    nirpack_bytes blob;
    nirpack_words words;
    GIVES(nirpack_blob_to_spirv(tiny.data, tiny.size, &words), NIRPACK_ERROR_WRONG_FORMAT,
          "SPIR-V");
    GIVES(nirpack_spirv_to_blob(tiny.data, 24, 0, &blob), NIRPACK_ERROR_MALFORMED, "byte 0x14");
    CHECK(!words.data && !blob.data);
}

static void a_lookalike_is_named(void) {
    static const char pointer[] = "version https://git-lfs.github.com/spec/v1\n";
    nirpack_bytes blob;
    GIVES(nirpack_spirv_to_blob(pointer, strlen(pointer), 0, &blob), NIRPACK_ERROR_WRONG_FORMAT,
          "Git LFS");
}

void test_blobs(void) {
    a_lookalike_is_named();
    each_flag_shrinks_the_blob();
    spirv_needs_no_alignment();
    a_decoder_outlasts_bad_blobs();
    bad_input_has_its_own_status();
}
