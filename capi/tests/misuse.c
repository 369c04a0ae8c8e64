// Null in each pointer parameter, and arguments that do not fit.
#include "check.h"

#define NULL_IS(name, call) GIVES(call, NIRPACK_ERROR_NULL, "`" name "` is null")
#define BAD_FLAG(call) GIVES(call, NIRPACK_ERROR_INVALID, "flags 0x80000000")
#define LATER_FLAG 0x80000000u

static nirpack_key key;
static nirpack_bytes bytes;
static nirpack_words words;
static size_t count;

static void of_blobs(void) {
    nirpack_decoder *decoder;
    const uint32_t *borrowed;
    OK(nirpack_decoder_new(&decoder));
    NULL_IS("spirv", nirpack_spirv_to_blob(NULL, 4, 0, &bytes));
    NULL_IS("out_blob", nirpack_spirv_to_blob(tiny.data, tiny.size, 0, NULL));
    NULL_IS("blob", nirpack_blob_to_spirv(NULL, 4, &words));
    NULL_IS("out_words", nirpack_blob_to_spirv("", 0, NULL));
    NULL_IS("out_decoder", nirpack_decoder_new(NULL));
    NULL_IS("decoder", nirpack_decoder_spirv(NULL, "", 0, &borrowed, &count));
    NULL_IS("blob", nirpack_decoder_spirv(decoder, NULL, 4, &borrowed, &count));
    NULL_IS("out_count", nirpack_decoder_spirv(decoder, "", 0, &borrowed, NULL));
    count = 7;
    NULL_IS("out_words", nirpack_decoder_spirv(decoder, "", 0, NULL, &count));
    CHECK(count == 0);

    memset(&bytes, 0xff, sizeof bytes);
    BAD_FLAG(nirpack_spirv_to_blob(tiny.data, tiny.size, NIRPACK_STRIP | LATER_FLAG, &bytes));
    CHECK(!bytes.data && bytes.size == 0);
    GIVES(nirpack_spirv_to_blob("", 0, NIRPACK_COPY, &bytes), NIRPACK_ERROR_INVALID, "0x10");
    GIVES(nirpack_blob_to_spirv("", SIZE_MAX, &words), NIRPACK_ERROR_LIMIT, "`blob`");
    nirpack_decoder_free(decoder);
}

static void of_keys(void) {
    nirpack_key_builder *builder;
    char hex[NIRPACK_KEY_HEX_SIZE];
    NULL_IS("producer", nirpack_key_builder_new(NULL, 1, &builder));
    NULL_IS("out_builder", nirpack_key_builder_new("", 0, NULL));
    OK(nirpack_key_builder_new(NULL, 0, &builder));
    NULL_IS("builder", nirpack_key_builder_add(NULL, "", 0));
    NULL_IS("part", nirpack_key_builder_add(builder, NULL, 1));
    NULL_IS("builder", nirpack_key_builder_finish(NULL, &key));
    NULL_IS("out_key", nirpack_key_builder_finish(builder, NULL));
    NULL_IS("key", nirpack_key_to_hex(NULL, hex, sizeof hex));
    NULL_IS("hex", nirpack_key_to_hex(&key, NULL, sizeof hex));
    NULL_IS("hex", nirpack_key_from_hex(NULL, &key));
    NULL_IS("out_key", nirpack_key_from_hex("", NULL));
    nirpack_key_builder_free(builder);
}

static void of_archive_builders(const nirpack_archive *archive) {
    nirpack_archive_builder *builder;
    nirpack_id id = nirpack_by_name("a");
    NULL_IS("out_builder", nirpack_archive_builder_new(0, NULL));
    BAD_FLAG(nirpack_archive_builder_new(LATER_FLAG, &builder));
    OK(nirpack_archive_builder_new(0, &builder));
    NULL_IS("builder", nirpack_archive_builder_set_level(NULL, 1));
    NULL_IS("builder", nirpack_archive_builder_set_threads(NULL, 1));
    NULL_IS("builder", nirpack_archive_builder_reuse_dictionary(NULL, archive));
    NULL_IS("earlier", nirpack_archive_builder_reuse_dictionary(builder, NULL));
    NULL_IS("builder", nirpack_archive_builder_add(NULL, id, "", 0));
    NULL_IS("data", nirpack_archive_builder_add(builder, id, NULL, 1));
    NULL_IS("id.data", nirpack_archive_builder_add(builder, nirpack_by_name(NULL), "", 0));
    NULL_IS("builder", nirpack_archive_builder_add_spirv(NULL, id, "", 0, 0));
    NULL_IS("spirv", nirpack_archive_builder_add_spirv(builder, id, NULL, 4, 0));
    BAD_FLAG(nirpack_archive_builder_add_spirv(builder, id, tiny.data, tiny.size, LATER_FLAG));
    NULL_IS("builder", nirpack_archive_builder_save(NULL, "never.nira"));
    NULL_IS("path", nirpack_archive_builder_save(builder, NULL));
    NULL_IS("builder", nirpack_archive_builder_to_bytes(NULL, &bytes));
    NULL_IS("out_bytes", nirpack_archive_builder_to_bytes(builder, NULL));
    nirpack_archive_builder_free(builder);
}

