#include "voxstep/base/hints.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

/// The top to stand on under the body at `position`, if there is one no lower than `lowest`.
std::optional<double> ground_above(double lowest, const Tick& tick, const Vec3& position) {
  Slide lowered{position};
  slide_vertically(std::min(0.0, lowest - position.y), blocks_of(tick), tick.rules.body, lowered);
  return support_under(blocks_of(tick), tick.rules.body, lowered.position);
}

}  // namespace

void settle_spawn(Player& player, const World& world, const Rules& rules, const Spawn& spawn) {
  player.on_ground = spawn.velocity.y <= 0 && support_under(world, rules.body, spawn.position);
  feel_grip(player, world, rules.body);
  player.coyote_substeps = player.on_ground ? rules.coyote_substeps : 0;
  player.in_water = is_swimming(world, rules, player);
}

void feel_grip(Player& player, const World& world, const Body& body) {
  player.grip = player.on_ground && world.may_have(Trait::own_friction)
                    ? grip_underfoot(world, body, player.position)
                    : 1;
}

VOXSTEP_NOINLINE std::optional<double> follow_steps_down(Tick tick, Vec3 end) {
  const Vec3& start = tick.player.position;
  if (support_under(blocks_of(tick), tick.rules.body, end)) {
    return std::nullopt;
  }
  // One move may cross several steps, so the ground is felt for four times in each cell of the way.
  constexpr double most_feels = 256;
  const Vec3 way = horizontal(end - start);
  const int feels = 1 + floor_to_cell(std::min(
                            4 * largest_magnitude(way) * tick.world.cells_per_unit(), most_feels));
  double level = start.y;
  for (int left = feels - 1; left > 0; --left) {
    const Vec3 on_the_way = end - way * (static_cast<double>(left) / feels);
    level = ground_above(level - tick.rules.step_down, tick, on_the_way).value_or(level);
  }
  return ground_above(level - tick.rules.step_down, tick, end);
}

VOXSTEP_NOINLINE void keep_from_edge(Tick tick) {
  Player& player = tick.player;
  const Rules& rules = tick.rules;
  const double lowest = player.position.y - rules.step_height;
  if (player.momentum.y > 0 || !ground_above(lowest, tick, player.position)) {
    return;
  }
  // The whole move, or else either axis alone, so that the player slides along an edge.
  for (const Vec3 kept : {Vec3(1, 1, 1), Vec3(1, 1, 0), Vec3(0, 1, 1), Vec3(0, 1, 0)}) {
    const Vec3 momentum = player.momentum * kept;
    if (ground_above(lowest, tick, try_move(tick, momentum).position)) {
      player.momentum = momentum;
      return;
    }
  }
}

}  // namespace voxstep::detail
