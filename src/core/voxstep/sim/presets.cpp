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
  };
  return all;
}

}  // namespace voxstep
