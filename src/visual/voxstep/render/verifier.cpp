#include "voxstep/render/verifier.hpp"

#include <iterator>
#include <span>

#include <epoxy/gl.h>

#include "voxstep/render/sections_in_view.hpp"
#include "voxstep/render/shaders.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep {
namespace {

/// A chunk has an id for each section that it has faces in.
PixelCounts pixels_by_chunk(const Image& image, std::span<const Cell> chunk_by_id) {
  std::vector<std::int64_t> by_id(chunk_by_id.size());
  for (const std::uint32_t id : image.pixels) {
    ++by_id.at(id);
  }
  PixelCounts counts;
  for (std::size_t id = 1; id < by_id.size(); ++id) {
    if (by_id[id] > 0) {
      counts[chunk_by_id[id]] += by_id[id];
    }
  }
  return counts;
}

}  // namespace

Verifier::Verifier() : ids_(embedded::ids_glsl) {}

PixelCounts Verifier::count_pixels(const Camera& camera, SectionMeshes& meshes) {
  const CameraSettings& settings = camera.settings;
  if (!framebuffer_ || framebuffer_->size() != settings.viewport) {
    framebuffer_.emplace(Framebuffer::Kind::ids, settings.viewport);
  }
  framebuffer_->begin();
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  glEnable(GL_CLIP_DISTANCE0);
  glEnable(GL_CLIP_DISTANCE1);
  // A margin for float error, so that a chunk just outside the near or far plane draws nothing.
  const double rounding = 1e-6 * Chunk::size * meshes.world().cell_size();
  ids_.set("nearest", settings.near_plane * (1 + 1e-6) + rounding);
  ids_.set("farthest", settings.far_plane * (1 - 1e-6) - rounding);

  const glm::dmat4 view_projection = view_projection_matrix(camera);
  const std::vector<Cell> sections = sections_in_view(meshes.world(), camera);
  PixelCounts most;
  // Counted without water and glass and then with, since both they and what is behind them show.
  for (const auto pass : {&SectionMesh::opaque, &SectionMesh::translucent}) {
    (pass == &SectionMesh::opaque ? glEnable : glDisable)(GL_CULL_FACE);
    std::vector<Cell> chunk_by_id(1);  // 0 is for the pixels that nothing draws.
    for (const Cell& section : sections) {
      const SectionMesh& mesh = meshes.by_chunk(section);
      if (!(mesh.*pass).empty()) {
        ids_.set("to_clip", meshes.to_clip(mesh, view_projection));
        ids_.set("first_id", static_cast<unsigned>(chunk_by_id.size()));
        (mesh.*pass).draw();
      }
      std::ranges::transform(mesh.parts, std::back_inserter(chunk_by_id), &MeshPart::chunk);
    }
    for (const auto& [chunk, pixels] : pixels_by_chunk(framebuffer_->read(), chunk_by_id)) {
      most[chunk] = std::max(most[chunk], pixels);
    }
  }
  glDisable(GL_CLIP_DISTANCE0);
  glDisable(GL_CLIP_DISTANCE1);
  return most;
}

Verification Verifier::verify(Ticks tick, const Camera& camera, const Camera& culling,
                              SectionMeshes& meshes) {
  const Culler culler(meshes.world(), culling);
  std::vector<Cell> kept;
  culler.find_kept(kept);
  Verification result{tick, std::ssize(kept), std::ssize(kept)};
  for (const auto& [chunk, pixels] : count_pixels(camera, meshes)) {
    if (std::ranges::binary_search(kept, chunk, CellOrder{})) {
      --result.kept_unseen;
    } else {
      (culler.judge_place(chunk) == Verdict::too_far ? result.lost_to_distance
                                                     : result.wrongly_dropped)
          .push_back({chunk, pixels});
    }
  }
  return result;
}

}  // namespace voxstep
