#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

void update_water(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  const bool was_in_water = player.in_water;
  player.in_water = is_swimming(tick.world, tick.rules, player);
  if (player.in_water != was_in_water) {
    emit(tick, player.in_water ? EventType::water_enter : EventType::water_exit);
  }
  const bool dry_walker = player.mode == Mode::walk && !player.in_water;
  if (dry_walker && was_in_water) {
    player.momentum.y = std::min(player.momentum.y, 0.0);
  }

  const bool was_climbing = player.climbing_out;
  player.climbing_out = tick.rules.climb_out && dry_walker && (was_in_water || was_climbing) &&
                        holds(tick, Action::jump) && !can_jump(player) &&
                        is_against_bank(tick, wish);
  if (player.climbing_out && !was_climbing) {
    emit(tick, EventType::climb_out);
  }
}

/// On the ground, a player who only passes a ladder is not on it.
void update_climbing(const Tick& tick, const Vec3& wish) {
  Player& player = tick.player;
  const bool climbing = tick.world.may_have(Trait::climbable) && player.mode == Mode::walk &&
                        !player.in_water && (!player.on_ground || wants_to_climb(tick, wish)) &&
                        touches_climbable(tick.world, tick.rules.body, player.position);
  if (climbing != player.climbing) {
    player.climbing = climbing;
    emit(tick, climbing ? EventType::climb_start : EventType::climb_stop);
  }
}

/// Whether there is water or a ladder to come to, or to leave.
bool may_change_medium(const Tick& tick) {
  const Player& player = tick.player;
  return player.in_water || player.climbing_out || player.climbing ||
         (has_cushions(tick.world) && may_touch_cushion(tick, player.position));
}

}  // namespace

bool wants_to_climb(const Tick& tick, const Vec3& wish) {
  return holds(tick, Action::jump) ||
         glm::dot(horizontal(wish), Vec3(tick.player.contact_normals)) < 0;
}

bool update_medium(const Tick& tick, const Vec3& wish) {
  if (may_change_medium(tick)) {
    update_water(tick, wish);
    update_climbing(tick, wish);
  }
  const Player& player = tick.player;
  return player.mode == Mode::walk && !player.in_water && !player.climbing_out && !player.climbing;
}

}  // namespace voxstep::detail
