#include "voxstep/render/scene_renderer.hpp"

#include <utility>

#include <epoxy/gl.h>

#include "voxstep/render/shaders.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

constexpr Vec3 haze_color(0.8, 0.87, 0.95);

/// The opaque faces of a mesh, or the translucent ones.
struct Pass {
  Triangles SectionMesh::*triangles;
  int MeshPart::*end;
};

/// Calls draw(verdict, first vertex, end) for each run of parts that have the same verdict.
template <class Draw>
void for_each_run(const SectionMesh& mesh, const Pass& pass, const Culler& culler, Draw draw) {
  int first = 0;
  int end = 0;
  Verdict running = Verdict::kept;
  for (const MeshPart& part : mesh.parts) {
    if (const Verdict verdict = culler.judge_place(part.chunk); verdict != running) {
      draw(running, std::exchange(first, end), end);
      running = verdict;
    }
    end = part.*pass.end;
  }
  draw(running, first, end);
}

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

void SceneRenderer::paint_blocks(const DrawList& scene, SectionMeshes& meshes) const {
  const double cell_size = meshes.world().cell_size();
  const Vec3 eye = scene.camera.eye / cell_size;
  const glm::dmat4 view_projection = view_projection_matrix(scene.camera);
  blocks_.set("haze_color", haze_color);
  blocks_.set("haze_distance", scene.haze_distance / cell_size);
  blocks_.set("crack", (scene.digging.stage + 1) / 10.0);
  blocks_.set("chunk_size", Vec3(meshes.chunk_size()));
  const Culler culler(meshes.world(), scene.culling);
  const auto tint_of = [&](Verdict verdict) {
    return scene.tints[static_cast<std::size_t>(verdict)];
  };
  const auto draw = [&](const JudgedSection& section, const Pass& pass) {
    const SectionMesh& mesh =
        section.verdict ? meshes.whole(section.index) : meshes.by_chunk(section.index);
    if ((mesh.*pass.triangles).empty()) {
      return;
    }
    blocks_.set("to_clip", meshes.to_clip(mesh, view_projection));
    blocks_.set("eye", eye - Vec3(mesh.corner));
    blocks_.set("cracked_cell", Vec3(scene.digging.cell) - Vec3(mesh.corner));
    blocks_.set("chunk_offset", Vec3(mesh.corner % (2 * meshes.chunk_size())));
    const auto draw_run = [&](Verdict verdict, int first, int end) {
      if (const auto tint = tint_of(verdict)) {
        blocks_.set("tint", glm::dvec4(rgb_of(tint->rgb), tint->opacity));
        (mesh.*pass.triangles).draw(first, end);
      }
    };
    if (section.verdict) {
      draw_run(*section.verdict, 0, mesh.parts.back().*pass.end);
    } else {
      for_each_run(mesh, pass, culler, draw_run);
    }
  };

  std::vector<JudgedSection> sections = scene.sections;
  std::erase_if(sections, [&](const JudgedSection& section) {
    return section.verdict && !tint_of(*section.verdict);
  });
  // Near to far spares shading what is hidden, and far to near blends rightly.
  std::ranges::stable_sort(sections, {}, [&](const JudgedSection& section) {
    return glm::distance(eye, (Vec3(section.index) + 0.5) * double{Chunk::size});
  });
  glEnable(GL_CULL_FACE);
  for (const JudgedSection& section : sections) {
    draw(section, {&SectionMesh::opaque, &MeshPart::opaque_end});
  }
  glDisable(GL_CULL_FACE);
  glEnable(GL_BLEND);
  glDepthMask(GL_FALSE);
  std::for_each(sections.rbegin(), sections.rend(), [&](const JudgedSection& section) {
    draw(section, {&SectionMesh::translucent, &MeshPart::translucent_end});
  });
}

Image SceneRenderer::paint(const DrawList& scene, SectionMeshes& meshes) {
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
