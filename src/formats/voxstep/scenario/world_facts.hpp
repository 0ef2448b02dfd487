#pragma once

#include <optional>

#include "voxstep/math/cell_range.hpp"

namespace voxstep {

/// What all of a scenario's blocks, its edits' included, will cost to store.
struct BlockCost {
  double chunks = 0;
  double terrain_cells = 0;  ///< And those of imports: all that cannot be shared.
  CellRange extent;
};

/// What the rest of a scenario needs to know of its `world` key, besides the world itself.
struct WorldFacts {
  BlockCost cost;
  bool floor_is_given = false;  ///< If not, the preset's floor applies.
  std::optional<double> floor_y;
};

}  // namespace voxstep
