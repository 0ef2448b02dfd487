#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

namespace voxstep {

/// XXH3-64 of little-endian words or of text. Passing one digest as the next seed chains them.
std::uint64_t digest(std::span<const std::uint64_t> words, std::uint64_t seed);
std::uint64_t digest(std::string_view text, std::uint64_t seed);

/// Adding zero turns -0 into +0, so equal numbers give equal words.
inline std::uint64_t word_of(double number) { return std::bit_cast<std::uint64_t>(number + 0.0); }

inline std::uint64_t word_of(std::int32_t low, std::int32_t high) {
  return static_cast<std::uint32_t>(low) | std::uint64_t{static_cast<std::uint32_t>(high)} << 32U;
}

}  // namespace voxstep
