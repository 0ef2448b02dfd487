#include "voxstep/base/names.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

void toggle(const Tick& tick, Mode mode) {
  Player& player = tick.player;
  const Mode from = player.mode;
  player.mode = from == mode ? player.previous_mode : mode;
  // Toggling off resets `previous_mode` to the base mode, so hover and fly cannot form a cycle.
  player.previous_mode = from == mode ? player.base_mode : from;
  if (player.mode == Mode::hover) {
    player.momentum.y = 0;
  }
  emit(tick, EventType::mode_change, name_of(from), name_of(player.mode));
}

double target_speed(const Tick& tick) {
  if (tick.player.sprinting) {
    return tick.rules.sprint_speed;
  }
  const bool sneaking = holds(tick, Action::sneak) && tick.player.mode != Mode::fly;
  return sneaking ? tick.rules.sneak_speed : tick.rules.walk_speed;
}

}  // namespace

void toggle_modes(const Tick& tick) {
  if (pressed(tick, Action::hover)) {
    toggle(tick, Mode::hover);
  }
  if (pressed(tick, Action::fly)) {
    toggle(tick, Mode::fly);
  }
}

void update_sprint(const Tick& tick) {
  bool sprinting = holds(tick, Action::sprint);
  if (tick.rules.sprint_rule == SprintRule::latch) {
    const bool forward = holds(tick, Action::forward) || tick.input.forward > 0;
    sprinting = forward && (sprinting || tick.player.sprinting);
  }
  if (sprinting != tick.player.sprinting) {
    tick.player.sprinting = sprinting;
    emit(tick, sprinting ? EventType::sprint_start : EventType::sprint_stop);
  }
}

void smooth_speed(const Tick& tick) {
  double& speed = tick.player.speed;
  const double target = target_speed(tick);
  if (speed == target) {
    return;
  }
  const double fraction = tick.rules.speed_smoothing * tick.rules.substep_dt;
  const bool arrives =
      fraction == 0 || fraction >= 1 || std::abs(target - speed) < negligible_speed;
  speed = arrives ? target : speed + (target - speed) * fraction;
}

Vec3 wished_velocity(const Tick& tick, const Vec3& wish) {
  const Player& player = tick.player;
  return wish *
         (player.mode == Mode::fly ? player.speed * tick.rules.fly_multiplier : player.speed);
}

Vec3 wish_of(const Tick& tick) {
  const Input& input = tick.input;
  glm::dvec2 stick = stick_of(input);
  if (const double square = glm::dot(stick, stick); square > 1) {
    stick /= std::sqrt(square);
  }
  Facing& yaw = tick.player.facing;
  if (yaw.yaw != tick.player.yaw) {
    const Facing& known = input.foreseen;
    yaw = known.yaw == tick.player.yaw ? Facing{known.yaw, known.sin, known.cos}
                                       : facing_of(tick.player.yaw);
  }
  const bool flying = tick.player.mode == Mode::fly;
  return {stick.x * yaw.cos - stick.y * yaw.sin,
          flying ? input.held.balance(Action::jump, Action::sneak) : 0,
          -stick.x * yaw.sin - stick.y * yaw.cos};
}

}  // namespace voxstep::detail
