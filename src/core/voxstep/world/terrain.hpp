#pragma once

#include <cstdint>
#include <functional>
#include <optional>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// Rolling ground that stands on the bottom of `cells` and never rises above their top.
struct Terrain {
  CellRange cells;
  std::uint64_t seed = 0;
  int relief = 0;          ///< Cells from the highest possible surface down to the lowest.
  double wavelength = 24;  ///< Cells from a hill to the next valley, roughly.
  BlockId block = stone_block;
  std::optional<BlockId> surface{};  ///< The top cell of each column, if not `block`.
};

/// The height of the top cell. It depends on the column's place in the world, not in `cells`, so
/// widening a terrain keeps its hills.
int terrain_height(const Terrain& terrain, int x, int z);

void generate_terrain(const Terrain& terrain, const std::function<void(const Fill&)>& write);

}  // namespace voxstep
