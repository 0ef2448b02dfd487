#include "voxstep/sim/player.hpp"

namespace voxstep {

Player spawn_player(const World& world, const Rules& rules, const Spawn& spawn) {
  Player player;
  player.position = player.previous_position = spawn.position;
  player.velocity = player.momentum = spawn.velocity;
  player.yaw = spawn.yaw;
  player.pitch = clamp_pitch(spawn.pitch);
  player.speed = rules.walk_speed;
  player.health = std::clamp(spawn.health.value_or(rules.max_health), 0.0, rules.max_health);
  player.fall_peak = spawn.position.y;
  player.selected = spawn.selected;
  player.mode = spawn.mode;
  const bool toggled = spawn.mode == Mode::hover || spawn.mode == Mode::fly;
  player.base_mode = player.previous_mode = toggled ? spawn.base_mode : spawn.mode;
  detail::model_of(rules.motion).settle_spawn(player, world, rules, spawn);
  return player;
}

}  // namespace voxstep
