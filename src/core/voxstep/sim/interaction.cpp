#include "voxstep/base/hints.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/sim/player_view.hpp"
#include "voxstep/sim/tick_context.hpp"

namespace voxstep::detail {
namespace {

constexpr Ticks crack_stages = 10;

void stop_digging(const Tick& tick) {
  Digging& digging = tick.player.digging;
  if (digging.stage != Digging::no_cracks) {
    emit(tick, EventType::break_cancelled, digging.cell);
  }
  digging = {};
}

std::optional<Refusal> refusal_to_break(const World& world, const RayHit& target) {
  if (target.is_floor || world.types()[target.block].hardness == unbreakable_hardness) {
    return Refusal::unbreakable;
  }
  return world.is_protected(target.cell) ? std::optional(Refusal::protected_cell) : std::nullopt;
}

void dig(const Tick& tick, const RayHit& target) {
  Digging& digging = tick.player.digging;
  if (digging.cell != target.cell || digging.block != target.block) {
    stop_digging(tick);
    digging = {target.cell, target.block};
  }
  ++digging.ticks;
  const BlockType& type = tick.world.types()[target.block];
  if (const auto refusal = refusal_to_break(tick.world, target)) {
    if (digging.ticks == 1) {
      emit(tick, EventType::break_refused, target.cell, block_name(tick, target.block),
           name_of(*refusal));
    }
    return;
  }
  const Ticks total = ticks_taken(type.hardness * tick.rules.break_time, tick.rules.tick_rate);
  if (digging.ticks >= total) {
    digging = {};
    write_blocks(tick, {{target.cell, target.cell}, air_block});
    emit(tick, EventType::break_block, target.cell, block_name(tick, target.block));
  } else if (const Ticks stage = crack_stages * digging.ticks / total; stage != digging.stage) {
    digging.stage = static_cast<int>(stage);
    emit(tick, EventType::crack, target.cell, stage);
  }
}

/// Counts down a held place, and says whether it acts on this tick.
bool place_is_due(const Tick& tick) {
  Ticks& wait = tick.player.place_wait;
  if (!holds(tick, Action::place_block)) {
    wait = 0;
    return false;
  }
  if (pressed(tick, Action::place_block)) {
    wait = tick.rules.place_delay_ticks;
    return true;
  }
  if (--wait > 0) {
    return false;
  }
  wait = tick.rules.place_interval_ticks;
  return true;
}

std::optional<Refusal> refusal_to_place(const Tick& tick, const RayHit& target, const Cell& cell) {
  const World& world = tick.world;
  const BlockKind there = world.types()[world.block_at(cell)].kind;
  if (!contains(all_cells, cell)) {
    return Refusal::outside_world;
  }
  if (world.is_protected(cell)) {
    return Refusal::protected_cell;
  }
  if (cell == target.cell || there == BlockKind::solid || there == BlockKind::prop) {
    return Refusal::occupied;
  }
  if (would_overlap(world, body_of(tick.player, tick.rules), tick.player.position, cell,
                    tick.player.selected)) {
    return Refusal::overlaps_player;
  }
  return std::nullopt;
}

void place(const Tick& tick, const RayHit& target) {
  const Cell cell = target.cell + target.normal;
  const BlockId block = tick.player.selected;
  if (const auto refusal = refusal_to_place(tick, target, cell)) {
    emit(tick, EventType::place_refused, cell, block_name(tick, block), name_of(*refusal));
    return;
  }
  write_blocks(tick, {{cell, cell}, block});
  emit(tick, EventType::place_block, cell, block_name(tick, block));
}

}  // namespace

VOXSTEP_NOINLINE void interact(Tick tick) {
  const bool breaking = holds(tick, Action::break_block);
  const bool placing = place_is_due(tick);
  std::optional<RayHit> target;
  if (breaking || placing) {
    const Ray ray = view_ray(tick.player, tick.rules);
    target = target_from(cast_ray(tick.world, ray), tick.world, ray);
  }
  if (breaking && target) {
    dig(tick, *target);
  } else {
    stop_digging(tick);
  }
  if (placing && target) {
    place(tick, *target);
  }
}

}  // namespace voxstep::detail
