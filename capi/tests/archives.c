#define _POSIX_C_SOURCE 200809L
#include "check.h"
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>
#include <unistd.h>

// Only on Windows must a path be UTF-8.
#ifdef _WIN32
#include <windows.h>
#define PACKAGE "package"
enum { NO_FILE = ERROR_FILE_NOT_FOUND, NO_FOLDER = ERROR_PATH_NOT_FOUND };
#else
#define PACKAGE "package\xff"
enum { NO_FILE = ENOENT, NO_FOLDER = ENOTDIR };
#endif

static const nirpack_key key = {{1, 2, 3}};
// A header, and an opcode that no grammar has.
static const uint32_t future[] = {0x07230203, 0x10000, 0, 1, 0, 0x1fff0};

static nirpack_archive_builder *filled_builder(void) {
    nirpack_archive_builder *builder;
    OK(nirpack_archive_builder_new(0, &builder));
    OK(nirpack_archive_builder_add(builder, nirpack_by_name("code"), "machine code", 12));
    OK(nirpack_archive_builder_add(builder, nirpack_by_name("empty"), NULL, 0));
    OK(nirpack_archive_builder_add_spirv(builder, nirpack_by_key(&key), tiny.data, tiny.size, 0));
    OK(nirpack_archive_builder_add_spirv(builder, nirpack_by_name("lighting"), lighting.data,
                                         lighting.size, NIRPACK_STRIP));
    GIVES(nirpack_archive_builder_add_spirv(builder, nirpack_by_name("future"), future,
                                            sizeof future, 0),
          NIRPACK_STORED_RAW, "opcode");
    nirpack_id refused = nirpack_by_name("refused");
    GIVES(nirpack_archive_builder_add_spirv(builder, refused, future, sizeof future, NIRPACK_STRIP),
          NIRPACK_ERROR_UNSUPPORTED, "cannot strip");
    GIVES(nirpack_archive_builder_add_spirv(builder, refused, tiny.data, tiny.size - 4, 0),
          NIRPACK_ERROR_MALFORMED, "ends");
    GIVES(nirpack_archive_builder_add(builder, nirpack_by_name("code"), "other", 5),
          NIRPACK_ERROR_INVALID, "\"code\"");
    return builder;
}

static void *check_entries(void *archive) {
    nirpack_bytes bytes;
    nirpack_words words;
    CHECK(strcmp(nirpack_message(), "") == 0); // Each thread has its own.

    OK(nirpack_archive_get(archive, (nirpack_id){NIRPACK_ID_NAME, "codec", 4}, &bytes));
    CHECK(holds_text(&bytes, "machine code"));
    OK(nirpack_archive_get(archive, nirpack_by_name("empty"), &bytes));
    CHECK(!bytes.data && bytes.size == 0);

    OK(nirpack_archive_get_spirv(archive, nirpack_by_key(&key), &words));
    CHECK(holds_shader(&words, tiny, 0));
    OK(nirpack_archive_get_spirv(archive, nirpack_by_name("lighting"), &words));
    CHECK(holds_shader(&words, lighting, NIRPACK_STRIP));
    OK(nirpack_archive_get_spirv(archive, nirpack_by_name("future"), &words));
    CHECK(words.count * 4 == sizeof future && memcmp(words.data, future, sizeof future) == 0);
    nirpack_words_free(&words);

    OK(nirpack_archive_find(archive, nirpack_by_key(&key)));
    GIVES(nirpack_archive_find(archive, nirpack_by_name("a\n")), NIRPACK_NOT_FOUND, "\"a\\n\"");
    GIVES(nirpack_archive_get(archive, nirpack_by_name("b"), &bytes), NIRPACK_NOT_FOUND, "\"b\"");
    GIVES(nirpack_archive_get_spirv(archive, nirpack_by_name("code"), &words),
          NIRPACK_ERROR_WRONG_FORMAT, "\"code\"");
    OK(nirpack_archive_verify(archive));
    return NULL;
}

static void check_on_threads_and_free(nirpack_archive *archive) {
    pthread_t threads[4];
    for (int i = 0; i < 4; i++)
        CHECK(pthread_create(&threads[i], NULL, check_entries, archive) == 0);
    for (int i = 0; i < 4; i++)
        CHECK(pthread_join(threads[i], NULL) == 0);
    OK(nirpack_archive_set_size_limit(archive, 100));
    GIVES(nirpack_archive_verify(archive), NIRPACK_ERROR_LIMIT, "size limit is 100");
    nirpack_archive_free(archive);
}

