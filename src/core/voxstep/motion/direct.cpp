#include "voxstep/motion/stages.hpp"

// Direct motion: the input sets the velocity, and gravity comes before the move.

namespace voxstep::detail {
namespace {

void direct_substep(const Tick& tick, const Vec3& wish) {
  Vec3& momentum = tick.player.momentum;
  const bool on_foot = update_medium(tick, wish);
  const Vec3 velocity = wished_velocity(tick, wish);
  momentum.x = velocity.x;
  momentum.z = velocity.z;
  if (on_foot) {
    try_jump(tick);
    fall_in_air(tick);
    try_auto_jump(tick);
  } else if (tick.player.mode == Mode::fly) {
    momentum.y = velocity.y;
  } else {
    steer_vertically(tick, velocity);
  }
  move_and_collide(tick, on_foot);
}

void move_directly(const Tick& tick) { for_each_substep(tick, direct_substep); }

MoveLimits direct_limits(const CompletedMove& move) {
  return limits_of_stages(move, move.after.speed * move.rules.fly_multiplier);
}

}  // namespace

MotionModel direct_motion() { return {play_ticks<move_directly>, direct_limits, settle_spawn}; }

}  // namespace voxstep::detail
