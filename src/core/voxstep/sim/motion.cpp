#include <algorithm>
#include <cmath>

#include "voxstep/sim/stages.hpp"

namespace voxstep::detail {
namespace {

void fall(const Tick& tick, double gravity, double top_speed) {
  double& vy = tick.player.momentum.y;
  vy = std::max(vy - gravity * tick.rules.substep_dt, -top_speed);
}

void fall_in_air(const Tick& tick) { fall(tick, tick.rules.gravity, tick.rules.max_fall_speed); }

bool is_on_foot(const Player& player) {
  return player.mode == Mode::walk && !player.in_water && !player.climbing_out && !player.climbing;
}

bool can_jump(const Player& player) { return player.on_ground || player.coyote_substeps > 0; }

void try_jump(const Tick& tick) {
  Player& player = tick.player;
  if (holds(tick, Action::jump) && can_jump(player)) [[unlikely]] {
    player.momentum.y = tick.rules.jump_velocity;
    player.coyote_substeps = 0;
    emit(tick, EventType::jump, !player.on_ground);
  }
}

bool wants_to_climb(const Tick& tick, const Vec3& wish) {
  return holds(tick, Action::jump) ||
         glm::dot(horizontal(wish), Vec3(tick.player.contact_normals)) < 0;
}

void update_water(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  const bool was_in_water = player.in_water;
  player.in_water = is_swimming(tick.world, tick.rules, player);
  if (player.in_water != was_in_water) {
    emit(tick, player.in_water ? EventType::water_enter : EventType::water_exit);
  }
  const bool dry_walker = player.mode == Mode::walk && !player.in_water;
  if (dry_walker && was_in_water) {
    player.momentum.y = std::min(player.momentum.y, 0.0);
  }

  const bool was_climbing = player.climbing_out;
  player.climbing_out = tick.rules.climb_out && dry_walker && (was_in_water || was_climbing) &&
                        holds(tick, Action::jump) && !can_jump(player) &&
                        is_against_bank(tick, wish);
  if (player.climbing_out && !was_climbing) {
    emit(tick, EventType::climb_out);
  }
}

/// On the ground, a player who only passes a ladder is not on it.
void update_climbing(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  const bool climbing = tick.world.may_have(Trait::climbable) && player.mode == Mode::walk &&
                        !player.in_water && (!player.on_ground || wants_to_climb(tick, wish)) &&
                        touches_climbable(tick.world, tick.rules.body, player.position);
  if (climbing != player.climbing) {
    player.climbing = climbing;
    emit(tick, climbing ? EventType::climb_start : EventType::climb_stop);
  }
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

/// The vertical rules that are the same under direct and inertial motion: all but foot and flight.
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

Vec3 friction(const Tick& tick, bool on_foot) {
  const Player& player = tick.player;
  const Rules& rules = tick.rules;
  if (player.mode == Mode::fly) {
    return Vec3(rules.fly_drag);
  }
  const double grip =
      player.on_ground && tick.world.may_have(Trait::own_friction) ? grip_underfoot(tick) : 1;
  // Past 1 / dt, more grip would only outrun the target speed.
  const double level =
      std::min(rules.ground_friction * grip, std::max(rules.ground_friction, 1 / rules.substep_dt));
  const Vec3 friction =
      player.on_ground
          ? Vec3(level, rules.ground_friction, level)
          : Vec3(rules.air_drag, player.momentum.y > 0 ? 0 : rules.fall_drag, rules.air_drag);
  return on_foot ? friction : horizontal(friction);
}

/// Swimming, climbing, and the modes that leave the ground.
void steer_off_foot(const Tick& tick, const Vec3& wished_velocity) {
  if (tick.player.mode != Mode::fly) {
    steer_vertically(tick, wished_velocity);
  } else if (tick.rules.motion == Motion::direct) {
    tick.player.momentum.y = wished_velocity.y;
  }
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

/// Whether there is water or a ladder to come to, or to leave.
bool may_change_medium(const Tick& tick) {
  const Player& player = tick.player;
  const auto is_near = [&](Trait trait) {
    return tick.vicinity.district().may_have(trait, tick.world, tick.rules.body, player.position);
  };
  return is_near(Trait::liquid) || is_near(Trait::climbable) || player.in_water ||
         player.climbing_out || player.climbing;
}

[[gnu::noinline]] void update_medium(const Tick tick, const Vec3 wish) {
  update_water(tick, wish);
  update_climbing(tick, wish);
}

}  // namespace

void move_player(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  bool on_foot = player.mode == Mode::walk;
  if (may_change_medium(tick)) [[unlikely]] {
    update_medium(tick, copy_of(wish));
    on_foot = is_on_foot(player);
  }
  const bool is_direct = tick.rules.motion == Motion::direct;
  const Vec3 wished_velocity =
      wish * (player.mode == Mode::fly ? player.speed * tick.rules.fly_multiplier : player.speed);
  const Vec3 gain =
      is_direct ? Vec3(0) : wished_velocity * friction(tick, on_foot) * tick.rules.substep_dt;
  if (on_foot) [[likely]] {
    try_jump(tick);
  } else {
    steer_off_foot(tick, wished_velocity);
  }
  if (is_direct) {
    player.momentum.x = wished_velocity.x;
    player.momentum.z = wished_velocity.z;
    if (on_foot) {
      fall_in_air(tick);
    }
  } else {
    player.momentum += gain;
  }
  if (on_foot) {
    try_auto_jump(tick);
  }
  move_and_collide(tick, on_foot);
  if (!is_direct) {
    apply_gravity_and_drag(tick, on_foot);
  }
}

}  // namespace voxstep::detail
