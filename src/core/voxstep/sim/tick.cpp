#include "voxstep/sim/tick.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/fast/cache.hpp"
#include "voxstep/sim/tick_context.hpp"

namespace voxstep {

namespace detail {
namespace {

/// Whether break or place is down, or was a tick ago, which leaves something to stop.
bool is_interacting(const Player& player, const Input& input) {
  constexpr unsigned hands = Actions{Action::break_block, Action::place_block}.bits();
  return ((input.held.bits() | player.held.bits()) & hands) != 0;
}

VOXSTEP_NOINLINE void run_commands(Tick tick, const Commands& commands) {
  tick.player.selected = commands.select.value_or(tick.player.selected);
  for (const Fill& edit : commands.edits) {
    apply_edit(tick, edit);
  }
  take_damage(tick, commands.damage, DamageCause::script);
  heal(tick, commands.heal);
}

}  // namespace

const MotionModel& model_of(Motion motion) {
#define VOXSTEP_MODEL(name) name##_motion(),
  static const std::array models{VOXSTEP_MOTIONS(VOXSTEP_MODEL)};
#undef VOXSTEP_MODEL
  return models[static_cast<std::size_t>(motion)];
}

void begin_tick(const Tick& tick) {
  Player& player = tick.player;
  ++player.tick;
  player.previous_position = copy_of(player.position);
  player.previous_step_offset = player.step_offset;
  player.yaw = tick.input.yaw;
  player.pitch = clamp_pitch(tick.input.pitch);
  if (tick.input.commands != nullptr) {
    run_commands(tick, *tick.input.commands);
  }
}

void end_tick(const Tick& tick) {
  if (is_interacting(tick.player, tick.input)) {
    interact(tick);
  }
  tick.player.held = tick.input.held;
}

}  // namespace detail

const MotionTraits& traits_of(Motion motion) { return detail::model_of(motion).traits; }

void step(Player& player, const Input& input, const Rules& rules, World& world,
          Listener& listener) {
  fast::Cache cache;
  detail::model_of(rules.motion).play({{&input, 1}, player, rules, world, listener}, &cache);
}

void detail::step_plainly(Player& player, const Input& input, const Rules& rules, World& world,
                          Listener& listener) {
  model_of(rules.motion).play({{&input, 1}, player, rules, world, listener}, nullptr);
}

}  // namespace voxstep
