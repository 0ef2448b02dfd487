#include "voxstep/world/chunk.hpp"

#include <algorithm>

namespace voxstep {
namespace {

void assign_bits(std::uint16_t& word, unsigned mask, bool value) {
  word = static_cast<std::uint16_t>(value ? word | mask : word & ~mask);
}

}  // namespace

bool Chunk::has_block_in(const CellRange& range) const {
  const unsigned heights = height_mask(range);
  for (int x = range.min.x; x <= range.max.x; ++x) {
    for (int z = range.min.z; z <= range.max.z; ++z) {
      if ((occupied_[column(x, z)] & heights) != 0) {
        return true;
      }
    }
  }
  return false;
}

void Chunk::fill(const CellRange& range, BlockId block, BlockKind kind) {
  const unsigned heights = height_mask(range);
  for (int x = range.min.x; x <= range.max.x; ++x) {
    for (int z = range.min.z; z <= range.max.z; ++z) {
      const std::size_t index = column(x, z);
      std::fill_n(&columns_[index][row(range.min.y)], range.max.y - range.min.y + 1, block);
      assign_bits(solid_[index], heights, kind == BlockKind::solid);
      occupied_columns_ -= static_cast<int>(occupied_[index] != 0);
      assign_bits(occupied_[index], heights, kind != BlockKind::air);
      occupied_columns_ += static_cast<int>(occupied_[index] != 0);
    }
  }
}

}  // namespace voxstep
