#pragma once

#define XXH_INLINE_ALL
// Vectors help only long inputs, and GCC 12 warns wrongly about the AVX-512 ones.
#define XXH_VECTOR 0
#include <bit>
#include <cstdint>
#include <span>

#include <xxhash.h>

namespace voxstep {

// Only for the core's .cpp files, so that those who link it need not have xxHash.

static_assert(std::endian::native == std::endian::little, "digests read words as little-endian");

/// `digest`, in a form that the compiler can fit to a fixed number of words.
inline std::uint64_t inline_digest(std::span<const std::uint64_t> words, std::uint64_t seed) {
  return XXH3_64bits_withSeed(words.data(), words.size_bytes(), seed);
}

}  // namespace voxstep