static void opens_from_each_source(nirpack_bytes image) {
    nirpack_archive *archive;
    OK(nirpack_archive_open("a.nira", &archive));
    check_on_threads_and_free(archive);

    OK(nirpack_archive_open_memory(image.data, image.size, 0, &archive));
    check_on_threads_and_free(archive);

    File file = read_file("a.nira");
    CHECK(file.size == image.size && memcmp(file.data, image.data, file.size) == 0);
    OK(nirpack_archive_open_memory(file.data, file.size, NIRPACK_COPY, &archive));
    memset(file.data, 0, file.size);
    check_on_threads_and_free(archive);
    free(file.data);

    write_file(PACKAGE, "wb", "abc", 3);
    write_file(PACKAGE, "ab", image.data, image.size);
    OK(nirpack_archive_open_range(PACKAGE, 3, image.size, &archive));
    check_on_threads_and_free(archive);
    GIVES(nirpack_archive_open_range(PACKAGE, 4, image.size, &archive), NIRPACK_ERROR_IO,
          "past the end");
    CHECK(nirpack_os_error() == 0);
    GIVES(nirpack_archive_open_range("absent", 0, 1, &archive), NIRPACK_ERROR_IO, "\"absent\"");
    CHECK(nirpack_os_error() == NO_FILE);
    GIVES(nirpack_archive_open("a.nira/below", &archive), NIRPACK_ERROR_IO, "below");
    CHECK(nirpack_os_error() == NO_FOLDER);
}

static void overwriting_an_open_archive_is_an_error(nirpack_bytes image) {
    nirpack_archive *archive;
    nirpack_bytes bytes;
    write_file("reloaded.nira", "wb", image.data, image.size);
    OK(nirpack_archive_open("reloaded.nira", &archive));
    write_file("reloaded.nira", "wb", "", 0);
    GIVES(nirpack_archive_get(archive, nirpack_by_name("code"), &bytes), NIRPACK_ERROR_DAMAGED,
          "changed");
    nirpack_archive_free(archive);
}

// With its folder, the name is past the 260 units that Windows takes in a plain path.
static void saves_over_an_open_archive_with_a_long_path(const nirpack_archive_builder *builder) {
    char name[251] = "\xc3\xa9";
    memset(name + 2, 'n', sizeof name - 3);
    nirpack_archive_builder *empty;
    nirpack_archive *old, *new;
    OK(nirpack_archive_builder_new(0, &empty));
    OK(nirpack_archive_builder_save(builder, name));
    OK(nirpack_archive_open(name, &old));
    OK(nirpack_archive_builder_save(empty, name));
    OK(nirpack_archive_open(name, &new));
    CHECK(nirpack_archive_find(new, nirpack_by_key(&key)) == NIRPACK_NOT_FOUND);
    nirpack_archive_builder_free(empty);
    nirpack_archive_free(new);
    check_on_threads_and_free(old);
}

#ifndef _WIN32
static void saving_keeps_modes_links_and_pipes(const nirpack_archive_builder *builder,
                                               nirpack_bytes image) {
    struct stat found;
    write_file("private", "wb", "old", 3);
    CHECK(chmod("private", 0600) == 0 && symlink("private", "link") == 0);
    OK(nirpack_archive_builder_save(builder, "link"));
    CHECK(lstat("link", &found) == 0 && S_ISLNK(found.st_mode));
    CHECK(stat("private", &found) == 0 && (found.st_mode & 0777) == 0600);
    CHECK((size_t)found.st_size == image.size);

    nirpack_archive *archive;
    CHECK(mkfifo("pipe", 0600) == 0);
    GIVES(nirpack_archive_open("pipe", &archive), NIRPACK_ERROR_IO, "regular");
    GIVES(nirpack_archive_open_range("pipe", 0, 1, &archive), NIRPACK_ERROR_IO, "regular");
    int reader = open("pipe", O_RDONLY | O_NONBLOCK);
    char magic[4];
    OK(nirpack_archive_builder_save(builder, "pipe")); // It fits in the pipe's buffer.
    CHECK(read(reader, magic, 4) == 4 && memcmp(magic, image.data, 4) == 0 && close(reader) == 0);
}
#endif

static void a_listing_outlives_its_archive(void) {
    nirpack_archive *archive;
    nirpack_listing *listing;
    nirpack_id id;
    uint32_t kind;
    size_t count, size;
    OK(nirpack_archive_open("a.nira", &archive));
    OK(nirpack_archive_list(archive, &listing, &count));
    nirpack_archive_free(archive);
    CHECK(count == 5);

    OK(nirpack_listing_entry(listing, 0, &id, &kind, &size));
    CHECK(id.kind == NIRPACK_ID_KEY && id.size == sizeof key);
    CHECK(memcmp(id.data, &key, id.size) == 0 && kind == NIRPACK_ENTRY_MODULE);
    OK(nirpack_listing_entry(listing, 1, &id, &kind, &size));
    CHECK(id.kind == NIRPACK_ID_NAME && id.size == 4 && strcmp(id.data, "code") == 0);
    CHECK(kind == NIRPACK_ENTRY_BYTES && size == 12);
    OK(nirpack_listing_entry(listing, 3, &id, &kind, &size));
    nirpack_bytes blob;
    OK(nirpack_spirv_to_blob(future, sizeof future, 0, &blob));
    CHECK(kind == NIRPACK_ENTRY_MODULE && size == blob.size);
    nirpack_bytes_free(&blob);
    GIVES(nirpack_listing_entry(listing, 5, &id, &kind, &size), NIRPACK_ERROR_INVALID, "index 5");
    nirpack_listing_free(listing);
}

