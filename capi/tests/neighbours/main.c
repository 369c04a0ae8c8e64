// A program that links nirpack beside its own static zstd and another Rust library.
#include <assert.h>
#include <nirpack.h>
#include <stdbool.h>
#include <stdio.h>
#include <zstd.h>

bool other_catches_a_panic(void);

int main(void) {
    static char spirv[1 << 16], packed[1 << 16];
    FILE *file = fopen("samples/debug-info.spv", "rb");
    size_t size = fread(spirv, 1, sizeof spirv, file), words, scratch;
    fclose(file);

    assert(ZSTD_versionNumber() == ZSTD_VERSION_NUMBER);
    assert(ZSTD_compress(packed, sizeof packed, spirv, size, 3) < size);
    assert(other_catches_a_panic());
    assert(nirpack_loader_sizes(spirv, size, &words, &scratch) == NIRPACK_ERROR_WRONG_FORMAT);
#if HAS_PACKING
    nirpack_bytes blob;
    nirpack_words again;
    assert(nirpack_spirv_to_blob(spirv, size, NIRPACK_ZSTD, &blob) == NIRPACK_OK);
    assert(nirpack_blob_to_spirv(blob.data, blob.size, &again) == NIRPACK_OK);
    assert(again.count * 4 == size);
    nirpack_words_free(&again);
    nirpack_bytes_free(&blob);
#endif
}
