#include "voxstep/sim/player.hpp"

#include "voxstep/collision/probe.hpp"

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
  player.on_ground = spawn.velocity.y <= 0 && support_under(world, rules.body, spawn.position);
  player.grip = player.on_ground ? grip_underfoot(world, rules.body, spawn.position) : 1;
  player.coyote_substeps = player.on_ground ? rules.coyote_substeps : 0;
  player.in_water = is_swimming(world, rules, player);
  return player;
}

}  // namespace voxstep
