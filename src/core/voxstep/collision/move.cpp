#include "voxstep/collision/move.hpp"

#include "voxstep/collision/colliders.hpp"
#include "voxstep/collision/step_up.hpp"

namespace voxstep {

void detail::BoxSearch::step_up(const Vec3& start, const Vec3& travel, double step_height,
                                Move& move) const {
  // A step starts where the body met it. All but `swept` meet it before they move on Y.
  const double foot_height = body.collider() == Collider::swept ? move.position.y : start.y;
  const Vec3 foot(move.position.x, foot_height, move.position.z);
  // Only the blocked axes have any of the move left to make.
  const Vec3 push = horizontal(travel - (foot - start)) * Vec3(move.blocked);
  if (const auto step = find_step(blocks, body, foot, push, step_height + (start.y - foot.y))) {
    move = {*step, false, std::max(0.0, step->position.y - start.y)};
    slide_vertically(travel.y, blocks, body, move);
  }
}

Move move_body(const NearbyBlocks& blocks, const Body& body, const Vec3& position,
               const Vec3& travel, double step_height, bool on_ground) {
  const detail::BoxSearch search{blocks, body};
  return slide_and_step(search, position, travel, step_height, on_ground);
}

}  // namespace voxstep
