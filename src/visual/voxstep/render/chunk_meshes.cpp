#include "voxstep/render/chunk_meshes.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "voxstep/view/culling.hpp"

namespace voxstep {

const ChunkMesh& ChunkMeshes::at(const Cell& index) {
  std::unique_ptr<ChunkMesh>& kept = meshes_[index];
  if (!kept) {
    const CellRange cells = cells_of_chunk(index, chunk_size_);
    const Mesh mesh = mesh_of(world_, cells);
    // NOLINTNEXTLINE(modernize-make-unique): it cannot build an aggregate of immovable members.
    kept.reset(
        new ChunkMesh{index, cells.min, Triangles(mesh.opaque), Triangles(mesh.translucent)});
    ++meshes_made_;
  }
  return *kept;
}

std::vector<Cell> ChunkMeshes::around(const Vec3& point, double radius) const {
  std::vector<Cell> chunks;
  find_occupied_chunks(
      world_, chunk_size_, {point - radius, point + radius}, [](const Cell&) { return true; },
      chunks);
  return chunks;
}

void ChunkMeshes::forget(const CellRange& edited) {
  // A block hides and shades its neighbours' faces.
  const CellRange touched{floor_divide(edited.min - 1, chunk_size_),
                          floor_divide(edited.max + 1, chunk_size_)};
  std::erase_if(meshes_, [&](const auto& entry) { return contains(touched, entry.first); });
}

glm::dmat4 ChunkMeshes::to_clip(const ChunkMesh& mesh, const glm::dmat4& view_projection) const {
  return glm::translate(glm::scale(view_projection, Vec3(world_.cell_size())), Vec3(mesh.corner));
}

}  // namespace voxstep
