#pragma once

#include <string_view>

#include "voxstep/collision/vicinity.hpp"
#include "voxstep/sim/event.hpp"
#include "voxstep/sim/player.hpp"

// The parts of a tick. tick.cpp puts them in order.

namespace voxstep::detail {

/// A decaying speed ends here, rather than trailing off through slow subnormal numbers.
constexpr double negligible_speed = 1e-12;

/// The stages that are not inlined take it by value, which lets the rest keep it in registers.
struct Tick {
  Player& player;
  const Input& input;
  const Rules& rules;
  World& world;
  Listener& listener;
  Vicinity& vicinity;
};

inline bool holds(const Tick& tick, Action action) { return tick.input.held.has(action); }

/// Whether the key went down on this tick.
inline bool pressed(const Tick& tick, Action action) {
  return holds(tick, action) && !tick.player.held.has(action);
}

template <class... Values>
[[gnu::noinline, gnu::cold]] void emit(const Tick tick, EventType type, const Values... values) {
  tick.listener.on_event({tick.player.tick, type, tick.player.position, {Datum(values)...}});
}

inline std::string_view block_name(const Tick& tick, BlockId block) {
  return tick.world.types()[block].name;
}

inline void write_blocks(const Tick& tick, const Fill& fill) {
  tick.world.fill(fill);
  tick.listener.on_fill(fill);
}

// controls.cpp
void toggle_modes(const Tick& tick);
void update_sprint(const Tick& tick);
void smooth_speed(const Tick& tick);
/// The direction wished for, of length 1 at most on the level; only flight gives it a Y.
Vec3 wish_of(const Tick& tick);

// motion.cpp
/// One substep: sets the velocity, moves, and applies inertial gravity and drag.
void move_player(const Tick& tick, const Vec3& wish);

// contacts.cpp
/// Moves by the momentum through the collider, and deals with all that the body meets.
/// `on_foot` is walk mode, out of water and off ladders.
void move_and_collide(const Tick& tick, bool on_foot);

// footing.cpp
[[gnu::noinline]] bool touches_climbable(const World& world, const Body& body,
                                         const Vec3& position);
/// The highest `friction` among the blocks that the player stands on.
[[gnu::noinline]] double grip_underfoot(Tick tick);
/// Drops the parts of the momentum that would take the player over a drop deeper than a step.
[[gnu::noinline]] void keep_from_edge(Tick tick);

// ledges.cpp
void try_auto_jump(const Tick& tick);
[[gnu::noinline]] bool is_against_bank(Tick tick, Vec3 wish);

// health.cpp
[[gnu::noinline]] void take_damage(Tick tick, double amount, DamageCause cause);
void heal(const Tick& tick, double amount);

// edits.cpp
void apply_edit(const Tick& tick, const Fill& edit);

// interaction.cpp
[[gnu::noinline]] void interact(Tick tick);

}  // namespace voxstep::detail
