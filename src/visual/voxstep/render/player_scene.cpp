#include "voxstep/render/scene_renderer.hpp"
#include "voxstep/view/culling.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

void outline_target(const RayHit& target, const World& world, DrawList& scene) {
  const Vec3 eye = scene.camera.eye;
  const double width = std::max(1.0, scene.among.size().y / 300);
  for (const Box& fractions : shown_boxes(world.types()[target.block])) {
    Box box = world.place_box(target.cell, fractions);
    if (target.is_floor) {
      box.min.y = box.max.y = *world.floor_y();
    }
    // Scaling the outline toward the eye avoids z-fighting and keeps it on the same pixels.
    scene.among.edges(Box{glm::mix(box.min, eye, 0.01), glm::mix(box.max, eye, 0.01)}, width,
                      {0x101014, 0.85});
  }
}

/// Open in the middle, so that what is aimed at shows.
void add_crosshair(Overlay& overlay) {
  const double unit = std::floor(overlay.size().y / 240);
  for (const glm::dvec2 way : {glm::dvec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    const glm::dvec2 size = (glm::abs(way) * 2.0 + 2.0 / 3) * unit;
    overlay.panel(overlay.size() / 2.0 + way * 2.5 * unit - size / 2.0, size, {0xffffff, 0.85});
  }
}

}  // namespace

DrawList player_scene(Observation& now, const Camera& camera) {
  const World& world = now.world();
  DrawList scene{camera};
  scene.haze_distance = 320 * world.cell_size();
  scene.digging = now.player().digging;
  const Cell& size = camera.settings.chunk_size;
  const double radius = render_radius(camera, world) + world.cell_size();
  const CellRange chunks =
      chunks_touching(world, size, {camera.feet - radius, camera.feet + radius});
  const CellRange in_range{cells_of_chunk(chunks.min, size).min,
                           cells_of_chunk(chunks.max, size).max};
  scene.sections =
      judge_sections(world, camera, sections_in_view(world, camera, in_range)).sections;
  scene.tints[static_cast<std::size_t>(Verdict::kept)] = Rgba{0, 0};
  if (const auto& target = now.target();
      target && (target->is_floor || is_drawn(world.types()[target->block]))) {
    outline_target(*target, world, scene);
  }
  if (world.is_liquid_at(camera.eye)) {
    scene.over.panel({0, 0}, scene.over.size(),
                     {now.block_in(world.cell_at(camera.eye)).color, 0.4});
  }
  add_crosshair(scene.over);
  return scene;
}

}  // namespace voxstep
