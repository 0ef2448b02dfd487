#include "voxstep/world/brush.hpp"

namespace voxstep {

void Brush::move_to(const Cell& index) {
  world_.own_chunks().update(index, [&](std::shared_ptr<Chunk>& chunk) {
    if (chunk.use_count() != 1) {
      chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
    }
    chunk_ = chunk.get();
  });
  index_ = index;
}

}  // namespace voxstep
