#include "check.h"

// What Python's blake3 package gives for "mycc 1.0", "ab", "c", laid out as docs/stores.md says.
#define KNOWN "b5d86b17f8ebc7055a27467ec5f5b835be75e1183f99879dcb741e6e18d37d4c"

static nirpack_key key_of(const char *first, const char *second) {
    nirpack_key_builder *builder;
    nirpack_key key;
    OK(nirpack_key_builder_new("mycc 1.0", 8, &builder));
    OK(nirpack_key_builder_add(builder, first, strlen(first)));
    OK(nirpack_key_builder_add(builder, second, strlen(second)));
    OK(nirpack_key_builder_finish(builder, &key));
    nirpack_key_builder_free(builder);
    return key;
}

void test_keys(void) {
    nirpack_key key = key_of("ab", "c"), other = key_of("a", "bc"), parsed;
    CHECK(memcmp(&key, &other, sizeof key) != 0);

    char hex[NIRPACK_KEY_HEX_SIZE] = "untouched";
    GIVES(nirpack_key_to_hex(&key, hex, sizeof hex - 1), NIRPACK_ERROR_SHORT_BUFFER, "needs 65");
    CHECK(strcmp(hex, "untouched") == 0);
    OK(nirpack_key_to_hex(&key, hex, sizeof hex));
    CHECK(strcmp(hex, KNOWN) == 0);

    OK(nirpack_key_from_hex(KNOWN, &parsed));
    CHECK(memcmp(&key, &parsed, sizeof key) == 0);
    GIVES(nirpack_key_from_hex("abc", &parsed), NIRPACK_ERROR_MALFORMED, "\"abc\"");
}
