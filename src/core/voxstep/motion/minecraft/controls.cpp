#include "voxstep/motion/minecraft/stages.hpp"

namespace voxstep::detail::minecraft {
namespace {

/// The sneak key slows the player from the tick after it goes down.
bool is_slow(const Tick& tick) {
  const Player& player = tick.player;
  const bool crouches = !player.minecraft.swimming &&
                        (player.held.has(Action::sneak) || !pose_fits(tick, Pose::standing)) &&
                        pose_fits(tick, Pose::crouching);
  return crouches || (player.pose == Pose::prone && !player.in_water);
}

/// By the sprint key, or by the second of two quick taps of forward.
bool asks_to_sprint(const Tick& tick) {
  MinecraftState& state = tick.player.minecraft;
  const bool taps = !state.was_ahead;
  const bool taps_again = taps && state.tap_timer > 0;
  if (taps && !taps_again) {
    state.tap_timer = 7;
  }
  return taps_again || holds(tick, Action::sprint);
}

bool sprints(const Tick& tick, bool is_ahead, bool slow, bool is_submerged) {
  const Player& player = tick.player;
  const bool is_wading = player.in_water && !is_submerged;
  const bool may_start = is_ahead && !is_wading && (!slow || is_submerged);
  if (!player.sprinting && !(may_start && asks_to_sprint(tick))) {
    return false;
  }
  return player.minecraft.swimming
             ? player.in_water && (is_ahead || player.on_ground || holds(tick, Action::sneak))
             : is_ahead && !is_wading && !player.minecraft.ran_into_wall;
}

float length_of(const glm::vec2& keys) { return std::sqrt(keys.x * keys.x + keys.y * keys.y); }

Push push_of(glm::vec2 keys, bool slow) {
  if (keys == glm::vec2(0)) {
    return {};
  }
  keys = keys / length_of(keys) * 0.98F * (slow ? 0.3F : 1);
  // A diagonal is stretched from the circle out to the square around it, up to the full speed.
  const float length = length_of(keys);
  const glm::vec2 way = keys * (1 / length);
  const glm::vec2 size = glm::abs(way);
  const float slope = std::min(size.x, size.y) / std::max(size.x, size.y);
  const glm::vec2 push = way * std::min(length * std::sqrt(1 + slope * slope), 1.0F);
  return {push.x, push.y};
}

}  // namespace

Push read_controls(const Tick& tick, bool is_submerged) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  const glm::vec2 stick(glm::sign(stick_of(tick.input)));
  const bool is_ahead = stick.y > 0;
  const bool slow = is_slow(tick);

  const bool forgets_tap =
      stick.y < 0 || holds(tick, Action::back) || player.held.has(Action::sneak);
  state.tap_timer = forgets_tap || state.tap_timer == 0 ? 0 : state.tap_timer - 1;
  if (sprints(tick, is_ahead, slow, is_submerged) != player.sprinting) {
    player.sprinting = !player.sprinting;
    emit(tick, player.sprinting ? EventType::sprint_start : EventType::sprint_stop);
  }
  state.was_ahead = is_ahead;
  return push_of({-stick.x, stick.y}, slow);
}

}  // namespace voxstep::detail::minecraft
