#include "voxstep/collision/move.hpp"

#include <algorithm>

#include "voxstep/collision/cubes.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/step_up.hpp"

namespace voxstep {
namespace {

void try_step_up(const World& world, const Body& body, const Vec3& start, const Vec3& travel,
                 double step_height, Move& move) {
  // The step starts where the body met it, with what is left of the blocked axes. All but `swept`
  // meet it before they move on Y.
  Vec3 foot = copy_of(move.position);
  if (body.collider() != Collider::swept) {
    foot.y = start.y;
  }
  const Vec3 push = horizontal(travel - (foot - start)) * Vec3(move.blocked);
  const double margin = contact_margin(foot.y);
  if (lowest_top_above(world, foot.y + margin) > start.y + step_height + 2 * margin) {
    return;
  }
  if (auto step = find_step(world, body, foot, push, step_height + (start.y - foot.y))) {
    const double rise = std::max(0.0, step->position.y - start.y);
    slide_vertically(travel.y, world, body, *step);
    move = {*step, false, rise};
  }
}

}  // namespace

Move move_body(const World& world, const Body& body, const Vec3& position, const Vec3& travel,
               double step_height, bool on_ground) {
  Move move{{copy_of(position)}};
  slide_from(move, world, body, travel);
  const bool may_step = body.is_line() || (on_ground && travel.y <= 0);
  if (may_step && step_height > 0 && hit_wall(move)) {
    try_step_up(world, body, position, travel, step_height, move);
  }
  move.on_ground = move.normals.y > 0;
  const bool rising = travel.y > 0 && !move.blocked.y;
  if (!move.on_ground && !rising) {
    const double top = top_underfoot(world, body, move.position);
    move.position.y = std::min(move.position.y, top);
    move.on_ground = top != never;
  }
  return move;
}

}  // namespace voxstep
