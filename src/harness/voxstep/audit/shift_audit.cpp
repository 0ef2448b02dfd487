#include <fmt/format.h>

#include "voxstep/audit/move_audit.hpp"
#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep::audit {
namespace {

/// A place on the other side of zero, across a chunk's border, or far out.
Cell shift_for(const Cell& cell, Ticks tick) {
  constexpr std::array<int, 5> places{-2, 31, -1025, 29'999'999, -30'000'000};
  Cell shift(0);
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const int place = places[static_cast<std::size_t>(tick + axis) % places.size()];
    // Shift a distant body only slightly: near the origin its rounding error would be an overlap.
    const int inward = cell[axis] > 0 ? -17 : 17;
    shift[axis] = std::abs(cell[axis]) < 50'000 ? place - cell[axis] : inward;
  }
  return shift;
}

World moved_copy(const World& world, const std::vector<Fill>& fills, const Cell& shift) {
  World copy = world.emptied();
  if (const auto floor = world.floor_y()) {
    copy.set_floor_y(*floor + shift.y * world.cell_size());
  }
  for (const Fill& fill : fills) {
    copy.fill({shifted(fill.cells, shift), fill.block});
  }
  return copy;
}

}  // namespace

std::optional<Violation> check_shift(const Engine& engine, const Simulation& now, Input input) {
  const World& world = now.world();
  const Rules& rules = now.rules();
  const Player& player = now.player();
  const double cell = world.cell_size();
  input.commands = nullptr;
  input.held.remove(Action::break_block);
  input.held.remove(Action::place_block);
  const double stride =
      std::min(4 * cell, (glm::length(player.momentum) + player.speed) / rules.tick_rate);
  const Box reach = grown({player.position, player.position + Vec3(0, rules.height, 0)},
                          Vec3(rules.width / 2 + stride + cell / 2));
  const std::vector<Fill> fills =
      fills_of(world, {world.cell_at(reach.min), world.cell_at(reach.max)});
  const Cell shift = shift_for(world.cell_at(player.position), player.tick);
  World here = moved_copy(world, fills, Cell(0));
  World there = moved_copy(world, fills, shift);

  const auto move_from = [&](World& place, const Vec3& offset) {
    Player moved = player;
    moved.position += offset;
    moved.fall_peak += offset.y;
    const Vec3 start = moved.position;
    Listener no_listener;
    engine.spawn({place, rules, {.position = start}, Script()})
        ->step(moved, input, rules, place, no_listener);
    return moved.position - start;
  };
  const Vec3 usual = move_from(here, Vec3(0));
  const Vec3 shifted_move = move_from(there, Vec3(shift) * cell);
  const double nudge = 1e-6 * std::max(1.0, cell);
  if (!(largest_magnitude(shifted_move - usual) > 1000 * nudge)) {
    return std::nullopt;
  }

  // At a tie, such as a corner met exactly, rounding may rightly decide either way.
  bool rests_on_a_tie = false;
  NearbyObstacles around(here, rules.body);
  const auto try_from = [&](const Vec3& offset) {
    const Vec3 start = player.position + offset;
    const bool is_free = around.is_line() || obstacle_holding(around.near({start, start}), start,
                                                              rounding_at(start), false) == nullptr;
    rests_on_a_tie = rests_on_a_tie ||
                     (is_free && largest_magnitude(move_from(here, offset) - usual) > 100 * nudge);
  };
  // In a gap that fits exactly, every nudge overlaps a solid, so also try a rounded position.
  try_from(glm::round(player.position / nudge) * nudge - player.position);
  for_each_cell({Cell(-1), Cell(1)}, [&](const Cell& way) {
    try_from(Vec3(way) * Vec3(1, 1.3, 0.7) * nudge);
    // Toward a wall, a nudge is valid only if it is small enough to count as touching.
    try_from(Vec3(way) * 5e-10);
  });
  if (rests_on_a_tie) {
    return std::nullopt;
  }
  return Violation{
      Invariant::same_when_shifted, player.tick, "",
      fmt::format("from {}, the next move is {}, but {} with the world moved by {} cells",
                  describe(player.position), rounded(usual), rounded(shifted_move),
                  describe(shift))};
}

}  // namespace voxstep::audit
