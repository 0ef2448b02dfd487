#pragma once

#include <cstdint>
#include <vector>

#include "voxstep/maps/minecraft/palette.hpp"
#include "voxstep/maps/nbt.hpp"

// How Litematica files, structures and chunks all store blocks. These throw ModelError.

namespace voxstep {

/// The model's entry for each of a list of compounds with a `Name` and its `Properties`.
std::vector<std::size_t> read_state_list(const Nbt& list, Era era, MinecraftPalette& palette);

/// Indices into a palette, packed into an array of longs from the lowest bit up.
class PackedIndices {
 public:
  /// If `straddles`, an index may begin in one long and end in the next.
  PackedIndices(const Nbt& longs, std::uint64_t count, std::size_t palette_size,
                unsigned least_bits, bool straddles);

  std::size_t next() {
    std::uint64_t index = word_;
    if (bits_left_ < bits_) {
      const unsigned kept = straddles_ ? bits_left_ : 0;
      const std::uint64_t high = bytes_.big_endian(4);
      const std::uint64_t fresh = high << 32U | bytes_.big_endian(4);
      index = (kept > 0 ? word_ : 0) | fresh << kept;
      word_ = fresh >> (bits_ - kept);
      bits_left_ = 64 - (bits_ - kept);
    } else {
      word_ >>= bits_;
      bits_left_ -= bits_;
    }
    index &= (std::uint64_t{1} << bits_) - 1;
    if (index >= palette_size_) {
      refuse(index);
    }
    return index;
  }

 private:
  [[noreturn]] void refuse(std::uint64_t index) const;

  Bytes bytes_;
  std::size_t palette_size_;
  unsigned bits_;
  bool straddles_;
  std::uint64_t word_ = 0;
  unsigned bits_left_ = 0;
};

/// Calls visit(cell) for a box of this size in the order that files have: X fastest, then Z.
template <class Visit>
void for_each_stored_cell(const Cell& size, Visit visit) {
  if (size.x > 0 && size.z > 0) {
    for_each_cell({Cell(0), Cell(size.y, size.z, size.x) - 1},
                  [&](const Cell& yzx) { visit(Cell(yzx.z, yzx.x, yzx.y)); });
  }
}

/// A schematic's `Width`, `Height` and `Length`.
Cell read_schematic_size(const NbtMembers& tags);
/// That its block data has as many cells as its size.
void check_cell_count(const Bytes& data, std::size_t cells, const Cell& size);

}  // namespace voxstep
