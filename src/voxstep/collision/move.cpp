#include "voxstep/collision/move.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/step_up.hpp"

namespace voxstep {
namespace {

void try_step_up(const World& world, const Body& body, const Vec3& start, const Vec3& travel,
                 double step_height, Move& move) {
  if (!body.is_line() && (travel.y > 0 || !support_under(world, body, start))) {
    return;
  }
  // The step starts where the body met it, with what is left of the blocked axes.
  const Vec3 foot(move.position.x, start.y, move.position.z);
  const Vec3 push = horizontal(travel - (foot - start)) * Vec3(move.blocked);
  if (auto step = find_step(world, body, foot, push, step_height)) {
    const double rise = step->position.y - start.y;
    slide_vertically(travel.y, world, body, *step);
    move = {*step, false, rise};
  }
}

}  // namespace

Move move_body(const World& world, const Body& body, const Vec3& position, const Vec3& travel,
               double step_height) {
  Move move{slide(world, body, position, travel)};
  if (step_height > 0 && hit_wall(move)) {
    try_step_up(world, body, position, travel, step_height, move);
  }
  move.on_ground = move.normals.y > 0;
  const bool rising = travel.y > 0 && !move.blocked.y;
  if (!move.on_ground && !rising) {
    if (const auto top = support_under(world, body, move.position)) {
      move.position.y = std::min(move.position.y, *top);
      move.on_ground = true;
    }
  }
  return move;
}

}  // namespace voxstep
