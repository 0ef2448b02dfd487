#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

void fall(const Tick& tick, double gravity, double top_speed) {
  double& vy = tick.player.momentum.y;
  vy = std::max(vy - gravity * tick.rules.substep_dt, -top_speed);
}

void climb(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  player.coyote_substeps = 0;
  if (wants_to_climb(tick, wish)) {
    player.momentum.y = std::max(player.momentum.y - tick.rules.gravity * tick.rules.substep_dt,
                                 tick.rules.climb_speed);
  } else {
    fall(tick, tick.rules.gravity, holds(tick, Action::sneak) ? 0 : tick.rules.climb_speed);
  }
}

}  // namespace

void fall_in_air(const Tick& tick) { fall(tick, tick.rules.gravity, tick.rules.max_fall_speed); }

void try_jump(const Tick& tick) {
  Player& player = tick.player;
  if (holds(tick, Action::jump) && can_jump(player)) {
    player.momentum.y = tick.rules.jump_velocity;
    player.coyote_substeps = 0;
    emit(tick, EventType::jump, !player.on_ground);
  }
}

void steer_vertically(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  const Rules& rules = tick.rules;
  const bool jump = holds(tick, Action::jump);
  if (player.in_water) {
    player.momentum.y = jump ? rules.swim_velocity : player.momentum.y;
    fall(tick, rules.water_gravity, rules.max_sink_speed);
  } else if (player.climbing_out) {
    player.momentum.y = rules.swim_velocity;
  } else if (player.climbing) {
    climb(tick, wish);
  } else if (player.mode == Mode::hover) {
    player.momentum.y = tick.input.held.balance(Action::jump, Action::sneak) * rules.hover_speed;
  } else if (jump) {
    player.momentum.y = rules.jetpack_thrust;
  } else {
    fall_in_air(tick);
  }
}

MoveLimits limits_of_stages(const CompletedMove& move, double flight_speed) {
  const auto& [rules, before, after, input] = move;
  double speed = std::max(0.0, before.momentum.y);
  const auto allow = [&](bool applies, double velocity) {
    speed = applies ? std::max(speed, velocity) : speed;
  };
  allow(before.on_ground && rules.auto_jump, rules.auto_jump_velocity);
  allow(after.climbing, rules.climb_speed);
  if (input.held.has(Action::jump)) {
    allow(can_jump(before), rules.jump_velocity);
    allow(after.in_water || after.climbing_out, rules.swim_velocity);
    allow(after.mode == Mode::jetpack, rules.jetpack_thrust);
    allow(after.mode == Mode::hover, rules.hover_speed);
    allow(after.mode == Mode::fly, flight_speed);
  }
  const double fall_speed = std::max(0.0, -before.momentum.y) +
                            std::max(rules.gravity * rules.substep_dt, flight_speed) +
                            rules.hover_speed;
  return {.rise = speed * rules.substep_dt,
          .step_height = rules.step_height,
          .may_step = before.on_ground || rules.body.is_line(),
          .body = rules.body,
          .dip = fall_speed * rules.substep_dt,
          .level_speed = after.speed * (after.mode == Mode::fly ? rules.fly_multiplier : 1)};
}

}  // namespace voxstep::detail