static void load_order_puts_shared_contents_together(void) {
    nirpack_archive_builder *builder;
    nirpack_archive *archive;
    nirpack_listing *listing;
    nirpack_id id;
    uint32_t kind;
    size_t count, size;
    OK(nirpack_archive_builder_new(0, &builder));
    OK(nirpack_archive_builder_add(builder, nirpack_by_name("a"), "shared", 6));
    OK(nirpack_archive_builder_add(builder, nirpack_by_name("b"), "own", 3));
    OK(nirpack_archive_builder_add(builder, nirpack_by_name("c"), "shared", 6));
    OK(nirpack_archive_builder_save(builder, "order.nira"));
    nirpack_archive_builder_free(builder);

    OK(nirpack_archive_open("order.nira", &archive));
    OK(nirpack_archive_list_in_load_order(archive, &listing, &count));
    OK(nirpack_listing_entry(listing, 1, &id, &kind, &size));
    CHECK(count == 3 && size == 6);
    nirpack_listing_free(listing);
    nirpack_archive_free(archive);
}

static void damage_is_an_error(nirpack_bytes image) {
    nirpack_archive *archive;
    nirpack_listing *listing;
    size_t count;
    image.data[image.size - 1] ^= 1;
    OK(nirpack_archive_open_memory(image.data, image.size, 0, &archive));
    GIVES(nirpack_archive_verify(archive), NIRPACK_ERROR_DAMAGED, "fault 1 of 1");
    CHECK(nirpack_archive_find(archive, nirpack_by_key(&key)) == NIRPACK_ERROR_DAMAGED);
    CHECK(nirpack_archive_list(archive, &listing, &count) == NIRPACK_ERROR_DAMAGED && !listing);
    nirpack_archive_free(archive);

    image.data[4] = 99;
    GIVES(nirpack_archive_open_memory(image.data, image.size, 0, &archive),
          NIRPACK_ERROR_NEWER_VERSION, "99");
}

// Saves alike entries, too many for one group, so a dictionary pays. Gives the size of the file.
static size_t save_variants(nirpack_flags flags, uint32_t level, const nirpack_archive *earlier) {
    nirpack_archive_builder *builder;
    OK(nirpack_archive_builder_new(flags, &builder));
    OK(nirpack_archive_builder_set_level(builder, level));
    OK(nirpack_archive_builder_set_threads(builder, 1));
    if (earlier)
        OK(nirpack_archive_builder_reuse_dictionary(builder, earlier));
    for (int i = 0; i < 512; i++) {
        nirpack_key id = {{(uint8_t)i, (uint8_t)(i >> 8)}};
        OK(nirpack_archive_builder_add(builder, nirpack_by_key(&id), lighting.data + i, 2000));
    }
    OK(nirpack_archive_builder_save(builder, "variants.nira"));
    nirpack_archive_builder_free(builder);
    File file = read_file("variants.nira");
    free(file.data);
    return file.size;
}

static void settings_take_effect(void) {
    size_t plain = save_variants(0, 0, NULL), alone = save_variants(NIRPACK_NO_DICTIONARY, 3, NULL);
    size_t trained = save_variants(0, 3, NULL);
    CHECK(trained < alone && alone < plain);

    nirpack_archive *earlier;
    OK(nirpack_archive_open("variants.nira", &earlier));
    CHECK(save_variants(NIRPACK_NO_DICTIONARY, 3, earlier) == trained);
    nirpack_archive_free(earlier);
}

void test_archives(void) {
    nirpack_archive_builder *builder = filled_builder();
    nirpack_bytes image;
    OK(nirpack_archive_builder_to_bytes(builder, &image));
    OK(nirpack_archive_builder_save(builder, "a.nira"));
    GIVES(nirpack_archive_builder_save(builder, "absent/a.nira"), NIRPACK_ERROR_IO, "absent/a");
    FILE *shader = fopen("only-copy.spv", "wb");
    CHECK(shader && fwrite(lighting.data, 1, lighting.size, shader) == lighting.size && !fclose(shader));
    GIVES(nirpack_archive_builder_save(builder, "only-copy.spv"), NIRPACK_ERROR_INVALID, "is SPIR-V");
    saves_over_an_open_archive_with_a_long_path(builder);
#ifndef _WIN32
    saving_keeps_modes_links_and_pipes(builder, image);
#endif
    nirpack_archive_builder_free(builder);

    opens_from_each_source(image);
    overwriting_an_open_archive_is_an_error(image);
    a_listing_outlives_its_archive();
    load_order_puts_shared_contents_together();
    damage_is_an_error(image);
    nirpack_bytes_free(&image);
    settings_take_effect();
}
