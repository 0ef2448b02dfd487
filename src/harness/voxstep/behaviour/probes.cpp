#include "voxstep/behaviour/probes.hpp"

// The scenes lie at small positive coordinates, where a game is least likely to have other faults.

namespace voxstep::behaviour {

bool guards_edges(const Testbed& testbed) {
  const auto holds_toward = [&](double yaw) {
    Draft draft = testbed.scene(
        {stone(Cell(8), Cell(8))}, {8.5, 9, 8.5},
        {testbed.hold(0.25, {Action::sneak}), testbed.hold(4, {Action::sneak, Action::forward})});
    draft.spawn.yaw = yaw;
    const Recording run = testbed.play(draft);
    const Vec3 travel = run.path.back() - run.path.front();
    const auto half_a_second = static_cast<std::size_t>(testbed.hold(0.5).ticks);
    return !run.ends_in_teleport && run.ticks() > half_a_second &&
           std::abs(travel.y) < testbed.touch() && glm::length(travel) > testbed.touch() &&
           glm::distance(run.path.back(), run.path[run.ticks() - half_a_second]) < testbed.touch();
  };
  return std::ranges::any_of(std::array{0.0, 90.0, 180.0, -90.0}, holds_toward);
}

bool skips_ticks(const Testbed& testbed) {
  const std::vector<Vec3> path =
      testbed.play(testbed.scene({stone(Cell(8), Cell(8))}, {8.5, 64, 8.5}, {testbed.hold(1)}))
          .path;
  const auto falling = std::ranges::find_if(
      path, [&](const Vec3& feet) { return feet.y < path.front().y - testbed.touch(); });
  const auto pause = std::adjacent_find(falling, path.end());
  return pause != path.end() && path.back().y < pause->y;
}

bool places_blocks(const Testbed& testbed) {
  Draft draft = testbed.scene({stone({0, 7, 0}, {16, 7, 16})}, {8.5, 8, 8.5}, {testbed.hold(0.25)});
  for (const double pitch : {-35.0, -45.0, -25.0, -15.0}) {
    draft.inputs.push_back(testbed.hold(0.25, {Action::place_block}));
    draft.inputs.back().look_pitch = pitch;
    draft.inputs.push_back(testbed.hold(0.25));
  }
  // A recording ends at the first edit.
  const Recording run = testbed.play(draft);
  return std::cmp_less(run.ticks(), script_of(draft.inputs).ticks()) && !run.ends_in_teleport;
}

bool climbs_ladders(const Testbed& testbed) {
  Draft draft = testbed.scene(
      {stone({4, 7, 4}, {12, 7, 12}), stone({4, 8, 7}, {12, 24, 7})},
      {8.5, 8, 8.2 + testbed.body().width() / 2 / testbed.cell()},
      {testbed.hold(1, {Action::forward}), testbed.hold(1, {Action::forward, Action::jump})});
  const Recording without = testbed.play(draft);
  draft.blocks.push_back({{{8, 8, 8}, {8, 24, 8}}, built_in_block("ladder")});
  return testbed.play(draft).path != without.path;
}

bool is_hurt_by_falls(const Testbed& testbed) {
  return std::ranges::any_of(std::array{6, 12, 40}, [&](int height) {
    return plain_drop_damage(testbed, Cell(8), (8 + height) * testbed.cell(), 5).value_or(0) > 0;
  });
}

std::optional<double> plain_drop_damage(const Testbed& testbed, const Cell& landing, double start_y,
                                        double seconds) {
  Draft draft = testbed.scene({stone(landing - Cell(1, 8, 1), landing + Cell(1, -1, 1))},
                              Vec3(landing) + 0.5, {testbed.hold(seconds)});
  draft.spawn.position.y = start_y;
  const Recording run = testbed.play(draft);
  if (run.ends_in_teleport || std::ranges::min(run.health) <= 0) {
    return std::numeric_limits<double>::infinity();
  }
  if (std::abs(run.path.back().y - landing.y * testbed.cell()) > testbed.touch()) {
    return std::nullopt;
  }
  double damage = 0;
  for (std::size_t tick = 1; tick <= run.ticks(); ++tick) {
    damage += std::max(0.0, run.health[tick - 1] - run.health[tick]);
  }
  return damage;
}

}  // namespace voxstep::behaviour
