#include "support/engines.hpp"

#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/solve/solve.hpp"
#include "voxstep/sweep/sweep.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep::test {
namespace {

struct HighJumper final : Variation<HighJumper> {
  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    Rules changed = rules;
    changed.jump_velocity *= 2;
    voxstep::step(player, input, changed, world, listener);
  }
};

/// The top of a pillar beside the spawn.
Scenario pillar(int height) {
  return parse_scenario(
      standing, {"tick_rate=20", R"(world.blocks=[{"from": [-2, 0, -5], "to": [2, )" +
                                     std::to_string(height - 1) + R"(, -2], "block": "stone"}])"});
}

bool solves_and_replays(const Engine& engine, int height, Ticks budget) {
  Scenario scenario = pillar(height);
  const Goal top{{Vec3(-1, height, -4), Vec3(1, height, -2)}, 0.01};
  Workers workers(2);
  const Solution solution =
      solve(scenario, {.request = {.goal = top, .budget = budget}, .engine = &engine}, workers,
            [](const Solution&) {});
  if (!solution.inputs) {
    return false;
  }
  scenario.script = script_of(*solution.inputs);
  EXPECT_LE(distance_to(top, run_scenario(scenario, engine).last.position), top.radius);
  return true;
}

TEST(AnyEngine, SolveSearchesWithTheEnginesOwnMoves) {
  EXPECT_FALSE(solves_and_replays(built_in_engine(), 3, 30'000));
  EXPECT_TRUE(solves_and_replays(EngineOf<HighJumper>(), 3, 30'000));
}

TEST(AnyEngine, SolveForksAController) {
  if (std::system("command -v python3 >/dev/null") != 0) {
    GTEST_SKIP() << "python3 is not installed";
  }
  const auto controller = controller_kind().make(
      {"python3 " + shell_word(project_path("tools/controllers/walker.py").generic_string())});
  EXPECT_TRUE(solves_and_replays(*controller, 1, 20'000));
}

TEST(AnyEngine, SweepMeasuresTheEnginesOwnMoves) {
  const TempFolder folder;
  folder.write("jump.json", standing);
  const ScenarioFile file =
      open_scenario(folder.path() / "jump.json", {R"(inputs=[{"ticks": 60, "hold": "jump"}])"});
  Sources sources;
  Matrix grid;
  add_varied("physics.gravity=20,30", sources, grid);
  const auto apexes = [&](const Engine& engine) {
    const auto apex = static_cast<std::size_t>(std::ranges::find(sweep_measures, "apex") -
                                               sweep_measures.begin());
    Workers workers(1);
    return run_sweep(file, grid, {.measure = apex, .engine = &engine}, workers,
                     [](std::string_view, std::uint64_t) {})
        .measures;
  };
  const std::vector<double> usual = apexes(built_in_engine());
  const std::vector<double> high = apexes(EngineOf<HighJumper>());
  ASSERT_EQ(high.size(), 2);
  EXPECT_NEAR(high[0] / usual[0], 4, 0.3);
  EXPECT_NEAR(high[1] / usual[1], 4, 0.3);
}

}  // namespace

}  // namespace voxstep::test
