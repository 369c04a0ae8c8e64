// `start ARCHIVE...` times what an engine does when it starts: it opens an archive that has stored
// reflection, and takes each shader once, in load order. docs/performance.md says how to build it.
#define _POSIX_C_SOURCE 199309L
#include <nirpack.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 21 };
enum Job { WORDS, LENT_WORDS, REFLECTION, JOBS };

static void check(nirpack_status status) {
    if (status != NIRPACK_OK) {
        fprintf(stderr, "nirpack: %s\n", nirpack_message());
        exit(EXIT_FAILURE);
    }
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return (double)time.tv_sec * 1e6 + (double)time.tv_nsec / 1e3;
}

// Each round opens the archive anew, so it pays for every block that it unpacks.
static double microseconds(const char *path, const nirpack_id *ids, size_t count, enum Job job) {
    double start = now();
    nirpack_archive *archive;
    nirpack_reader *reader;
    check(nirpack_archive_open(path, &archive));
    check(nirpack_reader_new(&reader));
    for (const nirpack_id *id = ids; id < ids + count; id++) {
        nirpack_words words;
        nirpack_reflection reflection;
        if (job == WORDS) {
            check(nirpack_archive_get_spirv(archive, *id, &words));
            nirpack_words_free(&words);
        } else if (job == LENT_WORDS) {
            check(nirpack_reader_spirv(reader, archive, *id, &words.data, &words.count));
        } else {
            check(nirpack_archive_reflect(archive, *id, &reflection));
            nirpack_reflection_free(&reflection);
        }
    }
    nirpack_reader_free(reader);
    nirpack_archive_free(archive);
    return now() - start;
}

static int ascending(const void *one, const void *other) {
    double left = *(const double *)one, right = *(const double *)other;
    return (left > right) - (left < right);
}

static void measure(const char *path) {
    nirpack_archive *archive;
    nirpack_listing *listing;
    size_t count;
    check(nirpack_archive_open(path, &archive));
    check(nirpack_archive_list_in_load_order(archive, &listing, &count));
    nirpack_id *ids = calloc(count, sizeof *ids);
    for (size_t i = 0; i < count; i++) {
        uint32_t kind;
        size_t size;
        check(nirpack_listing_entry(listing, i, &ids[i], &kind, &size));
    }
    double times[JOBS][ROUNDS], each[JOBS];
    for (int round = 0; round < ROUNDS; round++)
        for (int job = 0; job < JOBS; job++)
            times[job][round] = microseconds(path, ids, count, (enum Job)job);
    for (int job = 0; job < JOBS; job++) {
        qsort(times[job], ROUNDS, sizeof(double), ascending);
        each[job] = times[job][ROUNDS / 2] / (double)count;
    }
    printf("| %s | %.2f | %.2f | %.2f | %.2f |\n", path, each[WORDS], each[LENT_WORDS],
           each[REFLECTION], each[REFLECTION] / each[WORDS]);
    free(ids);
    nirpack_listing_free(listing);
    nirpack_archive_free(archive);
}

int main(int argc, char **argv) {
    puts("| Archive | Words, µs each | Lent words | Reflection | Reflection / words |");
    puts("|---|--:|--:|--:|--:|");
    for (int i = 1; i < argc; i++)
        measure(argv[i]);
}
