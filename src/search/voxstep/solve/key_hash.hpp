#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "voxstep/math/rng.hpp"

namespace voxstep {

/// For tables of places, which a search looks into for every move that it tries.
struct KeyHash {
  template <std::size_t Size>
  std::size_t operator()(const std::array<int, Size>& key) const {
    std::uint64_t sum = 0;
    for (const int part : key) {
      sum = sum * 0x9e3779b97f4a7c15 + static_cast<std::uint32_t>(part);
    }
    return static_cast<std::size_t>(Rng(sum).next());
  }
  std::size_t operator()(const Cell& cell) const {
    return (*this)(std::array{cell.x, cell.y, cell.z});
  }
};

}  // namespace voxstep
