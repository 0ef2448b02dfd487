
#include "voxstep/scenario/matrix.hpp"

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep::test {
namespace {

Overrides placed(int turns, bool mirror, const std::string& origin) {
  return {fmt::format("placement.turns={}", turns), fmt::format("placement.mirror={}", mirror),
          "placement.origin=" + origin};
}

TEST(Placement, MirrorsThenTurnsLeftThenMoves) {
  Overrides overrides = placed(1, true, "100,10,-100");
  overrides.insert(overrides.end(),
                   {"world.cell_size=2", "player.position=1,0,3", "player.yaw=30",
                    R"(world.blocks=[{"at": [4, 0, -7], "block": "stairs_east"}])"});
  const Scenario scenario = parse_scenario(standing, overrides);
  EXPECT_EQ(scenario.spawn.position, Vec3(203, 20, -199));
  EXPECT_EQ(scenario.spawn.yaw, 60);
  EXPECT_EQ(scenario.world.floor_y(), 20);
  // East is mirrored to west, and a left turn takes west to south.
  const BlockTypes& types = scenario.world.types();
  EXPECT_EQ(types[scenario.world.block_at({93, 10, -96})].boxes,
            BlockTypes()[types.find("stairs_south").value()].boxes);
}

TEST(Placement, EveryShippedMechanicHoldsWhereverItIsPlaced) {
  std::vector<std::string> files = scenarios_in("scenarios/mechanics");
  std::ranges::copy(scenarios_in("scenarios/worlds"), std::back_inserter(files));
  for (const std::string& file : files) {
    for (int setup = 1; setup < 8; ++setup) {
      // A whole number of chunks away, so that culling sees the same grid.
      const Scenario scenario =
          load_scenario(project_path(file), placed(setup % 4, setup >= 4, "-4096,128,1024"));
      for (const Failure& failure : run_scenario(scenario).failures) {
        ADD_FAILURE() << "setup " << setup << ": " << render(failure);
      }
    }
  }
}

TEST(Placement, AWrongExpectationStillFailsAndInTheFilesCoordinates) {
  Overrides overrides = placed(3, true, "30000000,0,0");
  overrides.emplace_back(R"(expect=[{"x": 0.501}])");
  EXPECT_EQ(run_scenario(parse_scenario(standing, overrides)).failures.at(0).mismatch.actual,
            "x = 0.5 at tick 10");
}

TEST(Matrix, VariantsComeInOrderAndEqualTheSameSettingsByHand) {
  const TempFolder folder;
  const fs::path path = folder.write("a.json", standing);
  const Overrides base{"world={}", "player.position.1=1", "inputs.0.hold=forward"};
  Overrides with_matrix = base;
  with_matrix.emplace_back(
      R"(matrix={"preset": ["walker", "jetpack"], "world.cell_size": [1, 2], "turns": [0, 1]})");
  const ScenarioFile file = open_scenario(path, with_matrix);
  const Matrix& matrix = file.scenario().matrix;
  ASSERT_EQ(matrix.size(), 8);
  EXPECT_EQ(matrix.variant(5).label, "preset=jetpack world.cell_size=1 turns=1");

  Overrides by_hand = base;
  by_hand.emplace_back("preset=jetpack");
  const Scenario sharing_the_world =
      file.with(std::span<const Override>(matrix.variant(5).changes).first(1));
  EXPECT_EQ(sharing_the_world.world.floor_y(), 0);
  EXPECT_EQ(run_scenario(sharing_the_world).hash, run_scenario(load_scenario(path, by_hand)).hash);
  by_hand.emplace_back("placement.turns=1");
  EXPECT_EQ(run_scenario(file.with(matrix.variant(5).changes)).hash,
            run_scenario(load_scenario(path, by_hand)).hash);
}

TEST(Matrix, MistakesAreNamed) {
  const std::string ten = "[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]";
  for (const auto& [setting, message] : std::vector<std::pair<std::string, std::string>>{
           {"matrix.turns=[]", "a list of the values"},
           {"matrix.tick_rate=20,20", "listed twice"},
           {R"(matrix={"turns": [0], "placement.turns": [1]})", "varied twice"},
           {R"(matrix={"golden": [true]})", "cannot vary"},
           {fmt::format(R"(matrix={{"a": {0}, "b": {0}, "c": {0}, "d": {0}, "e": {0}, "f": {0}}})",
                        ten),
            "over the limit of 100000"},
           {"placement.turns=90", "from 0 to 3"}}) {
    EXPECT_TRUE(mentions(error_from([setting = setting] { parse_scenario(standing, {setting}); }),
                         message));
  }
  EXPECT_TRUE(mentions(error_from([] {
                         parse_scenario(standing,
                                        {"placement.origin=1e9,0,0",
                                         R"(world.blocks=[{"at": [5, 0, 0], "block": "sand"}])"});
                       }),
                       "over the limit"));
}

TEST(Workers, DeliverInOrderWhateverTheirNumberAndNesting) {
  for (const std::size_t jobs : {1U, 2U, 9U}) {
    Workers workers(jobs);
    std::vector<std::size_t> sums;
    const auto sum_below = [&](std::size_t count) {
      std::size_t sum = 0;
      workers.in_order(
          count, [](std::size_t index) { return index; },
          [&](std::size_t index) {
            sum = sum * 2 + index;
            return true;
          });
      return sum;
    };
    workers.in_order(100, sum_below, [&](std::size_t sum) {
      sums.push_back(sum);
      return sums.size() < 6;
    });
    EXPECT_EQ(sums, (std::vector<std::size_t>{0, 0, 1, 4, 11, 26}));
    const auto fail_from_three = [](std::size_t index) {
      return index < 3 ? index : throw InputError(Place{}, std::to_string(index));
    };
    EXPECT_TRUE(mentions(error_from([&] {
                           workers.in_order(100, fail_from_three, [](std::size_t) { return true; });
                         }),
                         "error: 3\n"));
  }
}

}  // namespace

}  // namespace voxstep::test
