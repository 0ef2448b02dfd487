#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "voxstep/world/chunk.hpp"

namespace voxstep {

/// What worlds share starts on a line of its own, apart from its count of owners. Else each copy of
/// a world would stall every thread that reads another.
constexpr std::size_t cache_line = 64;

/// Chunks by their index, in one open-addressed table. A tick's look-ups are a third of the cost of
/// std::unordered_map's, which divides, and a library's table would be a dependency of every game
/// that links the core.
class alignas(cache_line) ChunkMap {
 public:
  struct Slot {
    Cell index{0};
    bool is_taken = false;         ///< It stays taken when its chunk goes, so that probes pass on.
    std::shared_ptr<Chunk> chunk;  ///< Null where there is none.
  };

  std::size_t size() const { return size_; }
  const Chunk* find(const Cell& index) const { return slots_[place_of(index)].chunk.get(); }
  /// In no fixed order.
  const std::vector<Slot>& slots() const { return slots_; }

  /// Shows `change` the pointer at `index`, which it may set, replace or reset.
  template <class Change>
  void update(const Cell& index, Change&& change) {
    std::shared_ptr<Chunk>& chunk = take_slot(index).chunk;
    const bool had_one = chunk != nullptr;
    change(chunk);
    size_ = size_ - (had_one ? 1 : 0) + (chunk != nullptr ? 1 : 0);
  }

 private:
  /// Of the slot that has this index, or else of the free one where it would go.
  std::size_t place_of(const Cell& index) const {
    const packed::uvec3 bits(index);
    std::size_t place =
        (bits.x * 0xd1b54a33 + bits.y * 0xabc98389 + bits.z * 0x8cb92ba7) >> unused_bits_;
    while (slots_[place].index != index && slots_[place].is_taken) {
      place = (place + 1) & (slots_.size() - 1);
    }
    return place;
  }

  Slot& take_slot(const Cell& index);

  std::vector<Slot> slots_{16};
  unsigned unused_bits_ = 28;  ///< Of a hash, whose top bits choose a slot.
  std::size_t taken_ = 0;
  std::size_t size_ = 0;
};

}  // namespace voxstep
