#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// What a world holds. Air and the endless floor do not count.
struct Census {
  std::uint64_t blocks = 0;
  std::map<std::string, std::uint64_t> blocks_by_type;
  Vec3 coordinate_sums{0};  ///< Of the blocks' cells. They show a swapped or a mirrored axis.
  CellRange extent;         ///< Exact; empty if there are no blocks.
};

Census take_census(const World& world);

}  // namespace voxstep