static void of_archives(const nirpack_archive *archive) {
    nirpack_archive *other;
    nirpack_id id = nirpack_by_name("code");
    NULL_IS("path", nirpack_archive_open(NULL, &other));
    NULL_IS("out_archive", nirpack_archive_open("a.nira", NULL));
    NULL_IS("path", nirpack_archive_open_range(NULL, 0, 1, &other));
    NULL_IS("out_archive", nirpack_archive_open_range("a.nira", 0, 1, NULL));
    NULL_IS("data", nirpack_archive_open_memory(NULL, 1, 0, &other));
    NULL_IS("out_archive", nirpack_archive_open_memory("", 0, 0, NULL));
    BAD_FLAG(nirpack_archive_open_memory("", 0, LATER_FLAG, &other));
    NULL_IS("archive", nirpack_archive_get(NULL, id, &bytes));
    NULL_IS("out_bytes", nirpack_archive_get(archive, id, NULL));
    NULL_IS("archive", nirpack_archive_get_spirv(NULL, id, &words));
    NULL_IS("out_words", nirpack_archive_get_spirv(archive, id, NULL));
    NULL_IS("archive", nirpack_archive_find(NULL, id));
    NULL_IS("id.data", nirpack_archive_find(archive, nirpack_by_key(NULL)));
    NULL_IS("archive", nirpack_archive_verify(NULL));
    NULL_IS("archive", nirpack_archive_set_size_limit(NULL, 0));

    GIVES(nirpack_archive_find(archive, nirpack_by_name("\xff")), NIRPACK_ERROR_INVALID, "UTF-8");
    id.kind = NIRPACK_ID_KEY;
    GIVES(nirpack_archive_find(archive, id), NIRPACK_ERROR_INVALID, "4 bytes");
    id.kind = 9;
    GIVES(nirpack_archive_find(archive, id), NIRPACK_ERROR_INVALID, "kind 9");
}

static void of_listings(const nirpack_archive *archive) {
    nirpack_listing *listing;
    nirpack_id id;
    uint32_t kind;
    NULL_IS("archive", nirpack_archive_list(NULL, &listing, &count));
    NULL_IS("out_listing", nirpack_archive_list(archive, NULL, &count));
    NULL_IS("out_count", nirpack_archive_list(archive, &listing, NULL));
    OK(nirpack_archive_list(archive, &listing, &count));
    NULL_IS("listing", nirpack_listing_entry(NULL, 0, &id, &kind, &count));
    NULL_IS("out_id", nirpack_listing_entry(listing, 0, NULL, &kind, &count));
    NULL_IS("out_kind", nirpack_listing_entry(listing, 0, &id, NULL, &count));
    NULL_IS("out_size", nirpack_listing_entry(listing, 0, &id, &kind, NULL));
    nirpack_listing_free(listing);
}

