#include "voxstep/render/section_meshes.hpp"

#include <glm/ext/matrix_transform.hpp>

#include "voxstep/world/appearance.hpp"

namespace voxstep {

const SectionMesh& SectionMeshes::find_or_make(Cache& cache, const Cell& section,
                                               const Cell& part_size) {
  std::unique_ptr<SectionMesh>& kept = cache[section];
  if (!kept) {
    const CellRange cells = cells_of_section(section);
    Mesh mesh = mesh_of(world_, cells, part_size, highest_);
    // NOLINTNEXTLINE(modernize-make-unique): it cannot build an aggregate of immovable members.
    kept.reset(new SectionMesh{cells.min, Triangles(mesh.opaque), Triangles(mesh.translucent),
                               std::move(mesh.parts)});
    ++meshes_made_;
  }
  return *kept;
}

const SectionMesh& SectionMeshes::by_chunk(const Cell& section) {
  return find_or_make(by_chunk_, section, chunk_size_);
}

const SectionMesh& SectionMeshes::whole(const Cell& section) {
  const bool is_in_one_chunk = cell_count(chunks_with(cells_of_section(section), chunk_size_)) == 1;
  return is_in_one_chunk ? by_chunk(section) : find_or_make(whole_, section, Cell(Chunk::size));
}

void SectionMeshes::cut_above(std::optional<double> height) {
  const int highest = highest_shown_cell(height, world_.cell_size());
  if (const int before = std::exchange(highest_, highest); before != highest) {
    forget({{all_cells.min.x, std::min(before, highest), all_cells.min.z}, all_cells.max});
  }
}

void SectionMeshes::forget(const CellRange& edited) {
  // A block hides and shades its neighbours' faces.
  const CellRange touched = Chunk::containing(CellRange{edited.min - 1, edited.max + 1});
  for (Cache* cache : {&by_chunk_, &whole_}) {
    std::erase_if(*cache, [&](const auto& entry) { return contains(touched, entry.first); });
  }
}

glm::dmat4 SectionMeshes::to_clip(const SectionMesh& mesh,
                                  const glm::dmat4& view_projection) const {
  return glm::translate(glm::scale(view_projection, Vec3(world_.cell_size())), Vec3(mesh.corner));
}

}  // namespace voxstep
