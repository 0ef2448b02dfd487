#include "game/mover.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace voxstep::test::game {

Mover::Mover(const harness::Scene& scene, const Blocks& blocks, const Design& design, Fault fault)
    : feet(point_of(scene.position)),
      blocks_(blocks),
      design_(design),
      fault_(fault),
      dt_(scene.dt) {}

Bounds Mover::body_at(const Point& at) const {
  return {at - Point(0.3, 0, 0.3), at + Point(0.3, has(Fault::too_tall) ? 2.05 : 1.8, 0.3)};
}

bool Mover::slide(Point& at, int axis, double travel) const {
  const Bounds from = body_at(at);
  const double way = travel > 0 ? 1 : -1;
  Bounds swept = from;
  (travel > 0 ? swept.max : swept.min)[axis] += travel + way * design_.skin;
  if (has(Fault::tests_only_the_end)) {
    (travel > 0 ? swept.min : swept.max)[axis] += travel;
  }
  double room = std::abs(travel);
  bool is_stopped = false;
  for (const Bounds& solid : blocks_.solids) {
    if (travel != 0 && overlaps(solid, swept) && !overlaps(solid, from)) {
      const double gap =
          travel > 0 ? solid.min[axis] - from.max[axis] : from.min[axis] - solid.max[axis];
      room = std::min(room, gap - design_.skin);
      is_stopped = true;
    }
  }
  at[axis] += way * (design_.skin > 0 ? std::max(room, 0.0) : room);
  if (design_.is_float32) {
    // Far out a step of float32 is wider than the skin, so it rounds away from what lies ahead.
    const auto stored = static_cast<float>(at[axis]);
    const bool is_past = (stored - at[axis]) * way > design_.skin / 2;
    at[axis] = is_past ? std::nextafter(stored, static_cast<float>(-way * 1e30)) : stored;
  }
  return is_stopped;
}

Point Mover::wish(const harness::Keys& keys) const {
  glm::dmat3 axes = axes_of(keys.yaw, has(Fault::walk_follows_gaze) ? keys.pitch : 0);
  axes[0].y = 0;
  axes[1].z *= has(Fault::strafe_sign_wrong) ? -1 : 1;
  const Point way = axes[0] * keys.forward + axes[1] * keys.strafe;
  const double hasty = keys.sprint ? design_.sprint : design_.walk;
  const double speed = keys.sneak ? design_.sneak : hasty;
  if (has(Fault::normalises_zero) && keys.sneak) {
    return glm::normalize(way) * speed;
  }
  if (has(Fault::speed_capped_by_axis)) {
    return glm::clamp(2.0 * way, -1.0, 1.0) * speed;
  }
  const bool adds_up = has(Fault::keys_add_up) || (has(Fault::sprint_keys_add_up) && keys.sprint);
  return way * speed / (adds_up ? 1 : std::max(1.0, std::hypot(keys.forward, keys.strafe)));
}

void Mover::steer(const harness::Keys& keys) {
  const double kept = has(Fault::friction_by_the_tick) ? 0.9 : std::exp(-design_.response * dt_);
  const Point level = glm::mix(wish(keys), velocity, design_.response > 0 ? kept : 0);
  velocity = {level.x, velocity.y, level.z};
}

void Mover::jump_or_climb(const harness::Keys& keys) {
  const double arm = has(Fault::ladder_through_wall) ? 1.1 : 0;
  const Point reach = Point(1, 0, 1) * (has(Fault::ladder_past_corner) ? 0.05 : arm);
  is_climbing = blocks_.has_ladder({body().min - reach, body().max + reach});
  const bool may_jump = on_ground || time_in_air_ < design_.coyote ||
                        (has(Fault::only_a_jump_clears_ground) && time_in_air_ < 1e6);
  if (is_climbing) {
    velocity.y = keys.jump || hit_wall ? 2.5 : -1.5;
  } else if (keys.jump && may_jump && !(has(Fault::no_jump_westward) && velocity.x < -3)) {
    velocity.y = design_.jump * (has(Fault::jump_scaled_by_dt) ? 60 * dt_ : 1);
    time_in_air_ = 1e6;
    on_ground = false;
  }
}

