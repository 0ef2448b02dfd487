#include "voxstep/collision/move.hpp"

#include <algorithm>

#include "voxstep/collision/cubes.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/step_up.hpp"

namespace voxstep {
namespace {

/// A step starts where the body met it. All but `swept` meet it before they move on Y.
double foot_height(const Body& body, const Vec3& start, const Slide& stopped) {
  return body.collider() == Collider::swept ? stopped.position.y : start.y;
}

[[gnu::noinline]] Move try_step_up(const World& world, const Body& body, const Vec3 start,
                                   const Vec3 travel, double step_height, const Slide stopped) {
  const Vec3 foot(stopped.position.x, foot_height(body, start, stopped), stopped.position.z);
  // What is left of the blocked axes.
  const Vec3 push = horizontal(travel - (foot - start)) * Vec3(stopped.blocked);
  auto step = find_step(world, body, foot, push, step_height + (start.y - foot.y));
  if (!step) {
    return {stopped};
  }
  const double rise = std::max(0.0, step->position.y - start.y);
  slide_vertically(travel.y, world, body, *step);
  return {*step, false, rise};
}

/// Whether a whole number lies between the feet at `height` and the highest step from `start`.
bool may_step_on_cube(double height, double start, double step_height) {
  const double margin = contact_margin(height);
  return std::max(height + margin, floor_to_cell(height + margin) + 1.0) <=
         start + step_height + 2 * margin;
}

/// False if the feet are too far from a whole number, and from the endless floor, to touch either.
bool may_stand_on_cube(const World& world, double height) {
  const double slack = 2 * contact_margin(height);
  return is_near_whole_number(height, slack) || height - slack <= world.floor_y().value_or(-never);
}

}  // namespace

Move move_body(const World& world, const Body& body, const Vec3& position, const Vec3& travel,
               double step_height, bool on_ground, Vicinity& vicinity) {
  Move move{{copy_of(position)}};
  const auto has_only_cubes = [&](const Vec3& way) {
    return vicinity.has_only_cubes(world, body, move.position, way);
  };
  slide_from(move, world, body, travel,
             vicinity.for_move(world, body, position, travel, has_only_cubes(travel)));

  const bool may_step = body.is_line() || (on_ground && travel.y <= 0);
  if (hit_wall(move) && may_step && step_height > 0 &&
      (may_step_on_cube(foot_height(body, position, move), position.y, step_height) ||
       !has_only_cubes(travel))) [[unlikely]] {
    move = try_step_up(world, body, copy_of(position), copy_of(travel), step_height,
                       {copy_of(move.position), copy_of(move.blocked), copy_of(move.normals)});
  }

  move.on_ground = move.normals.y > 0;
  const bool rising = travel.y > 0 && !move.blocked.y;
  if (!move.on_ground && !rising &&
      (may_stand_on_cube(world, move.position.y) || !has_only_cubes(Vec3(0)))) [[unlikely]] {
    const double top = top_underfoot(world, body, copy_of(move.position));
    move.position.y = std::min(move.position.y, top);
    move.on_ground = top != never;
  }
  return move;
}

}  // namespace voxstep
