#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <vector>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

struct ChunkMesh {
  Cell index;
  Cell corner;  ///< The cell that its vertices count from.
  Triangles opaque;
  Triangles translucent;
};

/// The camera's chunks on the GPU, each meshed when first needed and again only after an edit.
class ChunkMeshes {
 public:
  /// The world must outlive it.
  ChunkMeshes(const World& world, const Cell& chunk_size)
      : world_(world), chunk_size_(chunk_size) {}

  const World& world() const { return world_; }
  const Cell& chunk_size() const { return chunk_size_; }

  const ChunkMesh& at(const Cell& index);
  /// Every chunk with a block that may lie within `radius`, in CellOrder.
  std::vector<Cell> around(const Vec3& point, double radius) const;
  /// Call it for each change to the world.
  void forget(const CellRange& edited);
  std::size_t meshes_made() const { return meshes_made_; }

  /// From a chunk's vertices to clip space. It is made in doubles, and is small by the time that it
  /// is rounded for the GPU, so far origins stay sharp.
  glm::dmat4 to_clip(const ChunkMesh& mesh, const glm::dmat4& view_projection) const;

 private:
  const World& world_;
  Cell chunk_size_;
  std::map<Cell, std::unique_ptr<ChunkMesh>, CellOrder> meshes_;
  std::size_t meshes_made_ = 0;
};

// mesher.cpp
/// Triangles in cells from the low corner of their range. `place.w` is a vertex's face, 2 * axis
/// plus 1 on the high side, and `color` has the light in it.
struct Mesh {
  std::vector<Vertex> opaque;
  std::vector<Vertex> translucent;
};

/// The faces in `cells` that no neighbour hides. As for rays, a box ends at the top of its cell.
Mesh mesh_of(const World& world, const CellRange& cells);

}  // namespace voxstep
