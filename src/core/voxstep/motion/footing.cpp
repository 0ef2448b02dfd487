#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

/// Calls visit(cell, type) for each block near `region`.
template <class Visit>
void for_each_block_near(const World& world, const Box& region, Visit visit) {
  world.for_each_chunk_in_order(cells_near(world, region),
                                [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
                                  chunk.for_each(Trait::present, part,
                                                 [&](const Cell& cell, BlockId block) {
                                                   visit(corner + cell, world.types()[block]);
                                                 });
                                });
}

/// Whether there is a top to stand on, no lower than `lowest`, under the body at `position`.
bool has_ground_above(double lowest, const Tick& tick, const Vec3& position) {
  Slide lowered{position};
  slide_vertically(std::min(0.0, lowest - position.y), tick.world, tick.rules.body, lowered);
  return support_under(tick.world, tick.rules.body, lowered.position).has_value();
}

}  // namespace

[[gnu::noinline]] bool touches_climbable(const World& world, const Body& body,
                                         const Vec3& position) {
  // Wider than the core, so that leaning on it counts, and no taller, so that standing on it does
  // not. Wider on one axis at a time, since two walls may hide a ladder that only an edge meets.
  const Box core = body.core_at(world, position);
  const Vec3 reach = 2.0 * horizontal(contact_margin(position));
  bool touches = false;
  for_each_block_near(world, grown(core, reach), [&](const Cell& cell, const BlockType& type) {
    const Box box = world.place_box(cell, whole_cell);
    touches = touches || (type.climbable && (overlap(grown(core, {reach.x, 0, 0}), box) ||
                                             overlap(grown(core, {0, 0, reach.z}), box)));
  });
  return touches;
}

[[gnu::noinline]] double grip_underfoot(Tick tick) {
  const Vec3& feet = tick.player.position;
  const double margin = contact_margin(feet.y);
  Box soles = tick.rules.body.core_at(tick.world, feet);
  soles.min.y = soles.max.y = feet.y;
  std::optional<double> best;
  for_each_block_near(tick.world, soles, [&](const Cell& cell, const BlockType& type) {
    for (const Box& fractions : type.boxes) {
      const Box box = tick.world.place_box(cell, fractions);
      if (type.kind == BlockKind::solid && std::abs(box.max.y - feet.y) <= margin &&
          overlap_across(axis_y, soles, box)) {
        best = std::max(best.value_or(0), type.friction);
      }
    }
  });
  return best.value_or(1);
}

[[gnu::noinline]] void keep_from_edge(Tick tick) {
  Player& player = tick.player;
  const Rules& rules = tick.rules;
  const double lowest = player.position.y - rules.step_height;
  if (player.momentum.y > 0 || !has_ground_above(lowest, tick, player.position)) {
    return;
  }
  // The whole move, or else either axis alone, so that the player slides along an edge.
  for (const Vec3 kept : {Vec3(1, 1, 1), Vec3(1, 1, 0), Vec3(0, 1, 1), Vec3(0, 1, 0)}) {
    const Vec3 momentum = player.momentum * kept;
    if (has_ground_above(lowest, tick, try_move(tick, momentum).position)) {
      player.momentum = momentum;
      return;
    }
  }
}

}  // namespace voxstep::detail
