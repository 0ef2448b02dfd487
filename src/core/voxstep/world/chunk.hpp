#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep {

/// The unit of storage: 16 x 16 x 16 cells, addressed from its own low corner. The camera's
/// `chunk_size` is independent of it.
class Chunk {
 public:
  static constexpr int shift = 4;
  static constexpr int size = 1 << shift;
  static constexpr CellRange whole{Cell(0), Cell(size - 1)};

  static Cell containing(const Cell& cell) { return cell >> shift; }
  static CellRange containing(const CellRange& cells) {
    return {containing(cells.min), containing(cells.max)};
  }
  static Cell local(const Cell& cell) { return cell & (size - 1); }

  static constexpr std::size_t slot_count = std::size_t{size} * size * size;
  /// How far a step on each axis goes in `blocks()`.
  static constexpr std::array<int, 3> slot_strides{size * size, 1, size};
  static Cell cell_in_slot(int slot) { return local({slot >> 2 * shift, slot, slot >> shift}); }

  const std::array<BlockId, slot_count>& blocks() const { return blocks_; }
  BlockId at(const Cell& cell) const {
    return blocks_[column(cell.x, cell.z) * size + row(cell.y)];
  }
  /// Of all that was ever written here.
  Traits traits() const { return traits_; }
  bool is_empty() const { return occupied_columns_ == 0; }

  /// Only for `present`, `solid` and `shaped`, which have bits of their own.
  bool has_any(Trait trait, const CellRange& range) const {
    const unsigned heights = height_mask(range);
    if (((range.max.x - range.min.x) | (range.max.z - range.min.z)) >> 1 == 0) {
      // A usual body stands in four columns at most, and reading one twice is cheaper than a loop.
      const ColumnBits& bits = bits_of(trait);
      return ((bits[column(range.min.x, range.min.z)] | bits[column(range.min.x, range.max.z)] |
               bits[column(range.max.x, range.min.z)] | bits[column(range.max.x, range.max.z)]) &
              heights) != 0;
    }
    for (int x = range.min.x; x <= range.max.x; ++x) {
      for (int z = range.min.z; z <= range.max.z; ++z) {
        if ((bits_of(trait)[column(x, z)] & heights) != 0) {
          return true;
        }
      }
    }
    return false;
  }

  void fill(const CellRange& range, BlockId block, Traits traits) {
    traits_.add_all(traits);
    const unsigned heights = height_mask(range);
    for (int x = range.min.x; x <= range.max.x; ++x) {
      for (int z = range.min.z; z <= range.max.z; ++z) {
        const std::size_t index = column(x, z);
        std::fill_n(&blocks_[index * size + row(range.min.y)], range.max.y - range.min.y + 1,
                    block);
        occupied_columns_ -= static_cast<int>(bits_of(Trait::present)[index] != 0);
        for (std::size_t trait = 0; trait < bits_.size(); ++trait) {
          std::uint16_t& word = bits_[trait][index];
          word = static_cast<std::uint16_t>(
              traits.has(static_cast<Trait>(trait)) ? word | heights : word & ~heights);
        }
        occupied_columns_ += static_cast<int>(bits_of(Trait::present)[index] != 0);
      }
    }
  }

  /// Calls visit(cell, block) for the blocks in `range` that have one of those traits. Other cells
  /// cost nothing.
  template <class Visit>
  void for_each(Trait trait, const CellRange& range, Visit&& visit) const {
    const unsigned heights = height_mask(range);
    for (int x = range.min.x; x <= range.max.x; ++x) {
      for (int z = range.min.z; z <= range.max.z; ++z) {
        for (unsigned bits = bits_of(trait)[column(x, z)] & heights; bits != 0; bits &= bits - 1) {
          const Cell cell(x, std::countr_zero(bits), z);
          visit(cell, at(cell));
        }
      }
    }
  }

 private:
  static constexpr std::size_t column_count = std::size_t{size} * size;
  /// A word for each vertical column, with a bit for each height: a body stands in few columns.
  using ColumnBits = std::array<std::uint16_t, column_count>;

  static std::size_t row(int coordinate) { return static_cast<std::size_t>(coordinate); }
  static std::size_t column(int x, int z) { return row(x) * size + row(z); }
  static unsigned height_mask(const CellRange& range) {
    return (2U << row(range.max.y)) - (1U << row(range.min.y));
  }
  const ColumnBits& bits_of(Trait trait) const { return bits_[static_cast<std::size_t>(trait)]; }

  std::array<ColumnBits, 3> bits_{};
  int occupied_columns_ = 0;
  Traits traits_;
  std::array<BlockId, slot_count> blocks_{};
};

}  // namespace voxstep
