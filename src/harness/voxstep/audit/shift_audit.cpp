#include <fmt/format.h>
#include <glm/trigonometric.hpp>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/audit/tolerance.hpp"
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

/// A change to a tick that is too small to matter, unless the tick rests on a tie.
struct Nudge {
  Vec3 offset{0};
  Vec3 drift{0};  ///< Added to the move, by way of the momentum.
  double turn = 0;
  double slimming = 0;
};

/// Each shifts the move's start, its end or the body's faces by about `size`.
std::vector<Nudge> nudges_of(double size, const Vec3& position, double stride) {
  const double turn = glm::degrees(size / std::max(stride, 100 * size));
  std::vector<Nudge> nudges{{glm::round(position / size) * size - position},

                            {.turn = turn},
                            {.turn = -turn}};
  for_each_cell({Cell(-1), Cell(1)}, [&](const Cell& way) {
    nudges.push_back({Vec3(way) * Vec3(1, 1.3, 0.7) * size});
    // Toward a wall, an offset is valid only if it is small enough to count as touching.
    nudges.push_back({Vec3(way) * 5e-10});
    if (way.y == 0) {
      nudges.push_back({.drift = Vec3(way) * size});
      // Against a wall, or in a gap that fits exactly, only a slimmer body has room to shift.
      nudges.push_back({.offset = Vec3(way) * size, .slimming = 4 * size});
    }
  });
  return nudges;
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
  Cell shift = shift_for(world.cell_at(player.position), player.tick);
  // Minecraft keeps the height of water in a float, so there the same pool differs by its height.
  shift.y = !traits_of(rules.motion).is_tunable && world.may_have(Trait::liquid) ? 0 : shift.y;
  World here = moved_copy(world, fills, Cell(0));
  World there = moved_copy(world, fills, shift);

  const auto move_from = [&](World& place, const Nudge& by) {
    Player moved = player;
    moved.position += by.offset;
    moved.fall_peak += by.offset.y;
    moved.momentum += by.drift * rules.tick_rate;
    Input turned = input;
    turned.yaw += by.turn;
    Physics physics = rules;
    physics.width -= rules.body.is_line() ? 0 : by.slimming;
    physics.height -= by.slimming;
    const Rules changed = make_rules(physics, rules.tick_rate);
    const Vec3 start = moved.position;
    Listener no_listener;
    engine.spawn({place, changed, {.position = start}, Script()})
        ->step(moved, turned, changed, place, no_listener);
    return moved.position - start;
  };
  const Vec3 usual = move_from(here, {});
  const Vec3 shifted_move = move_from(there, {Vec3(shift) * cell});
  const double size = 1e-6 * std::max(1.0, cell);
  if (!(largest_magnitude(shifted_move - usual) > 1000 * size)) {
    return std::nullopt;
  }

  // At a tie, such as a corner met exactly, rounding may rightly decide either way.
  NearbyObstacles around(here, body_of(player, rules));
  const auto tips_a_tie = [&](const Nudge& by) {
    const Vec3 start = player.position + by.offset;
    const Vec3 depth = rounding_at(start) + Vec3(by.slimming / 2, 0, by.slimming / 2);
    const bool is_free = around.is_line() || obstacle_holding(around.near({start, start}), start,
                                                              depth, false) == nullptr;
    return is_free && largest_magnitude(move_from(here, by) - usual) > 100 * size;
  };
  if (std::ranges::any_of(nudges_of(size, player.position, std::max(stride, glm::length(usual))),
                          tips_a_tie)) {
    return std::nullopt;
  }
  return Violation{
      Invariant::same_when_shifted, player.tick, "",
      fmt::format("from {}, the next move is {}, but {} with the world moved by {} cells",
                  describe(player.position), rounded(usual), rounded(shifted_move),
                  describe(shift))};
}

}  // namespace voxstep::audit
