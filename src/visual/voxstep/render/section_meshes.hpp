#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "voxstep/math/cell_range.hpp"
#include "voxstep/render/gl_objects.hpp"
#include "voxstep/world/world.hpp"

// A section is one of the world's stored chunks, of 16 cells a side. Sections are what is meshed
// and drawn, so that the cost of a picture does not depend on the size of the camera's chunks.

namespace voxstep {

/// The faces of one of the camera's chunks. They follow those of the part before.
struct MeshPart {
  Cell chunk;
  int opaque_end = 0;
  int translucent_end = 0;
};

struct SectionMesh {
  Cell corner;  ///< The cell that its vertices count from.
  Triangles opaque;
  Triangles translucent;
  std::vector<MeshPart> parts;
};

/// The sections on the GPU, each meshed when first needed and again only after an edit.
class SectionMeshes {
 public:
  /// The world must outlive it.
  SectionMeshes(const World& world, const Cell& chunk_size)
      : world_(world), chunk_size_(chunk_size) {}

  const World& world() const { return world_; }
  const Cell& chunk_size() const { return chunk_size_; }

  /// With a part for each of the camera's chunks.
  const SectionMesh& by_chunk(const Cell& section);
  /// For drawing all at once. Its parts say nothing, and it may have far fewer triangles.
  const SectionMesh& whole(const Cell& section);
  /// Until the next call, meshes leave out the blocks above this height.
  void cut_above(std::optional<double> height);
  /// Call it for each change to the world.
  void forget(const CellRange& edited);
  std::size_t meshes_made() const { return meshes_made_; }

  /// From a section's vertices to clip space. It is made in doubles, and is small by the time that
  /// it is rounded for the GPU, so far origins stay sharp.
  glm::dmat4 to_clip(const SectionMesh& mesh, const glm::dmat4& view_projection) const;

 private:
  using Cache = std::map<Cell, std::unique_ptr<SectionMesh>, CellOrder>;

  const SectionMesh& find_or_make(Cache& cache, const Cell& section, const Cell& part_size);

  const World& world_;
  Cell chunk_size_;
  int highest_ = max_cell_coordinate;
  Cache by_chunk_;
  Cache whole_;
  std::size_t meshes_made_ = 0;
};

inline CellRange cells_of_section(const Cell& section) {
  return shifted(Chunk::whole(), section * Chunk::size);
}

/// The camera's chunks that have any of these cells.
inline CellRange chunks_with(const CellRange& cells, const Cell& chunk_size) {
  return {floor_divide(cells.min, chunk_size), floor_divide(cells.max, chunk_size)};
}

// mesher.cpp
/// Triangles in cells from the low corner of their range. `place.w` is a vertex's face, 2 * axis
/// plus 1 on the high side, plus 8 times the index of its part. `color` has the light in it.
struct Mesh {
  std::vector<Vertex> opaque;
  std::vector<Vertex> translucent;
  std::vector<MeshPart> parts;
};

/// The faces in `cells` that no neighbour hides. As for rays, a box ends at the top of its cell.
/// The cells above `highest` are taken for air.
Mesh mesh_of(const World& world, const CellRange& cells, const Cell& chunk_size = Cell(Chunk::size),
             int highest = max_cell_coordinate);

}  // namespace voxstep
