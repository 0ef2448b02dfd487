#pragma once

#include <vector>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

/// Triangles in cells from the low corner of their range. `place.w` is a vertex's face, 2 * axis
/// plus 1 on the high side, and `color` has the light in it.
struct Mesh {
  std::vector<Vertex> opaque;
  std::vector<Vertex> translucent;
};

/// The faces in `cells` that no neighbour hides. As for rays, a box ends at the top of its cell.
Mesh mesh_of(const World& world, const CellRange& cells);

}  // namespace voxstep
