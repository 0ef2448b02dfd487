#include "voxstep/render/painter.hpp"

#include <algorithm>

#include <epoxy/gl.h>

#include "voxstep/render/shaders.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

constexpr Vec3 haze_color(0.8, 0.87, 0.95);

}  // namespace

Painter::Painter()
    : backdrop_(embedded::backdrop_glsl),
      blocks_(embedded::blocks_glsl),
      flat_(embedded::flat_glsl) {}

void Painter::paint_backdrop(const Scenery& scenery, const World& world) const {
  const Camera& camera = scenery.camera;
  Vec3 eye = glm::mod(camera.eye / world.cell_size(), 2.0);
  eye.y = world.floor_y() ? (camera.eye.y - *world.floor_y()) / world.cell_size() : -1;
  backdrop_.set("eye", eye);
  backdrop_.set("forward", camera.axes.forward);
  backdrop_.set("right", camera.axes.right * half_view(camera).x);
  backdrop_.set("up", camera.axes.up * half_view(camera).y);
  backdrop_.set("haze_color", haze_color);
  backdrop_.set("haze_distance", scenery.haze_distance / world.cell_size());
  Sketch everywhere(camera);
  everywhere.panel({0, 0}, everywhere.size(), {});
  Triangles(everywhere.triangles()).draw();
}

void Painter::paint_blocks(const Scenery& scenery, ChunkMeshes& meshes) const {
  const double cell_size = meshes.world().cell_size();
  const Vec3 eye = scenery.camera.eye / cell_size;
  const glm::dmat4 view_projection = view_projection_matrix(scenery.camera);
  blocks_.set("haze_color", haze_color);
  blocks_.set("haze_distance", scenery.haze_distance / cell_size);
  blocks_.set("crack", (scenery.digging.stage + 1) / 10.0);
  const auto draw = [&](const Scenery::Shown& shown, Triangles ChunkMesh::*part) {
    if (const ChunkMesh& mesh = meshes.at(shown.chunk); !(mesh.*part).empty()) {
      blocks_.set("to_clip", meshes.to_clip(mesh, view_projection));
      blocks_.set("eye", eye - Vec3(mesh.corner));
      blocks_.set("cracked_cell", Vec3(scenery.digging.cell) - Vec3(mesh.corner));
      blocks_.set("tint", glm::dvec4(rgb_of(shown.tint.color), shown.tint.opacity));
      (mesh.*part).draw();
    }
  };

  // Near to far spares shading what is hidden, and far to near blends rightly.
  std::vector<Scenery::Shown> chunks = scenery.chunks;
  std::ranges::stable_sort(chunks, {}, [&](const Scenery::Shown& shown) {
    return glm::distance(eye, (Vec3(shown.chunk) + 0.5) * Vec3(meshes.chunk_size()));
  });
  glEnable(GL_CULL_FACE);
  for (const Scenery::Shown& shown : chunks) {
    draw(shown, &ChunkMesh::opaque);
  }
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  std::for_each(chunks.rbegin(), chunks.rend(),
                [&](const Scenery::Shown& shown) { draw(shown, &ChunkMesh::translucent); });
}

Image Painter::paint(const Scenery& scenery, ChunkMeshes& meshes) {
  if (const glm::ivec2& size = scenery.camera.settings.viewport;
      !canvas_ || canvas_->size() != size) {
    canvas_.emplace(Canvas::Kind::colors, size);
  }
  canvas_->begin();
  glDisable(GL_BLEND);
  glDisable(GL_DEPTH_TEST);
  glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
  paint_backdrop(scenery, meshes.world());
  glEnable(GL_DEPTH_TEST);
  paint_blocks(scenery, meshes);
  flat_.use();
  Triangles(scenery.among.triangles()).draw();
  glDisable(GL_DEPTH_TEST);
  Triangles(scenery.over.triangles()).draw();
  return canvas_->read();
}

}  // namespace voxstep
