#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "search/levels.hpp"
#include "support/scenarios.hpp"
#include "voxstep/reach/level_judge.hpp"
#include "voxstep/scenario/draft.hpp"

namespace voxstep::test {
namespace {

class Reach : public Yard {
 protected:
  nlohmann::json mapped(const std::string& options = "", int status = 0) const {
    return report("voxstep reach yard.json " + options + quickly, status);
  }
};

TEST_F(Reach, ListsJustTheFloorAndThePitUnderEveryPreset) {
  write_yard(pit);
  const Cells traps{{2, -3, 2}, {3, -3, 2}};
  Cells floor = traps;
  for_each_cell({{-3, 0, -3}, {3, 0, 3}}, [&](const Cell& cell) {
    if (!traps.contains({cell.x, -3, cell.z})) {
      floor.insert({cell.x, 0, cell.z});
    }
  });
  for (const std::string options : {"", "--set preset=inertial", "--set preset=walker",
                                    "--set tick_rate=20", "--allow no-turn"}) {
    const auto map = mapped(options);
    EXPECT_EQ(cells_of(map["reachable"]), floor) << options;
    EXPECT_EQ(cells_of(map["traps"]), traps) << options;
    EXPECT_TRUE(map["falls"].empty());
  }
}

TEST_F(Reach, MarksWhereOneFallsOutAndWhatCostsHealth) {
  write_yard(hole + R"(, {"from": [-3, -5, -3], "to": [-3, -1, -3], "block": "air"})");
  const auto map = mapped("--out plan.svg");
  EXPECT_EQ(cells_of(map["falls"]), (Cells{{4, 0, 2}}));
  EXPECT_EQ(cells_of(map["damage"]), (Cells{{-3, -5, -3}}));
  EXPECT_TRUE(mentions(file("plan.svg"), "trap"));
}

TEST_F(Reach, MarksTheEdgeOfAFallThatKills) {
  write_yard(R"({"from": [2, -40, 2], "to": [4, -7, 4], "block": "stone"},
                {"from": [3, -39, 3], "to": [3, -1, 3], "block": "air"})");
  const auto map = mapped("--compare physics.max_health=1000");
  EXPECT_TRUE(cells_of(map["falls"]).contains({2, 0, 3}));
  EXPECT_FALSE(cells_of(map["falls"]).contains({-3, 0, -3}));
  EXPECT_TRUE(map["traps"].empty());
  EXPECT_TRUE(map["falls_after"].empty());
  EXPECT_EQ(cells_of(map["damage_after"]), (Cells{{3, -39, 3}}));
}

TEST_F(Reach, ALedgeThatTheFeetOverhangIsStillATrap) {
  write_yard(R"({"from": [3, -6, 3], "to": [3, -1, 3], "block": "air"}, )" + hole);
  const auto map = mapped(
      R"(--set 'world.block_types.set_back={"boxes": [[0.2, 0, 0, 1, 1, 1]]}' --out plan.svg )"
      R"(--set 'world.blocks.3={"from": [4, -3, 3], "to": [4, -1, 3], "block": "set_back"}')");
  EXPECT_EQ(cells_of(map["traps"]), (Cells{{3, -3, 3}}));
}

TEST_F(Reach, AnOverhangAlongAWallAddsNoCellToATrap) {
  write_yard(R"({"from": [1, -3, 3], "to": [3, -1, 3], "block": "air"},
                {"from": [3, -6, 3], "to": [3, -4, 3], "block": "air"})");
  EXPECT_EQ(cells_of(mapped()["traps"]), (Cells{{1, -3, 3}, {2, -3, 3}}));
}

TEST_F(Reach, APlayerWhoOnlyFallsMapsNothing) {
  EXPECT_EQ(mapped("--set player.position=60,0,0", 1)["complete"], false);
}

TEST_F(Reach, FindsAFarGoalBetweenItsHeadings) {
  folder.write("moon.json", R"({"physics": {"gravity": 1, "max_health": 99}, "tick_rate": 10,
      "world": {"blocks": [{"at": [0, -1, 0], "block": "stone"},
                           {"from": [39, -1, 7], "to": [41, -1, 9], "block": "stone"}]},
      "player": {"position": [0.5, 0, 0.5]}})");
  // The budget is spent by the first round of jumps, so chance plays no part.
  const auto map = report("voxstep reach moon.json --goal 40.5,0,8.5 --budget 20000", 1);
  EXPECT_EQ(map["goal"]["found"], true);
  EXPECT_TRUE(cells_of(map["reachable"]).contains({40, 0, 8}));
}

TEST_F(Reach, ALadderOrWaterLeadsOutOfAPitUnlessItIsAHazard) {
  for (const std::string block : {"ladder", "lava"}) {
    write_yard(pit + R"(, {"from": [3, -3, 2], "to": [3, -1, 2], "block": ")" + block + R"("})");
    const auto map = mapped();
    EXPECT_TRUE(cells_of(map["reachable"]).contains({2, -3, 2})) << block;
    EXPECT_TRUE(map["traps"].empty()) << block;
  }
  const auto map = mapped("--hazards lava");
  EXPECT_EQ(cells_of(map["traps"]), (Cells{{2, -3, 2}}));
  EXPECT_FALSE(cells_of(map["reachable"]).contains({3, -3, 2}));
}

TEST_F(Reach, AOneWayDropIsNoTrapIfItLeadsToTheGoal) {
  write_yard(pit);
  const auto map = mapped("--goal 3.5,-3,2.5");
  EXPECT_EQ(map["goal"]["found"], true);
  EXPECT_TRUE(map["traps"].empty());
}

TEST_F(Reach, TellsWhatATuningOpensAndCloses) {
  write_yard(
      R"({"at": [3, 0, 3], "block": "stone"}, {"from": [-3, 0, -3], "to": [-3, 1, -3], "block": "stone"})");
  const auto weaker = mapped("--compare physics.gravity=30 --out plan.svg");
  EXPECT_EQ(cells_of(weaker["closed"]), (Cells{{3, 1, 3}}));
  EXPECT_TRUE(weaker["opened"].empty());
  EXPECT_TRUE(mentions(file("plan.svg"), "closed"));
  const auto stronger = mapped(
      "--set physics.step_height=0 --set physics.jump_velocity=5 --compare "
      "physics.jump_velocity=7.25");
  EXPECT_EQ(cells_of(stronger["opened"]), (Cells{{3, 1, 3}}));
  EXPECT_TRUE(stronger["closed"].empty());
}

TEST_F(Reach, AnEndlessFloorIsMappedAsFarAsItsBlocksGo) {
  const auto map = mapped(R"(--set 'world={"floor_y": 0}' --set physics.sprint_speed=4)");
  EXPECT_EQ(map["complete"], true);
  EXPECT_EQ(map["bounds"], nlohmann::json::parse("[-3.5, -4, -3.5, 4.5, 4, 4.5]"));
  EXPECT_EQ(map["reachable"].size(), 81);
}

TEST_F(Reach, AMapThatIsNotWholeSaysSoAndListsNoTraps) {
  write_yard(pit);
  const auto map = report("voxstep reach yard.json --budget 5000", 1);
  EXPECT_EQ(map["complete"], false);
  EXPECT_TRUE(map["traps"].empty());
}

TEST_F(Reach, SavesAWayToACellAndNoneToAnother) {
  write_yard(pit, R"("name": "it needs no inputs")");
  mapped("--to 3,-3,2 --way in/way.json");
  const auto end = report("voxstep run in/way.json")["final"];
  EXPECT_EQ(end["on_ground"], true);
  EXPECT_GE(end["position"][0], 3);
  EXPECT_EQ(end["position"][1], -3);
  output("voxstep reach yard.json --to 0,4,4 --way none.json" + quickly, 1);
  EXPECT_FALSE(fs::exists(folder.path() / "none.json"));
  output("voxstep reach yard.json --to 0,0,0", 2);
  output("voxstep reach yard.json --to 0,0,0 --way yard.json", 2);
}

/// Pillars, holes, slabs, ice, water and ladders on a small island.
Scenario random_level(Rng& rng) {
  std::string blocks = R"([{"from": [-3, -3, -3], "to": [3, -1, 3], "block": "stone"})";
  for (int count = 0; count < 12; ++count) {
    const Cell low = rng.cell_in({{-4, -3, -4}, {4, 2, 4}});
    const Cell high = low + rng.cell_in({{0, 0, 0}, {1, 2, 1}});
    blocks += fmt::format(R"(, {{"from": [{}, {}, {}], "to": [{}, {}, {}], "block": "{}"}})", low.x,
                          low.y, low.z, high.x, high.y, high.z,
                          rng.pick({"stone", "stone", "air", "half", "slick", "water", "ladder"}));
  }
  return parse_scenario(
      R"({"world": {"floor_y": null, "block_types": {"half": {"boxes": [[0, 0, 0, 1, 0.5, 1]]}, "slick": {"friction": 0.1}},
          "blocks": )" +
          blocks + R"(]}, "player": {"position": [0.5, 6, 0.5]}, "inputs": []})",
      {std::string("preset=") + rng.pick({"standard", "walker", "inertial"}),
       fmt::format("tick_rate={}", rng.pick({20, 30, 60})),
       fmt::format("world.cell_size={}", rng.pick({1.0, 1.0, 0.7}))});
}

