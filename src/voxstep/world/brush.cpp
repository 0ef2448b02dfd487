#include "voxstep/world/brush.hpp"

#include <memory>

namespace voxstep {

void Brush::move_to(const Cell& index) {
  std::shared_ptr<Chunk>& chunk = world_.own_chunks()[index];
  if (chunk.use_count() != 1) {
    chunk = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
  }
  index_ = index;
  chunk_ = chunk.get();
}

}  // namespace voxstep
