// Sets a stripped archive beside stripped SMOL-V under zstd with a trained dictionary, in size and
// in the time from a name to SPIR-V words. docs/stores.md says how to build it.
#include <nirpack.h>
#include <smolv.h>
#include <zdict.h>
#include <zstd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

namespace fs = std::filesystem;
using Bytes = std::vector<uint8_t>;

constexpr int LEVEL = 19, ROUNDS = 21;
// The default of zstd's own trainer.
constexpr size_t TIMED_DICTIONARY = 110 << 10;

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "cannot %s: %s\n", what, nirpack_message());
        exit(EXIT_FAILURE);
    }
}

struct Packed {
    Bytes dictionary;
    std::vector<Bytes> frames;
    size_t size;
};

static Packed pack(const std::vector<Bytes> &shaders, size_t dictionary_size) {
    Bytes samples;
    std::vector<size_t> sizes;
    for (const Bytes &shader : shaders) {
        samples.insert(samples.end(), shader.begin(), shader.end());
        sizes.push_back(shader.size());
    }
    Packed packed{Bytes(dictionary_size), {}, 0};
    packed.size = ZDICT_trainFromBuffer(packed.dictionary.data(), dictionary_size, samples.data(),
                                        sizes.data(), unsigned(sizes.size()));
    require(!ZDICT_isError(packed.size), "train a dictionary");
    packed.dictionary.resize(packed.size);
    ZSTD_CCtx *context = ZSTD_createCCtx();
    ZSTD_CDict *prepared = ZSTD_createCDict(packed.dictionary.data(), packed.size, LEVEL);
    for (const Bytes &shader : shaders) {
        Bytes frame(ZSTD_compressBound(shader.size()));
        frame.resize(ZSTD_compress_usingCDict(context, frame.data(), frame.size(), shader.data(),
                                              shader.size(), prepared));
        packed.size += frame.size();
        packed.frames.push_back(frame);
    }
    ZSTD_freeCDict(prepared);
    ZSTD_freeCCtx(context);
    return packed;
}

// The seconds that it takes to load each shader once in turn, as a program does.
template <class Load> static double pass(const std::vector<std::string> &names, Load load) {
    auto start = std::chrono::steady_clock::now();
    for (const std::string &name : names)
        load(name);
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

static double median(std::vector<double> values) {
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

static std::vector<std::string> in_load_order(const nirpack_archive *archive) {
    nirpack_listing *listing;
    size_t count;
    require(nirpack_archive_list_in_load_order(archive, &listing, &count) == NIRPACK_OK, "list");
    std::vector<std::string> names;
    for (size_t at = 0; at < count; at++) {
        nirpack_id id;
        uint32_t kind;
        size_t size;
        require(nirpack_listing_entry(listing, at, &id, &kind, &size) == NIRPACK_OK, "list");
        names.emplace_back(static_cast<const char *>(id.data), id.size);
    }
    nirpack_listing_free(listing);
    return names;
}

// The archive's time over SMOL-V's, when both load in `order`. The frames of `peer` follow `names`.
static double time_ratio(const nirpack_archive *archive, const std::vector<std::string> &order,
                         const std::vector<std::string> &names, const Packed &peer) {
    std::unordered_map<std::string, Bytes> frames;
    for (size_t at = 0; at < names.size(); at++)
        frames[names[at]] = peer.frames[at];
    ZSTD_DCtx *context = ZSTD_createDCtx();
    ZSTD_DDict *prepared = ZSTD_createDDict(peer.dictionary.data(), peer.dictionary.size());
    Bytes plain;
    std::vector<double> ratios;
    for (int round = 0; round < ROUNDS; round++) {
        double ours = pass(order, [&](const std::string &name) {
            nirpack_id id = nirpack_by_name(name.c_str());
            nirpack_words words;
            require(nirpack_archive_get_spirv(archive, id, &words) == NIRPACK_OK, "get words");
            nirpack_words_free(&words);
        });
        // The archive's call allocates its result, so this side does too.
        double theirs = pass(order, [&](const std::string &name) {
            const Bytes &frame = frames.at(name);
            plain.resize(ZSTD_getFrameContentSize(frame.data(), frame.size()));
            ZSTD_decompress_usingDDict(context, plain.data(), plain.size(), frame.data(),
                                       frame.size(), prepared);
            size_t size = smolv::GetDecodedBufferSize(plain.data(), plain.size());
            void *words = malloc(size);
            require(smolv::Decode(plain.data(), plain.size(), words, size), "decode SMOL-V");
            free(words);
        });
        ratios.push_back(ours / theirs);
    }
    ZSTD_freeDDict(prepared);
    ZSTD_freeDCtx(context);
    return median(ratios);
}

static void compare(const fs::path &folder) {
    std::vector<std::string> names;
    for (const auto &file : fs::recursive_directory_iterator(folder))
        if (file.path().extension() == ".spv")
            names.push_back(file.path().lexically_relative(folder).generic_string());
    std::sort(names.begin(), names.end());

    nirpack_archive_builder *builder;
    require(nirpack_archive_builder_new(0, &builder) == NIRPACK_OK, "start an archive");
    std::vector<Bytes> encoded(names.size());
    for (size_t at = 0; at < names.size(); at++) {
        std::ifstream file(folder / names[at], std::ios::binary);
        Bytes spirv(std::istreambuf_iterator<char>(file), {});
        nirpack_status added = nirpack_archive_builder_add_spirv(
            builder, nirpack_by_name(names[at].c_str()), spirv.data(), spirv.size(), NIRPACK_STRIP);
        require(added == NIRPACK_OK, "add a shader");
        require(smolv::Encode(spirv.data(), spirv.size(), encoded[at], smolv::kEncodeFlagStripDebugInfo),
                "encode SMOL-V");
    }
    nirpack_bytes file;
    nirpack_archive *archive;
    require(nirpack_archive_builder_to_bytes(builder, &file) == NIRPACK_OK, "write the archive");
    require(nirpack_archive_open_memory(file.data, file.size, 0, &archive) == NIRPACK_OK, "open it");

    Packed timed = pack(encoded, TIMED_DICTIONARY);
    size_t least = timed.size;
    for (size_t size = 16 << 10; size <= 256 << 10; size *= 2)
        least = std::min(least, pack(encoded, size).size);
    printf("%s: %zu shaders, %zu bytes, %.2f of SMOL-V's; ", folder.c_str(), names.size(), file.size,
           double(file.size) / double(least));
    std::vector<std::string> shuffled = names;
    std::shuffle(shuffled.begin(), shuffled.end(), std::mt19937(1));
    printf("time %.2f in load order, ", time_ratio(archive, in_load_order(archive), names, timed));
    printf("%.2f in random order\n", time_ratio(archive, shuffled, names, timed));
    nirpack_archive_free(archive);
    nirpack_bytes_free(&file);
    nirpack_archive_builder_free(builder);
}

int main(int argc, char **argv) {
    if (argc < 2) {
        fprintf(stderr, "usage: %s FOLDER_OF_SPV_FILES...\n", argv[0]);
        return 2;
    }
    std::for_each(argv + 1, argv + argc, compare);
}
