#include <optional>

#include "voxstep/collision/ray.hpp"
#include "voxstep/collision/ray_cast.hpp"
#include "voxstep/fast/quick_walk.hpp"

namespace voxstep {

[[gnu::flatten]] std::optional<RayHit> cast_ray(const World& world, const Ray& ray) {
  const auto walk = [](const World& blocks, const Ray& way, double length,
                       std::optional<RayHit>& hit) {
    if (!quick_walk::run(blocks, way.origin, way.direction, length,
                         detail::meet_blocks(blocks, way, length, hit))) {
      detail::walk_exactly(blocks, way, length, hit);
    }
  };
  return detail::cast_ray_by(walk, world, ray);
}

}  // namespace voxstep