// A call that fails takes nothing over: `options` and `archive` last through all of these.
static nirpack_cache *of_cache_options(nirpack_archive *archive) {
    nirpack_cache_options *options;
    nirpack_cache *cache, *none;
    NULL_IS("out_options", nirpack_cache_options_new(NULL));
    OK(nirpack_cache_options_new(&options));
    OK(nirpack_cache_options_set_folder(options, "misused"));
    NULL_IS("options", nirpack_cache_options_set_folder(NULL, "misused"));
    NULL_IS("folder", nirpack_cache_options_set_folder(options, NULL));
    NULL_IS("options", nirpack_cache_options_set_limit(NULL, 1));
    NULL_IS("options", nirpack_cache_options_add_archive(NULL, &archive));
    NULL_IS("archive", nirpack_cache_options_add_archive(options, NULL));
    NULL_IS("options", nirpack_cache_open(NULL, 0, &none));
    NULL_IS("out_cache", nirpack_cache_open(&options, 0, NULL));
    BAD_FLAG(nirpack_cache_open(&options, LATER_FLAG, &none));

    OK(nirpack_cache_options_add_archive(options, &archive));
    NULL_IS("archive", nirpack_cache_options_add_archive(options, &archive));
    OK(nirpack_cache_open(&options, 0, &cache));
    NULL_IS("options", nirpack_cache_open(&options, 0, &none));

    OK(nirpack_cache_options_new(&options));
    nirpack_cache_options_free(options);
    return cache;
}

static void of_caches(const nirpack_cache *cache) {
    uint64_t stats[1];
    uint32_t mode;
    NULL_IS("cache", nirpack_cache_get(NULL, &key, &bytes));
    NULL_IS("key", nirpack_cache_get(cache, NULL, &bytes));
    NULL_IS("out_bytes", nirpack_cache_get(cache, &key, NULL));
    NULL_IS("cache", nirpack_cache_get_spirv(NULL, &key, &words));
    NULL_IS("key", nirpack_cache_get_spirv(cache, NULL, &words));
    NULL_IS("out_words", nirpack_cache_get_spirv(cache, &key, NULL));
    NULL_IS("cache", nirpack_cache_find(NULL, &key));
    NULL_IS("key", nirpack_cache_find(cache, NULL));
    NULL_IS("cache", nirpack_cache_put(NULL, &key, "", 0));
    NULL_IS("key", nirpack_cache_put(cache, NULL, "", 0));
    NULL_IS("data", nirpack_cache_put(cache, &key, NULL, 1));
    NULL_IS("cache", nirpack_cache_put_spirv(NULL, &key, "", 0, 0));
    NULL_IS("key", nirpack_cache_put_spirv(cache, NULL, "", 0, 0));
    NULL_IS("spirv", nirpack_cache_put_spirv(cache, &key, NULL, 4, 0));
    BAD_FLAG(nirpack_cache_put_spirv(cache, &key, tiny.data, tiny.size, LATER_FLAG));
    NULL_IS("cache", nirpack_cache_remove(NULL, &key));
    NULL_IS("key", nirpack_cache_remove(cache, NULL));
    NULL_IS("cache", nirpack_cache_flush(NULL));
    NULL_IS("cache", nirpack_cache_trim(NULL, 0));
    NULL_IS("cache", nirpack_cache_verify(NULL));
    NULL_IS("cache", nirpack_cache_stats(NULL, stats, 1));
    NULL_IS("stats", nirpack_cache_stats(cache, NULL, 1));
    NULL_IS("cache", nirpack_cache_mode(NULL, &mode));
    NULL_IS("out_mode", nirpack_cache_mode(cache, NULL));
    NULL_IS("cache", nirpack_cache_last_error(NULL));
}

static void freeing_null_does_nothing(void) {
    nirpack_bytes_free(NULL);
    nirpack_words_free(NULL);
    nirpack_decoder_free(NULL);
    nirpack_key_builder_free(NULL);
    nirpack_archive_free(NULL);
    nirpack_archive_builder_free(NULL);
    nirpack_listing_free(NULL);
    nirpack_cache_options_free(NULL);
    nirpack_cache_free(NULL);
}

static void *no_memory(void *user, size_t size) { return (void)size, user; }
static void no_release(void *user, void *block) { (void)user, (void)block; }

void test_misuse(void) {
    GIVES(nirpack_set_allocator(NULL, no_release, NULL), NIRPACK_ERROR_NULL, "allocate");
    GIVES(nirpack_set_allocator(no_memory, no_release, NULL), NIRPACK_ERROR_UNSUPPORTED, "malloc");
    nirpack_archive *archive;
    OK(nirpack_archive_open("a.nira", &archive));
    of_blobs();
    of_keys();
    of_archive_builders(archive);
    of_archives(archive);
    of_listings(archive);
    nirpack_cache *cache = of_cache_options(archive);
    of_caches(cache);
    nirpack_cache_free(cache);
    freeing_null_does_nothing();
}
