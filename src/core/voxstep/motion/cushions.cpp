#include "voxstep/base/hints.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/motion/stages.hpp"

// Liquids and ladders, which the body passes through and which break a fall.

namespace voxstep::detail {
namespace {

/// Whether `moving` overlaps `box` at any point of a straight move.
bool meets_on_way(const Box& moving, const Vec3& travel, const Box& box) {
  double entry = 0;
  double exit = 1;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    if (travel[axis] != 0) {
      const double to_min = (box.min[axis] - moving.max[axis]) / travel[axis];
      const double to_max = (box.max[axis] - moving.min[axis]) / travel[axis];
      entry = std::max(entry, std::min(to_min, to_max));
      exit = std::min(exit, std::max(to_min, to_max));
    } else if (!overlap_on(axis, moving, box)) {
      return false;
    }
  }
  return entry < exit;
}

/// Wider than the core, so that leaning on it counts, and no taller, so that standing on it does
/// not. Wider on one axis at a time, since two walls may hide a ladder that only an edge meets.
bool touches_on_way(const Box& core, const Vec3& position, const Vec3& travel, const Box& ladder) {
  const Vec3 reach = 2.0 * contact_margin(position);
  return meets_on_way(grown(core, {reach.x, 0, 0}), travel, ladder) ||
         meets_on_way(grown(core, {0, 0, reach.z}), travel, ladder);
}

/// Where the fall starts anew, if a move to `feet` meets a liquid or a ladder, or else infinity.
double height_of_cushion(const Tick& tick, const Vec3& feet, bool lands) {
  const World& world = tick.world;
  const Body& body = tick.rules.body;
  const Box core = body.core_at(world, feet);
  // The move is followed backward, so that its end is judged without rounding.
  const Vec3 back = tick.player.position - feet;
  double lowest = never;
  const auto feel = [&](const CellRange& cells, const BlockType& type) {
    if (const Box box = world.place_hull(cells, whole_cell);
        world.is_climbable(cells.min, type) && tick.player.mode == Mode::walk &&
        touches_on_way(core, feet, back, box)) {
      lowest = std::min(lowest, box.min.y - body.height());
    }
    if (type.kind != BlockKind::liquid) {
      return;
    }
    for (const Box& fractions : type.boxes) {
      if (const Box box = world.place_hull(cells, fractions); lands && overlap(core, box)) {
        lowest = feet.y;
      } else if (meets_on_way(core, back, box)) {
        // That is where a swimmer would drop out of it.
        lowest = std::min(lowest, box.min.y - body.height() / 2);
      }
    }
  };
  // In pieces, so that the work follows the length of a long move and not the box around it.
  const double piece_length = std::max(Chunk::size * world.cell_size(), body.width());
  const int pieces = 1 + floor_to_cell(largest_magnitude(back) / piece_length);
  const Vec3 piece = back / static_cast<double>(pieces);
  for (int index = 0; index < pieces; ++index) {
    const Box swept = stretched(body.box_at(feet + piece * static_cast<double>(index)), piece);
    for_each_block_met(world, Trait::present, cells_near(world, swept), body.width(), feel);
  }
  return std::max(lowest, feet.y);
}

}  // namespace

bool may_touch_cushion(const Tick& tick, const Vec3& position) {
  return fast::may_touch(tick.cache, Trait::liquid, tick.world, position) ||
         fast::may_touch(tick.cache, Trait::climbable, tick.world, position);
}

VOXSTEP_NOINLINE bool touches_climbable(const World& world, const Body& body,
                                        const Vec3& position) {
  const Box core = body.core_at(world, position);
  bool touches = false;
  const auto feel = [&](const CellRange& cells, const BlockType& type) {
    touches =
        touches || (world.is_climbable(cells.min, type) &&
                    touches_on_way(core, position, Vec3(0), world.place_hull(cells, whole_cell)));
  };
  const Box near = grown(core, 2.0 * horizontal(contact_margin(position)));
  for_each_block_met(world, Trait::present, cells_near(world, near), body.width(), feel);
  return touches;
}

VOXSTEP_NOINLINE void break_fall(Tick tick, Vec3 end, bool lands) {
  Player& player = tick.player;
  double hurts_from = std::max(player.fall_peak - player.fall_broken, end.y);
  if (hurts_from > end.y &&
      (may_touch_cushion(tick, player.position) || may_touch_cushion(tick, end))) {
    hurts_from = std::min(hurts_from, height_of_cushion(tick, end, lands));
  }
  player.fall_broken = std::max(player.fall_peak, end.y) - hurts_from;
}

}  // namespace voxstep::detail
