// What the tests share. They run in an empty folder, and read shaders from `samples` and `cases`.
#include <nirpack.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) check((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == NIRPACK_OK)
// The call gives `status`, and a message that holds `text`.
#define GIVES(call, status, text) CHECK((call) == (status) && strstr(nirpack_message(), (text)))

typedef struct {
    uint8_t *data;
    size_t size;
} File;

extern File lighting, tiny;

void check(bool holds, const char *condition, const char *file, int line);
File read_file(const char *path);
void write_file(const char *path, const char *mode, const void *data, size_t size);

// Both free their first argument.
bool holds_text(nirpack_bytes *bytes, const char *text);
bool holds_shader(nirpack_words *words, File spirv, nirpack_flags flags);

void test_blobs(void);
void test_loader(void);
void test_keys(void);
void test_archives(void);
void test_reflection(void);
void test_caches(void);
void test_misuse(void);
