#include <algorithm>
#include <cmath>

#include "voxstep/motion/stages.hpp"

// Inertial motion: the input accelerates the player, and gravity and drag come after the move.

namespace voxstep::detail {
namespace {

Vec3 friction(const Tick& tick, bool on_foot) {
  const Player& player = tick.player;
  const Rules& rules = tick.rules;
  if (player.mode == Mode::fly) {
    return Vec3(rules.fly_drag);
  }
  // Grip may not raise the friction above 1 / dt, which would overshoot the target speed.
  const double level = std::min(rules.ground_friction * player.grip,
                                std::max(rules.ground_friction, 1 / rules.substep_dt));
  const Vec3 friction =
      player.on_ground
          ? Vec3(level, rules.ground_friction, level)
          : Vec3(rules.air_drag, player.momentum.y > 0 ? 0 : rules.fall_drag, rules.air_drag);
  return on_foot ? friction : horizontal(friction);
}

void apply_gravity_and_drag(const Tick& tick, bool on_foot) {
  Vec3& momentum = tick.player.momentum;
  if (on_foot) {
    fall_in_air(tick);
  }
  const Vec3 left =
      momentum - momentum * glm::min(friction(tick, on_foot) * tick.rules.substep_dt, 1.0);
  const auto settled = [](double speed) {
    return std::abs(speed) > negligible_speed ? speed : speed * 0;
  };
  momentum = {settled(left.x), settled(left.y), settled(left.z)};
}

void inertial_substep(const Tick& tick, const Vec3& wish) {
  const bool on_foot = update_medium(tick, wish);
  const Vec3 velocity = wished_velocity(tick, wish);
  // The friction is that of the state before any jump.
  const Vec3 gain = velocity * friction(tick, on_foot) * tick.rules.substep_dt;
  if (on_foot) {
    try_jump(tick);
  } else if (tick.player.mode != Mode::fly) {
    steer_vertically(tick, velocity);
  }
  tick.player.momentum += gain;
  if (on_foot) {
    try_auto_jump(tick);
  }
  move_and_collide(tick, on_foot);
  // The drag after one move and the gain before the next share one grip. If the ground changed
  // between them, the gain would not match the speed that was lost.
  feel_grip(tick.player, tick.world, tick.rules.body);
  apply_gravity_and_drag(tick, on_foot);
}

void move_with_inertia(const Tick& tick) { for_each_substep(tick, inertial_substep); }

MoveLimits inertial_limits(const CompletedMove& move) {
  const Rules& rules = move.rules;
  const double gain = move.after.speed * rules.fly_multiplier * rules.fly_drag * rules.substep_dt;
  MoveLimits limits = limits_of_stages(move, std::max(0.0, move.before.momentum.y) + gain);
  const double most_friction = std::max({rules.ground_friction, rules.air_drag, rules.fly_drag});
  const double wished = limits.level_speed * std::max(1.0, most_friction * rules.substep_dt);
  const double had = glm::length(horizontal(move.before.velocity));
  // At the spawn or a change of mode, no drag of this kind has yet made room for the gain.
  const bool starts_afresh = move.before.tick == 0 || move.before.mode != move.after.mode;
  limits.level_speed = starts_afresh ? had + wished : std::max(had, wished);
  return limits;
}

}  // namespace

MotionModel inertial_motion() {
  return {play_ticks<move_with_inertia>, inertial_limits, settle_spawn};
}

}  // namespace voxstep::detail
