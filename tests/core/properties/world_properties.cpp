// Storage, the ray and culling.

#include <set>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/properties/generators.hpp"
#include "support/printers.hpp"
#include "voxstep/collision/ray.hpp"
#include "voxstep/view/culling.hpp"
#include "voxstep/world/census.hpp"

namespace voxstep::test {
namespace {

Cell cell_of(const brute::Index& index) { return {index[0], index[1], index[2]}; }

RC_GTEST_PROP(World, HoldsWhatAMapOfCellsHolds, ()) {
  const Scene scene = draw_scene();
  RC_ASSERT(take_census(scene.world).blocks == scene.blocks.names.size());
  for (const auto& [index, name] : scene.blocks.names) {
    RC_ASSERT(scene.world.types()[scene.world.block_at(cell_of(index))].name == name);
  }
}

RC_GTEST_PROP(Ray, AgreesWithBruteForce, ()) {
  const Scene scene = draw_scene();
  const double cell = scene.world.cell_size();
  const Vec3 from = scene.center + draw_rough_vector(7 * cell);
  const Vec3 direction = glm::normalize(scene.center + draw_rough_vector(3 * cell) - from);
  const double length = cell * draw_one({5, 30});
  const auto expected = brute::ray(brute::targets(scene.blocks), from, direction, length);
  const auto actual = cast_ray(scene.world, {from, direction, length});
  RC_TAG(expected ? "hit" : "miss");
  RC_ASSERT(actual.has_value() == expected.has_value());
  if (actual && expected) {
    RC_ASSERT(std::abs(actual->distance - expected->distance) < tolerance);
    RC_ASSERT(actual->normal == expected->normal);
    RC_ASSERT(actual->is_floor == !expected->cell);
    RC_ASSERT(actual->cell == (expected->cell ? cell_of(*expected->cell) : actual->cell));
  }
}

/// Along faces and through edges, a graze may count or not: the hit must come no sooner than the
/// first touch, and no later than the first real entry.
RC_GTEST_PROP(Ray, StaysWithinBruteForceOnBoundariesAndDiagonals, ()) {
  const Scene scene = draw_scene();
  const double cell = scene.world.cell_size();
  const Vec3 from = scene.center + Vec3(draw_cell(10)) * 0.5 * cell;
  const Vec3 toward = Vec3(draw_cell(2)) * draw_one({1.0, -1.0});
  RC_PRE(toward != Vec3(0));
  const Ray ray{from, glm::normalize(toward), 20 * cell};
  const auto targets = brute::targets(scene.blocks);
  const auto touch = brute::ray(targets, from, ray.direction, ray.length + tolerance, tolerance);
  const auto entry = brute::ray(targets, from, ray.direction, ray.length, -tolerance);
  const auto actual = cast_ray(scene.world, ray);
  const auto distance = [](const auto& hit) { return hit ? hit->distance : 1e99; };
  RC_ASSERT(distance(touch) <= distance(actual));
  RC_ASSERT(distance(actual) <= distance(entry));
  if (actual) {
    const Vec3 normal(actual->normal);
    RC_ASSERT(glm::length(normal) == 1 || (normal == Vec3(0) && actual->distance == 0));
    RC_ASSERT(normal == Vec3(0) || glm::dot(normal, ray.direction) < 0);
  }
}

struct CullingCase {
  Camera camera;
  glm::dmat4 from_eye_to_clip;  ///< From GLM's own functions, which share nothing with ours.
};

CullingCase draw_view(const Scene& scene) {
  const double yaw = draw_rough(360);
  const double pitch = draw_one({draw_rough(90), 0.0, 90.0, -90.0});
  Camera camera;
  camera.settings.far_plane = draw_one({500, 6});
  camera.settings.viewport = draw_one({glm::ivec2(1280, 720), glm::ivec2(300, 900)});
  camera.settings.chunk_size =
      draw_one({Cell(2), Cell(1), Cell(3, 20, 5), Cell(16), Cell(16, 128, 16)});
  camera.settings.render_distance = draw_one({8.0, 2.0, 0.5});
  camera.settings.distance_rule = draw_one({DistanceRule::nearest, DistanceRule::center});
  camera.feet = scene.center + draw_rough_vector(8 * scene.world.cell_size());
  camera.eye = camera.feet + Vec3(0, 1.62, 0);
  camera.axes = orientation(yaw, pitch);
  camera.fov = draw_one({90, 30, 150});

  const glm::dvec2 viewport(camera.settings.viewport);
  glm::dmat4 matrix = glm::perspective(glm::radians(camera.fov), viewport.x / viewport.y, 0.1,
                                       camera.settings.far_plane);
  matrix = glm::rotate(matrix, glm::radians(-pitch), Vec3(1, 0, 0));
  return {camera, glm::rotate(matrix, glm::radians(-yaw), Vec3(0, 1, 0))};
}

/// A bit for each clip plane that the point is outside.
unsigned planes_outside(const CullingCase& view, const Vec3& point) {
  const glm::dvec4 clip = view.from_eye_to_clip * glm::dvec4(point - view.camera.eye, 1);
  unsigned planes = 0;
  for (const double coordinate : {clip.x, -clip.x, clip.y, -clip.y, clip.z, -clip.z}) {
    planes = planes << 1U | (coordinate > clip.w ? 1U : 0U);
  }
  return planes;
}

bool brute_force_keeps(const CullingCase& view, const Vec3& low, const Vec3& size) {
  const Vec3 from_center = glm::abs(view.camera.feet - (low + size / 2.0));
  const bool nearest = view.camera.settings.distance_rule == DistanceRule::nearest;
  const double distance =
      glm::length(nearest ? glm::max(from_center - size / 2.0, 0.0) : from_center);
  unsigned all_outside = ~0U;
  for (unsigned corner = 0; corner < 8; ++corner) {
    all_outside &=
        planes_outside(view, low + size * Vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U));
  }
  return distance <= view.camera.settings.render_distance * size.x && all_outside == 0;
}

RC_GTEST_PROP(Culling, AgreesWithEightCornersInClipSpace, ()) {
  const Scene scene = draw_scene();
  const CullingCase view = draw_view(scene);
  const Vec3 cells(view.camera.settings.chunk_size);
  const Vec3 size = cells * scene.world.cell_size();
  const Culler culler(scene.world, view.camera);
  std::set<Cell, CellOrder> expected;
  for (const auto& block : scene.blocks.names) {
    const Vec3 chunk = glm::floor(Vec3(cell_of(block.first)) / cells);
    const bool keeps = brute_force_keeps(view, chunk * size, size);
    RC_ASSERT((culler.judge(Cell(chunk)) == Verdict::kept) == keeps);
    if (keeps) {
      expected.insert(Cell(chunk));
    }
  }
  std::vector<Cell> kept;
  culler.find_kept(kept);
  RC_TAG(kept.empty() ? "none kept" : "some kept");
  RC_ASSERT(kept == std::vector(expected.begin(), expected.end()));
}

RC_GTEST_PROP(Culling, NeverDropsABoxWithAPointOnScreen, ()) {
  const CullingCase view = draw_view(draw_scene());
  const glm::dvec4 on_screen =
      glm::inverse(view.from_eye_to_clip) * glm::dvec4(draw_rough_vector(1), 1);
  const Vec3 point = view.camera.eye + Vec3(on_screen) / on_screen.w;
  const double reach = draw_one({0.001, 1.0, 100.0});
  const Box around{point - glm::abs(draw_rough_vector(reach)),
                   point + glm::abs(draw_rough_vector(reach))};
  RC_ASSERT(!Frustum(view.camera).excludes(around));
}

}  // namespace
}  // namespace voxstep::test
