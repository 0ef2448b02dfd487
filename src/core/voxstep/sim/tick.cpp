#include "voxstep/sim/tick.hpp"

#include "voxstep/sim/stages.hpp"
#include "voxstep/sim/stepper.hpp"

namespace voxstep {
namespace {

/// Whether break or place is down, or was a tick ago, which leaves something to stop.
bool has_hands_busy(const Player& player, const Input& input) {
  constexpr unsigned hands = Actions{Action::break_block, Action::place_block}.bits();
  return ((input.held.bits() | player.held.bits()) & hands) != 0;
}

void begin_tick(const detail::Tick& tick) {
  Player& player = tick.player;
  ++player.tick;
  player.previous_position = copy_of(player.position);
  player.previous_step_offset = player.step_offset;
  player.yaw = tick.input.yaw;
  player.pitch = clamp_pitch(tick.input.pitch);
}

[[gnu::noinline]] void run_commands(const detail::Tick tick, const Commands& commands) {
  tick.player.selected = commands.select.value_or(tick.player.selected);
  for (const Fill& edit : commands.edits) {
    apply_edit(tick, edit);
  }
  take_damage(tick, commands.damage, DamageCause::script);
  heal(tick, commands.heal);
}

}  // namespace

// The build compiles `sim` with `collision`, so this takes in every stage but the rare ones, which
// are marked noinline.
[[gnu::flatten]] void Stepper::operator()(Player& player, const Input& input, const Rules& rules,
                                          World& world, Listener& listener) {
  const detail::Tick tick{player, input, rules, world, listener, vicinity_};
  begin_tick(tick);
  if (input.commands != nullptr) {
    run_commands(tick, *input.commands);
  }
  toggle_modes(tick);
  update_sprint(tick);
  const Vec3 wish = wish_of(tick);
  for (Ticks left = rules.substeps;; --left) {
    smooth_speed(tick);
    move_player(tick, wish);
    if (listener.hears_moves()) {
      listener.on_move(player, input);
    }
    if (left <= 1) [[likely]] {
      break;
    }
  }
  if (has_hands_busy(player, input)) [[unlikely]] {
    interact(tick);
  }
  player.held = input.held;
}

void step(Player& player, const Input& input, const Rules& rules, World& world,
          Listener& listener) {
  Stepper()(player, input, rules, world, listener);
}

bool may_edit(const Player& player, const Input& input) {
  return input.commands != nullptr || has_hands_busy(player, input);
}

}  // namespace voxstep
