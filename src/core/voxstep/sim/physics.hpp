#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "voxstep/collision/body.hpp"
#include "voxstep/sim/motion.hpp"

namespace voxstep {

enum class SprintRule : std::uint8_t { hold, latch };
enum class Mode : std::uint8_t { walk, jetpack, hover, fly };

constexpr auto enum_names(SprintRule /*tag*/) {
  return std::to_array<std::string_view>({"hold", "latch"});
}
constexpr auto enum_names(Mode /*tag*/) {
  return std::to_array<std::string_view>({"walk", "jetpack", "hover", "fly"});
}

/// The player model's parameters, at the `standard` preset's values. parameters.cpp gives each
/// one's unit, range and meaning.
struct Physics {
  Motion motion = Motion::direct;
  Collider collider = Collider::swept;
  double width = 0.6;
  double height = 1.8;
  double eye_height = 1.62;
  double walk_speed = 4.317;
  double sprint_speed = 7;
  double sneak_speed = 1.3;
  SprintRule sprint_rule = SprintRule::latch;
  double speed_smoothing = 20;
  double gravity = 20;
  double max_fall_speed = 50;
  double jump_velocity = 7.25;
  double coyote_time = 0.1;
  double step_height = 0.6;
  double step_recovery = 8;
  bool auto_jump = false;
  double auto_jump_velocity = 8;
  double swim_velocity = 3.5;
  double water_gravity = 4;
  double max_sink_speed = 2;
  bool climb_out = true;
  double climb_speed = 2.5;
  bool sneak_guard = false;
  double jetpack_thrust = 12;
  double hover_speed = 5;
  double fly_multiplier = 2;
  double ground_friction = 20;
  double air_drag = 1.8;
  double fall_drag = 0.4;
  double fly_drag = 5;
  double max_health = 10;
  bool fall_damage = true;
  double safe_fall_distance = 3;
  double reach = 5;
  double break_time = 1.5;
  double place_delay = 0.7;
  double place_interval = 0.3;
  double max_dt = 0.05;
  double step_down = 0;
};

}  // namespace voxstep