TEST(ReachProperty, EveryListedCellHasAScenarioThatEndsStandingInIt) {
  Rng rng(1);
  Workers workers(2);
  // The ways are tidied only a little, which is most of the cost.
  struct Hasty final : Engine {
    Hasty() : Engine({.effort = {.tidy_budget = 2000}}) {}
    std::unique_ptr<Character> spawn(const RunSetup& setup) const override {
      return built_in_engine().spawn(setup);
    }
  } const engine;
  std::size_t checked = 0;
  for (int level = 0; level < 12; ++level) {
    const Scenario scenario = random_level(rng);
    const SolveSettings settings{.request = {.budget = 300'000}, .engine = &engine};
    const Survey survey = survey_level(scenario, settings, SurveyAim::whole_level, workers);
    for (const StandingCell& listed : survey.cells) {
      Scenario played = scenario;
      played.script =
          script_of(written_inputs(way_to(listed, survey, scenario, settings).inputs, scenario));
      const Player last = run_scenario(played).last;
      ASSERT_EQ(scenario.world.cell_at(last.position + Vec3(0, 1e-6, 0)), listed.cell) << level;
      ASSERT_TRUE(last.on_ground) << level;
      ASSERT_GT(last.health, 0) << level;
      ++checked;
    }
  }
  EXPECT_GT(checked, 400);
}

using JumpWindows = Shell;

TEST_F(JumpWindows, AreAsWorkedOutByHand) {
  // The gap of Sweeps.TheJumpWindowIsAsWorkedOutByHand, on a path too narrow to gain by a slant.
  folder.write(
      "gap.json",
      R"({"physics": {"collider": "axis", "walk_speed": 6, "jump_velocity": 6.2, "coyote_time": 0},
      "world": {"blocks": [{"from": [0, -1, 0], "to": [0, -1, 3], "block": "stone"}, {"from": [0, -1, -30], "to": [0, -1, -5], "block": "stone"}]},
      "player": {"position": [0.5, 0, 2.05]}})");
  const std::string solve = "voxstep solve gap.json --goal 0.5,0,-8 --allow forward,jump,no-turn";
  const auto found = report(solve);
  ASSERT_EQ(found["jumps"].size(), 1);
  EXPECT_EQ(found["tightest"]["window"], 3);
  // Each tick of coyote time is one more to jump on.
  EXPECT_GT(report(solve + " --set physics.coyote_time=0.1")["tightest"]["window"], 3);
}

TEST_F(JumpWindows, LeaveOutSwimmingAndHaveNoEndAtALedge) {
  shell("cp \"$PROJECT\"/scenarios/courses/dive.world.json .");
  const auto dive =
      report("voxstep solve dive.world.json --set player.position=0.5,0,0.5 --goal 0.5,0,-17.5");
  ASSERT_EQ(dive["jumps"].size(), 1);
  EXPECT_GT(dive["jumps"][0]["window"], 1);
  EXPECT_TRUE(mentions(
      output(
          R"(voxstep solve a.json --set 'world={"floor_y": 0, "blocks": [{"from": [-9, 0, -9], "to": [9, 0, -3], "block": "stone"}]}' --goal 0.5,1,-6)"),
      "a window of 60 ticks or more"));
}

TEST_F(JumpWindows, LeaveOutAHopFromAKeyStillHeldAfterASwim) {
  folder.write("pool.json", R"({"world": {"blocks": [
      {"from": [-1, -5, -12], "to": [1, -1, 1], "block": "stone"},
      {"from": [-1, -3, -7], "to": [1, -1, 1], "block": "water"}]},
      "player": {"position": [0.5, -3, 0.5]}})");
  for (int seed = 0; seed < 6; ++seed) {
    const auto found =
        report(fmt::format("voxstep solve pool.json --goal 0.5,0,-8.5 --seed {}", seed));
    EXPECT_TRUE(found["jumps"].empty()) << found["jumps"];
  }
}

using SolveRequests = Yard;

TEST_F(SolveRequests, TakeViaAvoidAndHazards) {
  const std::string solve = "voxstep solve yard.json --goal -2.5,0,0.5 --budget 200000 ";
  output(solve + "--via 3.5,0,3.5 --via 3.5,0,-2.5 --out way.json");
  EXPECT_GE(report("voxstep run way.json")["distance"], 12);
  output(solve + "--avoid -1,-1,-9,-1,9,9", 1);
  write_yard(R"({"from": [-1, 0, -3], "to": [-1, 3, 3], "block": "lava"})");
  output(solve);
  output(solve + "--hazards lava", 1);
}

}  // namespace
}  // namespace voxstep::test
