#include "voxstep/render/verifier.hpp"

#include <epoxy/gl.h>

#include "voxstep/render/scene_renderer.hpp"
#include "voxstep/render/shaders.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep {

Verifier::Verifier() : ids_(embedded::ids_glsl) {}

std::vector<std::int64_t> Verifier::count_pixels(const Camera& camera, std::span<const Cell> chunks,
                                                 ChunkMeshes& meshes) {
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
  const double rounding =
      1e-6 * largest_magnitude(Vec3(settings.chunk_size)) * meshes.world().cell_size();
  ids_.set("nearest", settings.near_plane * (1 + 1e-6) + rounding);
  ids_.set("farthest", settings.far_plane * (1 - 1e-6) - rounding);

  const glm::dmat4 view_projection = view_projection_matrix(camera);
  std::vector<std::int64_t> most(chunks.size() + 1);
  // Counted without water and glass and then with, since both they and what is behind them show.
  for (const auto part : {&ChunkMesh::opaque, &ChunkMesh::translucent}) {
    (part == &ChunkMesh::opaque ? glEnable : glDisable)(GL_CULL_FACE);
    for (std::size_t index = 0; index < chunks.size(); ++index) {
      if (const ChunkMesh& mesh = meshes.at(chunks[index]); !(mesh.*part).empty()) {
        ids_.set("to_clip", meshes.to_clip(mesh, view_projection));
        ids_.set("id", static_cast<unsigned>(index + 1));
        (mesh.*part).draw();
      }
    }
    std::vector<std::int64_t> counts(most.size());
    for (const std::uint32_t id : framebuffer_->read().pixels) {
      ++counts.at(id);
    }
    std::ranges::transform(most, counts, most.begin(), std::ranges::max);
  }
  glDisable(GL_CLIP_DISTANCE0);
  glDisable(GL_CLIP_DISTANCE1);
  return {most.begin() + 1, most.end()};
}

Verification Verifier::verify(Ticks tick, const Camera& camera, const Camera& culling,
                              ChunkMeshes& meshes) {
  const std::vector<Cell> chunks = meshes.around(camera.eye, farthest_sight(camera));
  const std::vector<std::int64_t> pixels = count_pixels(camera, chunks, meshes);
  const Culler culler(meshes.world(), culling);
  std::vector<Cell> kept;
  culler.find_kept(kept);
  Verification result{tick, std::ssize(kept), std::ssize(kept)};
  for (std::size_t index = 0; index < chunks.size(); ++index) {
    if (pixels[index] == 0) {
      continue;
    }
    if (std::ranges::binary_search(kept, chunks[index], CellOrder{})) {
      --result.kept_unseen;
    } else {
      (culler.judge(chunks[index]) == Verdict::too_far ? result.lost_to_distance
                                                       : result.wrongly_dropped)
          .push_back({chunks[index], pixels[index]});
    }
  }
  return result;
}

}  // namespace voxstep
