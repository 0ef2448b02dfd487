#pragma once

#include <cstdint>

#include "voxstep/harness.hpp"

// A whole game that shares no code with voxstep, with faults that can be switched on.

namespace voxstep::test {

enum class Fault : std::uint8_t {
  none,
  // Of the adapter.
  z_is_up,
  centre_for_feet,
  eye_for_feet,
  corner_for_feet,
  yaw_in_radians,
  yaw_mirrored,
  forward_is_south,
  strafe_mirrored,
  inputs_ignored,
  never_backward,
  never_ticks,
  ranges_half_open,
  // Of collision and the ground flag.
  too_tall,
  steps_along_x_only,
  steps_along_z_only,
  wall_cancels_rise,
  no_jump_westward,
  ground_flickers,
  ground_under_centre,
  ground_never_lost,
  only_a_jump_clears_ground,
  wall_is_ground,
  ceiling_keeps_speed,
  normalises_zero,
  step_ignores_ceiling,
  tests_only_the_end,
  wall_stops_both_axes,
  wall_lifts,
  reports_wall_as_ground,
  state_left_over,
  throws_at_ceiling,
  // Of rays and the frustum.
  ray_sampled,
  ray_truncates,
  ray_normal_flipped,
  ray_overreaches,
  ray_lost_at_a_tie,
  culls_by_corners,
  fov_is_horizontal,
  // Of behaviour.
  keys_add_up,
  sprint_keys_add_up,
  speed_capped_by_axis,
  walk_follows_gaze,
  strafe_sign_wrong,
  friction_by_the_tick,
  jump_scaled_by_dt,
  gravity_by_the_tick,
  drag_by_the_tick,
  guard_tries_axes_apart,
  guard_needs_both_axes_over,
  guard_forward_only,
  guard_ignores_walls,
  place_tests_feet_cell,
  place_tests_middle_column,
  place_tests_last_position,
  damage_waits_for_a_move,
  sneak_cancels_damage,
  jump_cancels_damage,
  damage_wraps,
  damage_scaled_by_dt,
  falls_add_up,
  wall_hurts,
  eye_lags_without_limit,
  eye_dips_on_landing,
  ladder_past_corner,
  ladder_through_wall
};

struct Design {
  bool is_float32 = false;
  double skin = 0;      ///< Kept between the body and every face.
  double response = 0;  ///< How fast the velocity nears what the keys ask, a second. 0 is at once.
  double walk = 4.3;
  double sprint = 5.6;
  double sneak = 1.3;
  double gravity = 28;
  double jump = 8.8;
  double drag = 0;  ///< Of a fall, a second.
  double step = 0.6;
  double coyote = 0;
  bool guards_edges = true;
  bool moves_before_gravity = false;  ///< The explicit Euler step.
  bool is_hurt_by_speed = false;      ///< And not by the height of a fall.
};

inline constexpr Design direct{};
inline constexpr Design inertial{.response = 9,
                                 .walk = 6,
                                 .sprint = 10,
                                 .sneak = 2,
                                 .gravity = 32,
                                 .jump = 10,
                                 .drag = 0.4,
                                 .step = 1,
                                 .coyote = 0.1,
                                 .is_hurt_by_speed = true};
inline constexpr Design skinned{.is_float32 = true,
                                .skin = 0.02,
                                .walk = 5,
                                .sprint = 8,
                                .gravity = 20,
                                .jump = 7.5,
                                .moves_before_gravity = true};
/// With no sprint, no sneak and no step, under the Earth's gravity.
inline constexpr Design plain{.walk = 3,
                              .sprint = 3,
                              .sneak = 3,
                              .gravity = 9.8,
                              .jump = 5,
                              .step = 0,
                              .guards_edges = false};

harness::Factory game_of(const Design& design, Fault fault = Fault::none);

/// A sound game that steps 50 times a second, whatever the tick rate.
harness::Factory game_with_a_fixed_step();

inline constexpr harness::Supports everything{true, false, true, true, true, true, true, true};

}  // namespace voxstep::test
