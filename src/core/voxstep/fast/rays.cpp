#include "voxstep/base/hints.hpp"
#include "voxstep/collision/ray_cast.hpp"
#include "voxstep/fast/quick_walk.hpp"

namespace voxstep {
namespace {

bool walk_quickly(const World& world, const Ray& ray, double length, std::optional<RayHit>& hit) {
  return quick_walk::run(world, ray.origin, ray.direction, length,
                         detail::meet_blocks(world, ray, length, hit));
}

VOXSTEP_NOINLINE VOXSTEP_FLATTEN std::optional<RayHit> cast_anywhere(const World& world,
                                                                     const Ray& ray) {
  const auto walk = [](const World& blocks, const Ray& way, double length,
                       std::optional<RayHit>& hit) {
    if (!walk_quickly(blocks, way, length, hit)) {
      detail::walk_exactly(blocks, way, length, hit);
    }
  };
  return detail::cast_ray_by(walk, world, ray);
}

}  // namespace

/// With cells of size 1 and no floor, there is nothing to do before the walk.
VOXSTEP_FLATTEN std::optional<RayHit> cast_ray(const World& world, const Ray& ray) {
  static_assert(quick_walk::range < least_margin_range);
  std::optional<RayHit> hit;
  if (!world.has_unit_cells() || world.floor_y() ||
      !walk_quickly(world, ray, std::min(ray.length, max_ray_cells) + least_margin, hit)) {
    hit = cast_anywhere(world, ray);
  }
  return hit;
}

}  // namespace voxstep
