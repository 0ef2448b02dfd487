#pragma once

#include <optional>

#include "voxstep/sim/tick_context.hpp"

// The stages that motions share. Each motion puts those that it wants in its own order.

namespace voxstep::detail {

/// A decaying speed ends here, rather than trailing off through slow subnormal numbers.
constexpr double negligible_speed = 1e-12;

inline bool can_jump(const Player& player) {
  return player.on_ground || player.coyote_substeps > 0;
}

// controls.cpp
void toggle_modes(const Tick& tick);
void update_sprint(const Tick& tick);
void smooth_speed(const Tick& tick);
/// The direction wished for, of length 1 at most on the level; only flight gives it a Y.
Vec3 wish_of(const Tick& tick);
Vec3 wished_velocity(const Tick& tick, const Vec3& wish);

/// Reads the controls, and then calls substep(tick, wish) for each of the tick's substeps.
template <class Substep>
void for_each_substep(const Tick& tick, Substep substep) {
  toggle_modes(tick);
  update_sprint(tick);
  const Vec3 wish = wish_of(tick);
  for (Ticks left = tick.rules.substeps; left > 0; --left) {
    smooth_speed(tick);
    substep(tick, wish);
    if (tick.listener.hears_moves()) {
      tick.listener.on_move(tick.player, tick.input);
    }
  }
}

// medium.cpp
/// Enters or leaves water and ladders. Says whether the player is on foot: in walk mode, and
/// neither swimming nor climbing.
bool update_medium(const Tick& tick, const Vec3& wish);
bool wants_to_climb(const Tick& tick, const Vec3& wish);

// vertical.cpp
void fall_in_air(const Tick& tick);
void try_jump(const Tick& tick);
/// Sets the vertical velocity of a player who is neither on foot nor in fly mode.
void steer_vertically(const Tick& tick, const Vec3& wish);
/// The limits of a move made by these stages. `flight_speed` is the most that fly mode could give.
MoveLimits limits_of_stages(const CompletedMove& move, double flight_speed);

// contacts.cpp
/// Moves by the momentum through the collider, and deals with all that the body meets.
void move_and_collide(const Tick& tick, bool on_foot);

/// Where a substep at this velocity would take the player.
inline Move try_move(const Tick& tick, const Vec3& velocity) {
  const Rules& rules = tick.rules;
  return fast::move_body(tick.cache, tick.world, rules.body, tick.player.position,
                         velocity * rules.substep_dt, rules.step_height, tick.player.on_ground);
}

// cushions.cpp
inline bool has_cushions(const World& world) {
  return world.may_have(Trait::liquid) || world.may_have(Trait::climbable);
}
/// False only if no liquid or ladder touches the body here.
bool may_touch_cushion(const Tick& tick, const Vec3& position);
bool touches_climbable(const World& world, const Body& body, const Vec3& position);
/// Counts in `fall_broken` any liquid or ladder that the body meets on its way to `end`.
void break_fall(Tick tick, Vec3 end, bool lands);

// footing.cpp
void settle_spawn(Player& player, const World& world, const Rules& rules, const Spawn& spawn);
/// Takes the `friction` underfoot for the grip.
void feel_grip(Player& player, const World& world, const Body& body);
/// If a move to `end` leaves the ground only by drops of `step_down` or less, the top under it.
std::optional<double> follow_steps_down(Tick tick, Vec3 end);
/// Drops the parts of the momentum that would take the player over a drop deeper than a step.
void keep_from_edge(Tick tick);

// ledges.cpp
void try_auto_jump(const Tick& tick);
bool is_against_bank(const Tick& tick, const Vec3& wish);

}  // namespace voxstep::detail
