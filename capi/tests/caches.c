#define _POSIX_C_SOURCE 200809L
#include "check.h"
#ifndef _WIN32
#include <sys/stat.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#endif

static const nirpack_key code = {{1}}, shader = {{2}};

// Takes `archive`, unless it is null.
static nirpack_cache *open_cache(const char *folder, nirpack_flags flags,
                                 nirpack_archive *archive) {
    nirpack_cache_options *options;
    nirpack_cache *cache;
    OK(nirpack_cache_options_new(&options));
    OK(nirpack_cache_options_set_folder(options, folder));
    OK(nirpack_cache_options_set_limit(options, 1 << 20));
    if (archive)
        OK(nirpack_cache_options_add_archive(options, &archive));
    OK(nirpack_cache_open(&options, flags, &cache));
    CHECK(!options && !archive);
    return cache;
}

static uint32_t mode_of(const nirpack_cache *cache) {
    uint32_t mode;
    OK(nirpack_cache_mode(cache, &mode));
    return mode;
}

static void a_first_run_writes(void) {
    nirpack_cache *cache = open_cache("cache", NIRPACK_BACKGROUND_WRITES, NULL);
    CHECK(mode_of(cache) == NIRPACK_MODE_READ_WRITE);
    GIVES(nirpack_cache_find(cache, &code), NIRPACK_NOT_FOUND, "01000000");
    OK(nirpack_cache_put(cache, &code, "machine code", 12));
    OK(nirpack_cache_flush(cache));
    OK(nirpack_cache_last_error(cache));
    OK(nirpack_cache_put(cache, &shader, "stale", 5));
    CHECK(nirpack_cache_put_spirv(cache, &shader, lighting.data, 100, 0) == NIRPACK_ERROR_MALFORMED);
    CHECK(nirpack_cache_find(cache, &shader) == NIRPACK_NOT_FOUND);
    OK(nirpack_cache_put_spirv(cache, &shader, lighting.data, lighting.size,
                               NIRPACK_STRIP | NIRPACK_ZSTD));
    nirpack_cache_free(cache);
}

static void a_second_run_reads(void) {
    nirpack_cache *cache = open_cache("cache", NIRPACK_READ_ONLY, NULL);
    nirpack_bytes bytes;
    nirpack_words words;
    CHECK(mode_of(cache) == NIRPACK_MODE_READ_ONLY);
    OK(nirpack_cache_get(cache, &code, &bytes));
    CHECK(holds_text(&bytes, "machine code"));
    OK(nirpack_cache_get_spirv(cache, &shader, &words));
    CHECK(holds_shader(&words, lighting, NIRPACK_STRIP));
    CHECK(nirpack_cache_get_spirv(cache, &code, &words) == NIRPACK_NOT_FOUND && !words.data);
    CHECK(nirpack_cache_last_error(cache) == NIRPACK_ERROR_WRONG_FORMAT);
    GIVES(nirpack_cache_put(cache, &code, "", 0), NIRPACK_ERROR_INVALID, "read-only");

    uint64_t stats[NIRPACK_STAT_COUNT], older[2] = {0, 99};
    OK(nirpack_cache_stats(cache, stats, NIRPACK_STAT_COUNT));
    CHECK(stats[NIRPACK_STAT_ENTRIES] == 2 && stats[NIRPACK_STAT_PAYLOAD_BYTES] > 12);
    CHECK(stats[NIRPACK_STAT_DISK_BYTES] > stats[NIRPACK_STAT_PAYLOAD_BYTES]);
    CHECK(stats[NIRPACK_STAT_HITS] == 2 && stats[NIRPACK_STAT_MISSES] == 1);
    OK(nirpack_cache_stats(cache, older, 1));
    CHECK(older[0] == 2 && older[1] == 99);
    GIVES(nirpack_cache_stats(cache, stats, NIRPACK_STAT_COUNT + 1), NIRPACK_ERROR_INVALID,
          "not 6");
    nirpack_cache_free(cache);
}

static void entries_heal_and_go(void) {
    nirpack_cache *cache = open_cache("cache", 0, NULL);
    char path[128] = "cache/nirpack-entries/01/";
    OK(nirpack_key_to_hex(&code, path + strlen(path), NIRPACK_KEY_HEX_SIZE));
    write_file(path, "ab", "!", 1);
    CHECK(nirpack_cache_find(cache, &code) == NIRPACK_NOT_FOUND);
    GIVES(nirpack_cache_verify(cache), NIRPACK_ERROR_DAMAGED, "fault 1 of 1");
    OK(nirpack_cache_put(cache, &code, "again", 5));
    OK(nirpack_cache_verify(cache));

    void *large = calloc(2 << 20, 1);
    CHECK(nirpack_cache_put(cache, &code, large, 2 << 20) == NIRPACK_ERROR_LIMIT);
    free(large);
    CHECK(nirpack_cache_find(cache, &code) == NIRPACK_NOT_FOUND);

    OK(nirpack_cache_put(cache, &code, "again", 5));
    OK(nirpack_cache_remove(cache, &code));
    CHECK(nirpack_cache_remove(cache, &code) == NIRPACK_NOT_FOUND);
    OK(nirpack_cache_find(cache, &shader));
    OK(nirpack_cache_trim(cache, 0));
    CHECK(nirpack_cache_find(cache, &shader) == NIRPACK_NOT_FOUND);
    nirpack_cache_free(cache);
}