void Mover::fall() {
  if (is_climbing ||
      (on_ground && (has(Fault::ground_never_lost) || has(Fault::ground_flickers)))) {
    return;
  }
  velocity.y -= design_.gravity * (has(Fault::gravity_by_the_tick) ? 1.0 / 60 : dt_);
  velocity.y *= has(Fault::drag_by_the_tick) ? 0.99 : 1 - design_.drag * dt_;
  velocity.y = std::max(velocity.y, -78.0);
}

void Mover::guard_edge(const harness::Keys& keys) {
  if (!keys.sneak || !design_.guards_edges || !on_ground ||
      (has(Fault::guard_forward_only) && keys.forward <= 0)) {
    return;
  }
  const auto is_safe = [&](const Point& axes) {
    Point at = feet;
    slide(at, 0, axes.x * velocity.x * dt_);
    slide(at, 2, axes.z * velocity.z * dt_);
    return has_floor(at);
  };
  const Point end = feet + Point(velocity.x, 0, velocity.z) * dt_;
  if (has(Fault::guard_ignores_walls) &&
      blocks_.is_solid({end - Point(0.3, 0.1, 0.3), end + Point(0.3, 0, 0.3)})) {
    return;
  }
  const bool may_x = is_safe({1, 0, 0});
  const bool may_z = is_safe({0, 0, 1});
  if (has(Fault::guard_needs_both_axes_over) && !may_x && !may_z) {
    return;
  }
  velocity.x = may_x ? velocity.x : 0;
  velocity.z = may_z && (has(Fault::guard_tries_axes_apart) || is_safe({1, 0, 1})) ? velocity.z : 0;
}

void Mover::walk_along(int axis) {
  const double travel = velocity[axis] * dt_;
  const Point start = feet;
  if (!slide(feet, axis, travel)) {
    return;
  }
  const bool may_step = on_ground && design_.step > 0 &&
                        !has(axis == 0 ? Fault::steps_along_z_only : Fault::steps_along_x_only);
  Point raised = start;
  slide(raised, 1, design_.step);
  raised.y = has(Fault::step_ignores_ceiling) ? start.y + design_.step : raised.y;
  if (may_step && !slide(raised, axis, travel)) {
    slide(raised, 1, start.y - raised.y);
    stepped += raised.y - start.y;
    feet = raised;
    return;
  }
  hit_wall = true;
  velocity[axis] = 0;
  velocity.z = has(Fault::wall_stops_both_axes) ? 0 : velocity.z;
  velocity.y = has(Fault::wall_cancels_rise) && axis == 0 ? std::min(velocity.y, 0.0) : velocity.y;
  slide(feet, 1, has(Fault::wall_lifts) && on_ground ? 0.3 : 0);
}

void Mover::rise_or_drop() {
  // A probe finds the ground on a tick with no downward move.
  const bool is_level = velocity.y == 0 && design_.moves_before_gravity;
  const bool is_stopped = slide(feet, 1, is_level ? -0.01 : velocity.y * dt_);
  if (is_stopped && velocity.y > 0 && has(Fault::throws_at_ceiling)) {
    throw std::runtime_error("no chunk above");
  }
  landing_speed = is_stopped ? std::max(0.0, -velocity.y) : 0;
  on_ground = (is_stopped && velocity.y <= 0) || (on_ground && has(Fault::ground_never_lost)) ||
              (hit_wall && has(Fault::wall_is_ground));
  if (has(Fault::ground_under_centre)) {
    on_ground = on_ground && blocks_.is_solid({feet - 0.01, feet + 0.01});
  }
  velocity.y = is_stopped && !(velocity.y > 0 && has(Fault::ceiling_keeps_speed)) ? 0 : velocity.y;
  time_in_air_ = on_ground ? 0 : time_in_air_ + dt_;
}

void Mover::move(const harness::Keys& keys) {
  steer(keys);
  jump_or_climb(keys);
  if (!design_.moves_before_gravity) {
    fall();
  }
  guard_edge(keys);
  hit_wall = false;
  stepped = 0;
  walk_along(0);
  walk_along(2);
  rise_or_drop();
  if (design_.moves_before_gravity && !on_ground) {
    fall();
  }
}

}  // namespace voxstep::test::game
