#pragma once

#include "voxstep/motion/minecraft/blocks.hpp"
#include "voxstep/sim/tick_context.hpp"

// The stages of a tick of Minecraft Java 1.21.11, in blocks and ticks. A number is a float wherever
// it is one in the game, and sums keep the game's order, since the last bit depends on both.

namespace voxstep::detail::minecraft {

constexpr double ticks_a_second = 20;
/// The game does not make a blocked move whose square is this or less.
constexpr double least_square_moved = 1e-7;

/// How hard the keys push, as fractions of the full speed.
struct Push {
  float left = 0;
  float forward = 0;
};

inline Box box_of(const Tick& tick) {
  return body_of(tick.player, tick.rules).box_at(tick.player.position);
}

inline bool pose_fits(const Tick& tick, Pose pose) {
  const Box box = body_in(pose, tick.rules).box_at(tick.player.position);
  return is_clear(blocks_of(tick), grown(box, Vec3(-skin)));
}

/// On the level, where something that is pushed to its left and forward goes.
inline Vec3 in_world(const Facing& facing, double left, double forward) {
  return {left * facing.cos - forward * facing.sin, 0, forward * facing.cos + left * facing.sin};
}

// controls.cpp
/// Starts or stops a sprint, and gives the push of the keys.
Push read_controls(const Tick& tick, bool is_submerged);

// move.cpp
/// Moves by the velocity, and deals with all that the body meets. Says whether it hit a wall.
bool move(const Tick& tick, const Push& push);

// falls.cpp
/// Follows the fall through a move from `start`, and lands it if `lands`.
void update_fall(const Tick& tick, const Vec3& start, bool lands, double speed);
inline void end_fall(Player& player) { player.fall_peak = player.position.y; }

// left_out.cpp
/// Logs each mechanic of the game that these rules lack, when the player begins to touch it.
void log_left_out(const Tick& tick);

}  // namespace voxstep::detail::minecraft
