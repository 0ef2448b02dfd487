#pragma once

#include <functional>
#include <vector>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// The blocks within `cells`, as few boxes as joining neighbours gives. They do not overlap, and
/// come in a fixed order.
std::vector<Fill> fills_of(const World& world, const CellRange& cells = all_cells);

/// A patch is a box of like blocks, one cell high unless they are whole cubes. A body that is wider
/// than a cell fits none of its gaps, and so meets the hull of a box over the whole patch just
/// where it meets that box in each cell.
using PatchVisitor = std::function<void(const CellRange& patch, const BlockType& type)>;
void split_into_patches(const Fill& fill, const BlockType& type, const PatchVisitor& visit);
/// The blocks in `cells` that have the trait, chunk by chunk and in no fixed order.
void for_each_patch(const World& world, Trait trait, const CellRange& cells,
                    const PatchVisitor& visit);

/// Whether a body covers so many cells that it is quicker to take them in patches.
inline bool suits_patches(const World& world, double body_width) {
  return body_width > 32 * world.cell_size();
}

/// Joins boxes of one block that together make a box.
void join_fills(std::vector<Fill>& fills);

}  // namespace voxstep
