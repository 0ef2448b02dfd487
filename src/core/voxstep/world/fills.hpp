#pragma once

#include <vector>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// The blocks within `cells`, as few boxes as joining neighbours gives. They do not overlap, and
/// come in a fixed order.
std::vector<Fill> fills_of(const World& world, const CellRange& cells = all_cells);

/// Joins boxes of one block that together make a box.
void join_fills(std::vector<Fill>& fills);

}  // namespace voxstep
