#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep {

/// The unit of storage: 16 x 16 x 16 cells, addressed from its own low corner. The camera's
/// `chunk_size` is independent of it. Vertical columns that were written alike are stored once, so
/// its memory follows what it holds.
class Chunk {
 public:
  static constexpr int shift = 4;
  static constexpr int size = 1 << shift;

  static CellRange whole() { return {Cell(0), Cell(size - 1)}; }
  static Cell containing(const Cell& cell) { return cell >> shift; }
  static CellRange containing(const CellRange& cells) {
    return {containing(cells.min), containing(cells.max)};
  }
  static Cell local(const Cell& cell) { return cell & (size - 1); }

  /// A slot is a cell as one number. A step on each axis changes it by this much.
  static constexpr std::array<int, 3> slot_strides{size * size, 1, size};
  static Cell cell_in_slot(int slot) { return local({slot >> 2 * shift, slot, slot >> shift}); }
  /// The blocks by their slots, for as long as the chunk is unchanged.
  class Slots;

  BlockId at(const Cell& cell) const { return column(cell.x, cell.z).blocks[row(cell.y)]; }

  /// Of all that was ever written here.
  Traits traits() const { return traits_; }
  bool is_empty() const { return occupied_places_ == 0; }

  /// A bit for each height in a column. Only `present`, `solid` and `shaped` have bits.
  unsigned bits_at(Trait trait, int x, int z) const {
    return column(x, z).bits[static_cast<std::size_t>(trait)];
  }

  /// Only for the traits that have bits.
  bool has_any(Trait trait, const CellRange& range) const {
    const unsigned heights = height_mask(range);
    const auto& [min, max] = range;
    if (((max.x - min.x) | (max.z - min.z)) >> 1 == 0) {
      // A usual body stands in four columns at most, and reading one twice is cheaper than a loop.
      return ((bits_at(trait, min.x, min.z) | bits_at(trait, min.x, max.z) |
               bits_at(trait, max.x, min.z) | bits_at(trait, max.x, max.z)) &
              heights) != 0;
    }
    return has_any_in_columns(trait, {min.x, min.z}, {max.x, max.z}, heights);
  }

  void fill(const CellRange& range, BlockId block, Traits traits) {
    traits_.add_all(traits);
    // An import writes cell by cell, and nearly always into a column that stands in one place.
    Column& first = columns_[column_at_[place(range.min.x, range.min.z)]];
    if (range.min == range.max && first.uses == 1 &&
        bits_at(Trait::present, range.min.x, range.min.z) != 0 && traits.has(Trait::present)) {
      write(first, range, block, traits);
    } else {
      fill_columns(range, block, traits);
    }
  }

  /// Calls visit(cell, block) for the blocks in `range` that have one of those traits. Other cells
  /// cost nothing.
  template <class Visit>
  void for_each(Trait trait, const CellRange& range, Visit&& visit) const {
    const unsigned heights = height_mask(range);
    for (int x = range.min.x; x <= range.max.x; ++x) {
      for (int z = range.min.z; z <= range.max.z; ++z) {
        for (unsigned bits = bits_at(trait, x, z) & heights; bits != 0; bits &= bits - 1) {
          const Cell cell(x, std::countr_zero(bits), z);
          visit(cell, at(cell));
        }
      }
    }
  }

 private:
  static constexpr std::size_t place_count = std::size_t{size} * size;
  using ColumnIndex = std::uint8_t;

  struct Column {
    std::array<BlockId, size> blocks{};
    /// For each of the first traits, a bit for each height: a body stands in few columns.
    std::array<std::uint16_t, 3> bits{};
    std::uint16_t uses = place_count;  ///< At how many places it stands.
  };

  static std::size_t row(int coordinate) { return static_cast<std::size_t>(coordinate); }
  static std::size_t place(int x, int z) { return row(x) * size + row(z); }
  static unsigned height_mask(const CellRange& range) {
    return (2U << row(range.max.y)) - (1U << row(range.min.y));
  }

  const Column& column(int x, int z) const { return columns_[column_at_[place(x, z)]]; }

  /// The corners are by X and Z.
  bool has_any_in_columns(Trait trait, packed::ivec2 min, packed::ivec2 max,
                          unsigned heights) const;

  /// A column like this one, which stands nowhere yet.
  ColumnIndex copy_column(ColumnIndex original);
  void fill_columns(const CellRange& range, BlockId block, Traits traits);

  static void write(Column& column, const CellRange& range, BlockId block, Traits traits) {
    std::fill_n(&column.blocks[row(range.min.y)], range.max.y - range.min.y + 1, block);
    const unsigned heights = height_mask(range);
    for (std::size_t trait = 0; trait < column.bits.size(); ++trait) {
      std::uint16_t& word = column.bits[trait];
      word = static_cast<std::uint16_t>(traits.has(static_cast<Trait>(trait)) ? word | heights
                                                                              : word & ~heights);
    }
  }

  std::vector<Column> columns_{Column()};
  std::array<ColumnIndex, place_count> column_at_{};
  int unused_columns_ = 0;
  int occupied_places_ = 0;
  Traits traits_;
};

class Chunk::Slots {
 public:
  /// Null is a chunk of air.
  explicit Slots(const Chunk* chunk)
      : columns_(chunk != nullptr ? chunk->columns_.data() : &air),
        column_at_((chunk != nullptr ? chunk->column_at_ : air_everywhere).data()) {}

  BlockId operator[](std::size_t slot) const {
    return columns_[column_at_[slot / size]].blocks[slot % size];
  }

 private:
  static constexpr Column air{};
  static constexpr std::array<ColumnIndex, place_count> air_everywhere{};

  const Column* columns_;
  const ColumnIndex* column_at_;
};

}  // namespace voxstep