static void an_archive_serves_without_a_disk(void) {
    nirpack_archive_builder *builder;
    nirpack_archive *archive;
    nirpack_bytes bytes;
    OK(nirpack_archive_builder_new(0, &builder));
    OK(nirpack_archive_builder_add(builder, nirpack_by_key(&code), "shipped", 7));
    OK(nirpack_archive_builder_save(builder, "shipped.nira"));
    nirpack_archive_builder_free(builder);
    OK(nirpack_archive_open("shipped.nira", &archive));

    nirpack_cache *cache = open_cache("shipped.nira/no-folder", 0, archive);
    CHECK(mode_of(cache) == NIRPACK_MODE_OFF);
    GIVES(nirpack_cache_last_error(cache), NIRPACK_ERROR_IO, "no-folder");
    CHECK(nirpack_cache_put(cache, &shader, "", 0) == NIRPACK_ERROR_IO);
    OK(nirpack_cache_get(cache, &code, &bytes));
    CHECK(holds_text(&bytes, "shipped"));
    nirpack_cache_free(cache);
}

static void a_put_wins_over_an_archive_and_a_fifo(void) {
    nirpack_archive *archive;
    nirpack_bytes bytes;
    OK(nirpack_archive_open("shipped.nira", &archive));
    nirpack_cache *cache = open_cache("patched", 0, archive);
#ifndef _WIN32
    char path[128] = "patched/nirpack-entries/01/";
    CHECK(mkdir(path, 0700) == 0);
    OK(nirpack_key_to_hex(&code, path + strlen(path), NIRPACK_KEY_HEX_SIZE));
    CHECK(mkfifo(path, 0600) == 0);
#endif
    OK(nirpack_cache_find(cache, &code));
    OK(nirpack_cache_put(cache, &code, "patched", 7));
    OK(nirpack_cache_get(cache, &code, &bytes));
    CHECK(holds_text(&bytes, "patched"));
    nirpack_cache_free(cache);
}

static void the_folder_remembers_its_limit(void) {
    nirpack_cache_options *options;
    nirpack_cache *cache;
    OK(nirpack_cache_options_new(&options));
    OK(nirpack_cache_options_set_folder(options, "cache"));
    GIVES(nirpack_cache_options_set_limit(options, 200), NIRPACK_ERROR_LIMIT, "no entry");
    OK(nirpack_cache_open(&options, 0, &cache));
    void *large = calloc(2 << 20, 1);
    GIVES(nirpack_cache_put(cache, &code, large, 2 << 20), NIRPACK_ERROR_LIMIT, "1048576");
    free(large);
    nirpack_cache_free(cache);
}

#ifndef _WIN32
// The child has no writing thread, so it would hang if it waited for one.
static void a_forked_child_uses_and_frees_its_parents_cache(void) {
    nirpack_cache *cache = open_cache("forked", NIRPACK_BACKGROUND_WRITES, NULL);
    OK(nirpack_cache_put(cache, &code, "parent", 6));
    OK(nirpack_cache_flush(cache));
    // Lets the thread go idle: AddressSanitizer's allocator may not be forked while in use.
    nanosleep(&(struct timespec){.tv_nsec = 200000000}, NULL);
    pid_t child = fork();
    if (child == 0) {
        alarm(60);
        OK(nirpack_cache_put(cache, &shader, "child", 5));
        OK(nirpack_cache_remove(cache, &code));
        nirpack_cache_free(cache);
        _Exit(EXIT_SUCCESS);
    }
    int status;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    nirpack_bytes bytes;
    OK(nirpack_cache_get(cache, &shader, &bytes));
    CHECK(holds_text(&bytes, "child") && nirpack_cache_find(cache, &code) == NIRPACK_NOT_FOUND);
    nirpack_cache_free(cache);
}
#endif

static void spirv_comes_back_the_same(void) {
    nirpack_cache *cache = open_cache("exact", 0, NULL);
    nirpack_words words;
    for (int zstd = 0; zstd < 2; zstd++) {
        OK(nirpack_cache_put_spirv(cache, &shader, lighting.data, lighting.size,
                                   zstd ? NIRPACK_ZSTD : 0));
        OK(nirpack_cache_get_spirv(cache, &shader, &words));
        CHECK(holds_shader(&words, lighting, 0));
    }
    nirpack_cache_free(cache);
}

void test_caches(void) {
    spirv_comes_back_the_same();
#ifndef _WIN32
    a_forked_child_uses_and_frees_its_parents_cache();
#endif
    a_first_run_writes();
    a_second_run_reads();
    entries_heal_and_go();
    an_archive_serves_without_a_disk();
    a_put_wins_over_an_archive_and_a_fifo();
    the_folder_remembers_its_limit();
}
