#include "voxstep/sim/presets.hpp"

namespace voxstep {

std::span<const Preset> presets() {
  static const std::array all{
      Preset{.name = "standard",
             .description = "Instant control, a one-block jump, step-up and fall damage."},
      Preset{.name = "walker",
             .description = "Instant control, a two-block jump, and auto-jump instead of step-up.",
             .physics = {.collider = Collider::axis,
                         .walk_speed = 4.3,
                         .sprint_rule = SprintRule::hold,
                         .speed_smoothing = 0,
                         .gravity = 28,
                         .jump_velocity = 11.5,
                         .step_height = 0,
                         .auto_jump = true,
                         .climb_out = false,
                         .fall_damage = false}},
      Preset{.name = "inertial",
             .description = "Momentum, ground friction and air drag, with little air control.",
             .physics = {.motion = Motion::inertial,
                         .eye_height = 1.6,
                         .sneak_speed = 4.317,
                         .gravity = 32,
                         .max_fall_speed = 80,
                         .jump_velocity = std::sqrt(80.0),
                         .coyote_time = 0,
                         .fall_damage = false},
             .camera = {.distance_rule = DistanceRule::center}},
      Preset{.name = "jetpack",
             .description = "A body with no width that thrusts upward, over an endless floor.",
             .physics = {.collider = Collider::column,
                         .width = 0,
                         .height = 1.7,
                         .eye_height = 0.64,
                         .walk_speed = 5,
                         .sprint_speed = 5,
                         .sneak_speed = 5,
                         .sprint_rule = SprintRule::hold,
                         .speed_smoothing = 0,
                         .gravity = 15,
                         .max_fall_speed = 20,
                         .coyote_time = 0,
                         .fall_damage = false},
             .mode = Mode::jetpack,
             .floor_y = 0},
      // Its motion reads only the body from these. The speeds say roughly what to expect of it,
      // for the searches and the field of view.
      Preset{.name = "minecraft",
             .description = "Minecraft Java 1.21.11, to the last bit, at 20 ticks a second.",
             .physics = {.motion = Motion::minecraft,
                         .collider = Collider::axis,
                         .width = 0.6F,
                         .height = 1.8F,
                         .eye_height = 1.62F,
                         .sprint_speed = 5.612,
                         .sneak_speed = 1.295,
                         .gravity = 32,
                         .max_fall_speed = 78.4,
                         .jump_velocity = 8.4,
                         .coyote_time = 0,
                         .step_height = 0.6F,
                         .sneak_guard = true,
                         .max_health = 20,
                         .reach = 4.5,
                         .place_delay = 0.2,
                         .place_interval = 0.2},
             .camera = {.fov = 70, .sprint_fov_gain = 10.5, .near_plane = 0.05}},
  };
  return all;
}

std::span<const Preset> tunable_presets() {
  const auto is_tunable = [](const Preset& it) { return traits_of(it.physics.motion).is_tunable; };
  return {presets().begin(), std::ranges::find_if_not(presets(), is_tunable)};
}

}  // namespace voxstep
