#pragma once

#include <vector>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// Writes single cells, many times faster than a fill each when they come near one another. Nothing
/// else may change or copy the world while it lives.
class Brush {
 public:
  explicit Brush(World& world) : world_(world) {}

  /// `block` is not air, and `cell` is within `all_cells`.
  void put(const Cell& cell, BlockId block, Traits traits) {
    if (chunk_ == nullptr || Chunk::containing(cell) != index_) {
      move_to(Chunk::containing(cell));
    }
    chunk_->fill({Chunk::local(cell), Chunk::local(cell)}, block, traits);
    world_.note_written({cell, cell}, traits);
  }

 private:
  void move_to(const Cell& index);

  World& world_;

  Cell index_{0};
  Chunk* chunk_ = nullptr;
};

}  // namespace voxstep
