#include "voxstep/world/chunk_map.hpp"

#include <utility>

namespace voxstep {

ChunkMap::Slot& ChunkMap::take_slot(const Cell& index) {
  // Kept under half full, so that a search for a missing chunk ends soon.
  if (2 * taken_ >= slots_.size()) {
    const std::size_t capacity = std::bit_ceil(std::max<std::size_t>(16, 3 * size_));
    std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(capacity));
    unused_bits_ = static_cast<unsigned>(32 - std::countr_zero(capacity));
    taken_ = size_;
    for (Slot& slot : old) {
      if (slot.chunk) {
        slots_[place_of(slot.index)] = std::move(slot);
      }
    }
  }
  Slot& slot = slots_[place_of(index)];
  taken_ += std::exchange(slot.is_taken, true) ? 0U : 1U;
  slot.index = index;
  return slot;
}

}  // namespace voxstep
