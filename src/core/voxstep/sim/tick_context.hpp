#pragma once

#include <string_view>

#include "voxstep/base/hints.hpp"
#include "voxstep/fast/short_cuts.hpp"
#include "voxstep/sim/event.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/tick_batch.hpp"

namespace voxstep::detail {

/// What each stage of a tick works on. A stage marked noinline takes a copy, so that the others can
/// keep theirs in registers.
struct Tick {
  Player& player;
  const Input& input;
  const Rules& rules;
  World& world;
  Listener& listener;
  fast::Cache* cache;  ///< Null, to take no short cut.
};

inline NearbyBlocks blocks_of(const Tick& tick) {
  return fast::known_blocks(tick.cache, tick.world);
}

inline bool holds(const Tick& tick, Action action) { return tick.input.held.has(action); }

/// Whether the key went down on this tick.
inline bool pressed(const Tick& tick, Action action) {
  return holds(tick, action) && !tick.player.held.has(action);
}

template <class... Values>
VOXSTEP_NOINLINE VOXSTEP_COLD void emit(Tick tick, EventType type, const Values... values) {
  tick.listener.on_event({tick.player.tick, type, tick.player.position, {Datum(values)...}});
}

/// Logs a contact when it begins, not on each tick that the player leans on it.
inline void log_new_contacts(const Tick& tick, const Cell& normals, const Vec3& velocity) {
  Cell& known = tick.player.contact_normals;
  for (const int axis : {axis_x, axis_z}) {
    if (normals[axis] != 0 && normals[axis] != known[axis]) {
      emit(tick, EventType::wall_hit, along(axis, normals[axis]), std::abs(velocity[axis]));
    }
  }
  if (normals.y < 0 && known.y >= 0) {
    emit(tick, EventType::ceiling_hit, velocity.y);
  }
  known = normals;
}

inline std::string_view block_name(const Tick& tick, BlockId block) {
  return tick.world.types()[block].name;
}

inline void write_blocks(const Tick& tick, const Fill& fill) {
  tick.world.fill(fill);
  tick.listener.on_fill(fill);
}

// health.cpp
void take_damage(const Tick& tick, double amount, DamageCause cause);
void heal(const Tick& tick, double amount);

// edits.cpp
void apply_edit(const Tick& tick, const Fill& edit);

// interaction.cpp
void interact(Tick tick);

// tick.cpp
void begin_tick(const Tick& tick);
void end_tick(const Tick& tick);

/// `Move` moves the player through one tick, and calls the listener's `on_move` after each substep.
/// This is compiled as one function, with every stage that is not marked noinline.
template <void (*Move)(const Tick&)>
VOXSTEP_FLATTEN void play_ticks(const TickBatch& batch, fast::Cache* cache) {
  const auto [inputs, player, rules, world, listener, meter] = batch;
  for (const Input& input : inputs) {
    const Tick tick{player, input, rules, world, listener, cache};
    begin_tick(tick);
    Move(tick);
    end_tick(tick);
    if (meter != nullptr) {
      meter->add(player);
    }
  }
}

}  // namespace voxstep::detail
