#include "voxstep/render/scene_renderer.hpp"

#include <epoxy/gl.h>

#include "voxstep/render/shaders.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

constexpr Vec3 haze_color(0.8, 0.87, 0.95);

}  // namespace

SceneRenderer::SceneRenderer()
    : backdrop_(embedded::backdrop_glsl),
      blocks_(embedded::blocks_glsl),
      flat_(embedded::flat_glsl) {}

void SceneRenderer::paint_backdrop(const DrawList& scene, const World& world) const {
  const Camera& camera = scene.camera;
  Vec3 eye = glm::mod(camera.eye / world.cell_size(), 2.0);
  eye.y = world.floor_y() ? (camera.eye.y - *world.floor_y()) / world.cell_size() : -1;
  backdrop_.set("eye", eye);
  backdrop_.set("forward", camera.axes.forward);
  backdrop_.set("right", camera.axes.right * half_view(camera).x);
  backdrop_.set("up", camera.axes.up * half_view(camera).y);
  backdrop_.set("haze_color", haze_color);
  backdrop_.set("haze_distance", scene.haze_distance / world.cell_size());
  Overlay everywhere(camera);
  everywhere.panel({0, 0}, everywhere.size(), {});
  Triangles(everywhere.triangles()).draw();
}

void SceneRenderer::paint_blocks(const DrawList& scene, ChunkMeshes& meshes) const {
  const double cell_size = meshes.world().cell_size();
  const Vec3 eye = scene.camera.eye / cell_size;
  const glm::dmat4 view_projection = view_projection_matrix(scene.camera);
  blocks_.set("haze_color", haze_color);
  blocks_.set("haze_distance", scene.haze_distance / cell_size);
  blocks_.set("crack", (scene.digging.stage + 1) / 10.0);
  const auto draw = [&](const DrawList::Shown& shown, Triangles ChunkMesh::*part) {
    if (const ChunkMesh& mesh = meshes.at(shown.chunk); !(mesh.*part).empty()) {
      blocks_.set("to_clip", meshes.to_clip(mesh, view_projection));
      blocks_.set("eye", eye - Vec3(mesh.corner));
      blocks_.set("cracked_cell", Vec3(scene.digging.cell) - Vec3(mesh.corner));
      blocks_.set("tint", glm::dvec4(rgb_of(shown.tint.rgb), shown.tint.opacity));
      (mesh.*part).draw();
    }
  };

  // Near to far spares shading what is hidden, and far to near blends rightly.
  std::vector<DrawList::Shown> chunks = scene.chunks;
  std::ranges::stable_sort(chunks, {}, [&](const DrawList::Shown& shown) {
    return glm::distance(eye, (Vec3(shown.chunk) + 0.5) * Vec3(meshes.chunk_size()));
  });
  glEnable(GL_CULL_FACE);
  for (const DrawList::Shown& shown : chunks) {
    draw(shown, &ChunkMesh::opaque);
  }
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  std::for_each(chunks.rbegin(), chunks.rend(),
                [&](const DrawList::Shown& shown) { draw(shown, &ChunkMesh::translucent); });
}

Image SceneRenderer::paint(const DrawList& scene, ChunkMeshes& meshes) {
  if (const glm::ivec2& size = scene.camera.settings.viewport;
      !framebuffer_ || framebuffer_->size() != size) {
    framebuffer_.emplace(Framebuffer::Kind::colors, size);
  }
  framebuffer_->begin();
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  paint_backdrop(scene, meshes.world());
  glEnable(GL_DEPTH_TEST);
  paint_blocks(scene, meshes);
  flat_.use();
  Triangles(scene.among.triangles()).draw();
  glDisable(GL_DEPTH_TEST);
  Triangles(scene.over.triangles()).draw();
  return framebuffer_->read();
}

}  // namespace voxstep
