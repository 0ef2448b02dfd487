#include "voxstep/base/digest.hpp"

#include "voxstep/base/xxh3.hpp"

namespace voxstep {

std::uint64_t digest(std::span<const std::uint64_t> words, std::uint64_t seed) {
  return inline_digest(words, seed);
}

std::uint64_t digest(std::string_view text, std::uint64_t seed) {
  return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

}  // namespace voxstep
