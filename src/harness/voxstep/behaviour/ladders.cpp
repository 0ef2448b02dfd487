#include <set>

#include <fmt/format.h>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/behaviour/behaviours.hpp"
#include "voxstep/behaviour/probes.hpp"
#include "voxstep/behaviour/surroundings.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep::behaviour {
namespace {

/// The blocks near the run, with nothing that can be climbed.
World without_climbing(const PlayedRun& run) {
  BlockTypes types = run.world.types();
  for (BlockType type : run.world.types().all()) {
    type.climbable = false;
    types.define(std::move(type));
  }
  World world(
      {std::move(types), run.world.cell_size(), run.world.floor_y(), run.world.protected_ranges()});
  CellRange near;
  for (const Vec3& feet : run.recording.path) {
    near = hull(near, {run.world.cell_at(feet) - 64, run.world.cell_at(feet) + 64});
  }
  for (const Fill& fill : fills_of(run.world, near)) {
    world.fill(fill);
  }
  return world;
}

std::optional<Cell> ladder_within(const PlayedRun& run, const Vec3& feet, double cells) {
  const Box around = grown(run.testbed.body().box_at(feet), Vec3(cells * run.testbed.cell()));
  std::optional<Cell> found;
  const Vec3 middle = run.world.in_cells(feet) - 0.5;
  audit::for_each_block(
      run.world, cells_touching(run.world, around), [&](const Cell& at, const BlockType& type) {
        if (type.climbable &&
            (!found || glm::distance(Vec3(at), middle) < glm::distance(Vec3(*found), middle))) {
          found = at;
        }
      });
  return found;
}

/// Whether a ladder lies within three steps of the body, from cell to cell through their faces.
/// That is further than any game lets an arm reach.
bool can_reach_ladder(const PlayedRun& run, const Vec3& feet) {
  const World& world = run.world;
  const Body body = run.testbed.body();
  const double inset = std::min(run.testbed.touch(), body.width() / 2);
  std::vector<Cell> front;
  for_each_cell(
      cells_touching(world, grown(body.box_at(feet), -Vec3(inset, run.testbed.touch(), inset))),
      [&](const Cell& cell) { front.push_back(cell); });
  std::set<Cell, CellOrder> seen(front.begin(), front.end());
  for (int steps = 0; steps <= 3; ++steps) {
    for (const Cell& cell : std::exchange(front, {})) {
      const BlockType& type = world.types()[world.block_at(cell)];
      if (type.climbable) {
        return true;
      }
      for (int side = 0; side < 6 && !(type.kind == BlockKind::solid && is_whole_cube(type));
           ++side) {
        const Cell next = cell + along(side / 2, side % 2 == 0 ? 1 : -1);
        if (seen.insert(next).second) {
          front.push_back(next);
        }
      }
    }
  }
  return false;
}

}  // namespace

Finding check_ladders(const PlayedRun& run) {
  const std::vector<Vec3>& path = run.recording.path;
  if (!run.world.may_have(Trait::climbable) || run.recording.inputs.empty()) {
    return {};
  }
  Draft draft = run.testbed.scene({}, {}, run.recording.inputs);
  draft.world = without_climbing(run);
  draft.spawn = run.spawn;
  const std::vector<Vec3> other = run.testbed.play(draft).path;
  const auto parting =
      static_cast<std::size_t>(std::ranges::mismatch(path, other).in1 - path.begin());
  const std::span<const Vec3> alike = std::span(path).first(parting);
  if (parting < std::min(path.size(), other.size())) {
    // What a ladder did to the player may show only a moment later.
    const auto moment = static_cast<std::size_t>(run.testbed.hold(0.5).ticks);
    const auto lately = std::span(path).first(parting + 1).last(std::min(moment + 1, parting + 1));
    const auto ladder = ladder_within(run, alike.back(), 2.5);
    // Within a long move, the body may have been anywhere.
    const auto is_long = [&](const Vec3& from, const Vec3& to) {
      return largest_magnitude(to - from) > 2.5 * run.testbed.cell();
    };
    if (ladder && std::ranges::adjacent_find(lately, is_long) == lately.end() &&
        std::ranges::none_of(lately,
                             [&](const Vec3& feet) { return can_reach_ladder(run, feet); })) {
      Finding finding =
          violated(Invariant::no_climb_through_wall, parting, "",
                   fmt::format("the walled-off ladder in {} takes the player to {}, and not to {}",
                               describe(*ladder), rounded(path[parting]), rounded(other[parting])));
      finding.violation->landmarks = {
          box_landmark("walled-off ladder", run.world.place_box(*ladder, whole_cell))};
      return finding;
    }
  }
  const auto is_behind_a_wall = [&](const Vec3& feet) {
    return ladder_within(run, feet, 1.1) && !can_reach_ladder(run, feet);
  };
  return {std::ranges::any_of(alike, is_behind_a_wall) && climbs_ladders(run.testbed)};
}

}  // namespace voxstep::behaviour
