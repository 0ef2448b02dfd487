#include "voxstep/sim/parameters.hpp"

namespace voxstep {

std::vector<Parameter> parameters_of(Physics& physics) {
  constexpr Interval length{0, 1000};
  constexpr Interval speed{0, max_speed};
  constexpr Interval acceleration{0, 1e9};
  constexpr Interval rate{0, 1e4};
  constexpr Interval duration{0, 1e6};
  Physics& p = physics;
  // clang-format off
  return {
    {"motion", &p.motion, "", {},
     "Whether input sets the velocity, accelerates the player, or follows Minecraft's rules."},
    {"collider", &p.collider, "", {},
     "How a move is stopped by solids."},
    {"width", &p.width, "units", length,
     "The body's size on X and Z. The column collider ignores it; the others need 0.001 or more."},
    {"height", &p.height, "units", {min_box_width, length.max},
     "The body's size on Y."},
    {"eye_height", &p.eye_height, "units", length,
     "From the feet to the camera and the start of the ray."},
    {"walk_speed", &p.walk_speed, "units/s", speed,
     "Horizontal speed with neither sprint nor sneak."},
    {"sprint_speed", &p.sprint_speed, "units/s", speed,
     "Horizontal speed while sprinting."},
    {"sneak_speed", &p.sneak_speed, "units/s", speed,
     "Horizontal speed while sneaking and not sprinting."},
    {"sprint_rule", &p.sprint_rule, "", {},
     "Whether a sprint ends with the sprint key (hold) or with forward (latch)."},
    {"speed_smoothing", &p.speed_smoothing, "1/s", rate,
     "How fast the speed nears a new target; 0 is at once."},
    {"gravity", &p.gravity, "units/s^2", acceleration,
     "Downward acceleration out of water."},
    {"max_fall_speed", &p.max_fall_speed, "units/s", speed,
     "The fastest that gravity lets the player fall."},
    {"jump_velocity", &p.jump_velocity, "units/s", speed,
     "Upward speed at the start of a jump."},
    {"coyote_time", &p.coyote_time, "s", duration,
     "How long after leaving the ground a jump still works."},
    {"step_height", &p.step_height, "units", length,
     "The highest rise taken without a jump; 0 turns step-up off."},
    {"step_down", &p.step_down, "units", length,
     "The deepest drop that a player on the ground follows without leaving it; 0 turns that off."},
    {"step_recovery", &p.step_recovery, "units/s", speed,
     "How fast the eye catches up after a step-up."},
    {"auto_jump", &p.auto_jump, "", {},
     "Whether walking toward a ledge one cell high jumps onto it."},
    {"auto_jump_velocity", &p.auto_jump_velocity, "units/s", speed,
     "Upward speed at the start of an auto-jump."},
    {"swim_velocity", &p.swim_velocity, "units/s", speed,
     "Upward speed while jump is held in water, and while climbing out."},
    {"water_gravity", &p.water_gravity, "units/s^2", acceleration,
     "Downward acceleration in water."},
    {"max_sink_speed", &p.max_sink_speed, "units/s", speed,
     "The fastest that the player sinks."},
    {"climb_out", &p.climb_out, "", {},
     "Whether a swimmer who holds jump against a bank climbs onto it."},
    {"climb_speed", &p.climb_speed, "units/s", speed,
     "Speed up a climbable block, and the fastest slide down one."},
    {"sneak_guard", &p.sneak_guard, "", {},
     "Whether sneaking keeps the player from walking off a drop deeper than a step."},
    {"jetpack_thrust", &p.jetpack_thrust, "units/s", speed,
     "Upward speed while jump is held in jetpack mode."},
    {"hover_speed", &p.hover_speed, "units/s", speed,
     "Vertical speed in hover mode."},
    {"fly_multiplier", &p.fly_multiplier, "times", {0, 1000},
     "Speed in fly mode, against speed on foot."},
    {"ground_friction", &p.ground_friction, "1/s", rate,
     "Inertial motion: grip on the ground. Above 1 / dt, the player outruns the target speed."},
    {"air_drag", &p.air_drag, "1/s", rate,
     "Inertial motion: horizontal drag, and control, off the ground."},
    {"fall_drag", &p.fall_drag, "1/s", rate,
     "Inertial motion: vertical drag while falling."},
    {"fly_drag", &p.fly_drag, "1/s", rate,
     "Inertial motion: drag, and control, on all axes in fly mode."},
    {"max_health", &p.max_health, "health", {0.001, 1e9},
     "The most health, and the health at spawn."},
    {"fall_damage", &p.fall_damage, "", {},
     "Whether a long fall costs health."},
    {"safe_fall_distance", &p.safe_fall_distance, "units", {0, 1e9},
     "The longest harmless fall; each further unit costs 1 health."},
    {"reach", &p.reach, "units", {0, 1e4},
     "The length of the ray that targets, breaks and places."},
    {"break_time", &p.break_time, "s", duration,
     "The time to break a block, for each unit of its hardness."},
    {"place_delay", &p.place_delay, "s", duration,
     "How long place is held before it repeats."},
    {"place_interval", &p.place_interval, "s", duration,
     "The time between later repeats."},
    {"max_dt", &p.max_dt, "s", {0.0001, 10},
     "The longest time integrated in one go; a longer tick runs in equal substeps."},
  };
  // clang-format on
}

bool takes_parameter(Motion motion, std::string_view name) {
  constexpr auto apart_from_moving =
      std::to_array<std::string_view>({"motion", "max_health", "fall_damage", "safe_fall_distance",
                                       "reach", "break_time", "place_delay", "place_interval"});
  return traits_of(motion).is_tunable || std::ranges::count(apart_from_moving, name) > 0;
}

std::vector<Parameter> parameters_of(CameraSettings& camera) {
  CameraSettings& c = camera;
  // clang-format off
  return {
    {"fov", &c.fov, "degrees", {0.01, 179},
     "The vertical field of view at walking speed."},
    {"sprint_fov_gain", &c.sprint_fov_gain, "degrees", {-179, 179},
     "Added to the field of view at sprinting speed."},
    {"near", &c.near_plane, "units", {1e-6, 1e9},
     "From the eye to the near plane."},
    {"far", &c.far_plane, "units", {1e-6, 1e9},
     "From the eye to the far plane."},
    {"viewport", &c.viewport, "pixels", {1, 1e6},
     "Width and height; their ratio shapes the frustum."},
    {"chunk_size", &c.chunk_size, "cells", {1, 65536},
     "The size of the chunks that are culled."},
    {"render_distance", &c.render_distance, "chunks", {0, 1e6},
     "Chunks further from the feet than this many times their X size are dropped."},
    {"distance_rule", &c.distance_rule, "", {},
     "The point of a chunk that distance is measured to; center can drop ground in plain sight."},
  };
  // clang-format on
}

}  // namespace voxstep
