#include "voxstep/fast/short_cuts.hpp"

#include "voxstep/collision/colliders.hpp"
#include "voxstep/fast/cube_search.hpp"

namespace voxstep::fast {

Move move_body(Cache* cache, const World& world, const Body& body, const Vec3& position,
               const Vec3& travel, double step_height, bool on_ground) {
  if (cache == nullptr) {
    return voxstep::move_body(world, body, position, travel, step_height, on_ground);
  }
  CubeSearch search({world, body}, *cache, position, travel);
  return slide_and_step(search, position, travel, step_height, on_ground);
}

bool may_touch(Cache* cache, Trait trait, const World& world, const Body& body,
               const Vec3& position) {
  return world.may_have(trait) &&
         (cache == nullptr || cache->traits.may_have(trait, world, body, position));
}

}  // namespace voxstep::fast
