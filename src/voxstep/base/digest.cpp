#include "voxstep/base/digest.hpp"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace voxstep {

static_assert(std::endian::native == std::endian::little, "digests read words as little-endian");

std::uint64_t digest(std::span<const std::uint64_t> words, std::uint64_t seed) {
  return XXH3_64bits_withSeed(words.data(), words.size_bytes(), seed);
}

std::uint64_t digest(std::string_view text, std::uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

}  // namespace voxstep
