#pragma once

#include <set>
#include <vector>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// The part of a world that a page holds.
struct NearbyBlocks {
  std::vector<Fill> fills;
  int reach = 0;  ///< They are all the blocks within this many cells of the chunks.
};

/// It gives less than the wanted reach only where small cells would make the page too large.
NearbyBlocks blocks_near(const World& world, const std::set<Cell, CellOrder>& chunks,
                         int wanted_reach);

}  // namespace voxstep
