// Gives SMOL-V's encoder and decoder the C signatures that smolv.rs declares.
#include <smolv.h>

#include <algorithm>

// Kept between calls, so that a warm encoder does not allocate.
static thread_local smolv::ByteArray encoded;

extern "C" {

// The encoding's size, or 0 for a refusal. As much of it as fits is copied out.
size_t bridge_encode(const uint32_t *words, size_t count, bool strip, uint8_t *copy, size_t room) {
    encoded.clear();
    uint32_t flags = strip ? smolv::kEncodeFlagStripDebugInfo : smolv::kEncodeFlagNone;
    bool accepted = smolv::Encode(words, count * sizeof *words, encoded, flags);
    std::copy_n(encoded.begin(), std::min(room, encoded.size()), copy);
    return accepted ? encoded.size() : 0;
}

// The size of the SPIR-V in bytes, or 0 for a refusal. SMOL-V itself refuses a buffer that is too short.
size_t bridge_decode(const uint8_t *bytes, size_t size, uint32_t *words, size_t room) {
    bool accepted = smolv::Decode(bytes, size, words, room * sizeof *words);
    return accepted ? smolv::GetDecodedBufferSize(bytes, size) : 0;
}
}
