#include <cstdlib>
#include <string>

#include <gtest/gtest.h>

#include "search/levels.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

class LevelTests : public Yard {
 protected:
  void expect_of_yard(const std::string& blocks, const std::string& expectation) const {
    write_yard(blocks, R"("expect": [{"budget": 800000, )" + expectation + "}]");
  }

  nlohmann::json result_of(const std::string& options, int status) const {
    return report("voxstep test yard.json " + options, status)["results"][0];
  }

  const std::string no_way_out = R"("cannot_reach": [5, -999, -999, 999, 999, 999])";
};

TEST_F(LevelTests, ACourseSurvivesSmallTuningAndFailsWhereItCannotBeDone) {
  shell("cp \"$PROJECT\"/scenarios/courses/parkour.world.json .");
  folder.write("course.json",
               R"({"world": "parkour.world.json", "player": {"position": [0.5, 0, 0.5]},
      "expect": [{"can_reach": [19.5, 3, -5.5], "budget": 2e6}], "matrix": {"physics.gravity": [20, 21, 40]}})");
  const auto results = report("voxstep test course.json --artefacts out", 1)["results"];
  EXPECT_EQ(results[0]["status"], "passed");
  EXPECT_EQ(results[1]["status"], "passed");
  EXPECT_EQ(results[2]["status"], "failed");
  EXPECT_TRUE(mentions(results[2]["failures"][0]["actual"], "from the goal, at ["));
  EXPECT_TRUE(mentions(file("out/course.3.level-1.svg"), "closest"));
  EXPECT_FALSE(fs::exists(folder.path() / "out/course.3.level-1.json"));
  // Each variant's way is a scenario with that variant's tuning.
  EXPECT_EQ(nlohmann::json::parse(file("out/course.2.level-1.json"))["physics"]["gravity"], 21);
  EXPECT_GE(report("voxstep run out/course.2.level-1.json")["events"]["jump"], 5);
}

TEST_F(LevelTests, ASealedYardHasNoWayOutUntilAHoleIsMade) {
  expect_of_yard("", no_way_out);
  EXPECT_TRUE(mentions(output("voxstep test yard.json"),
                       "ran out of new places to stand, at a resolution of 0.5"));
  for (const std::string& opening :
       {hole, std::string(R"({"from": [4, 1, -3], "to": [4, 2, -3], "block": "air"})")}) {
    expect_of_yard(opening, no_way_out);
    EXPECT_EQ(result_of("--artefacts out", 1)["status"], "failed");
    EXPECT_GE(report("voxstep run out/yard.level-1.json")["final"]["position"][0], 5);
    EXPECT_TRUE(mentions(file("out/yard.level-1.svg"), "<svg"));
  }
  expect_of_yard("", no_way_out);
  output("voxstep test yard.json --artefacts out");
  EXPECT_FALSE(fs::exists(folder.path() / "out/yard.level-1.json"));
}

TEST_F(LevelTests, APitThreeDeepIsTheOnlyTrap) {
  expect_of_yard(pit + R"(, {"at": [-2, -1, -2], "block": "air"})", R"("traps": 0)");
  EXPECT_EQ(result_of("--artefacts out", 1)["failures"][0]["actual"],
            "2 cells: [2, -3, 2] to [3, -3, 2]");
  EXPECT_EQ(report("voxstep run out/yard.level-1.json")["final"]["position"][1], -3);
  output("voxstep test yard.json --set expect.0.traps=2");
  output("voxstep test yard.json --set expect.0.goal=2.5,-3,2.5");
  output("voxstep test yard.json --set expect.0.avoid=2,-3,2,4,-1,3");
  EXPECT_TRUE(mentions(output("voxstep test yard.json --set expect.0.goal=0,9,0", 1),
                       "no way to the goal at all"));
}

TEST_F(LevelTests, RunningOutOfBudgetDecidesNothing) {
  for (const std::string& expectation :
       {no_way_out, std::string(R"("can_reach": [0, 4, 4.5])"), std::string(R"("traps": 0)")}) {
    expect_of_yard("", expectation);
    const auto result = result_of("--set expect.0.budget=5000", 1);
    EXPECT_EQ(result["status"], "undecided");
    EXPECT_TRUE(mentions(result["failures"][0]["actual"], "ran out of budget"));
  }
}

TEST_F(LevelTests, ALevelThatThePlayerCanChangeIsNeverExhausted) {
  expect_of_yard("", R"("cannot_reach": [0, 900, 0], "allow": "+place")");
  EXPECT_EQ(result_of("--set expect.0.budget=20000", 1)["status"], "undecided");
  expect_of_yard("", R"("can_reach": [0, 4, 4.5], "allow": ["+place"])");
  output("voxstep test yard.json --set expect.0.budget=2e7");
}

TEST_F(LevelTests, AGoalThatNoLevelCouldReachIsNoPass) {
  for (const std::string goal :
       {R"([0.5, -3, 0.5])", R"([2, 0, 2], "avoid": [1, -1, 1, 3, 1, 3])"}) {
    expect_of_yard("", R"("cannot_reach": )" + goal);
    EXPECT_EQ(result_of("", 1)["status"], "undecided");
  }
}

TEST_F(LevelTests, ASearchThatCouldNotHaveHitItsGoalIsNoPass) {
  expect_of_yard("", R"("cannot_reach": [1.2345, 0.3456, 2.3456], "within": 0)");
  EXPECT_TRUE(mentions(result_of("", 1)["failures"][0]["actual"], "too small"));
  expect_of_yard("", R"("cannot_reach": [0.5, 0, 0.5])");
  const auto over_the_void = result_of("--set player.position=60,0,0", 1);
  EXPECT_EQ(over_the_void["status"], "undecided");
  EXPECT_TRUE(mentions(over_the_void["failures"][0]["actual"], "nowhere to stand"));
}

TEST_F(LevelTests, AGoalThinnerThanATicksMoveIsReachedByCrossingIt) {
  for (const std::string goal :
       {"[6.123, -99, -99, 6.123, 99, 99]", "[-99, -20.123, -99, 99, -20.123, 99]",
        R"([-99, -20.123, -99, 99, -20.122, 99], "via": [[2.123, 0, -9, 2.123, 9, 9]])"}) {
    expect_of_yard(hole, R"("cannot_reach": )" + goal);
    EXPECT_EQ(result_of("--artefacts out", 1)["status"], "failed") << goal;
    output("voxstep test out/yard.level-1.json");
    expect_of_yard("", R"("cannot_reach": )" + goal);
    EXPECT_EQ(result_of("", 0)["status"], "passed") << goal;
  }
}

TEST_F(LevelTests, FailedAndUndecidedAreCountedApart) {
  write_yard(pit, R"("expect": [{"traps": 0, "budget": 6e5}, {"traps": 0, "budget": 100}])");
  EXPECT_TRUE(
      mentions(output("voxstep run yard.json", 1), "1 of 2 expectations FAILED, and 1 undecided"));
}

TEST_F(LevelTests, AWayPassesItsViaPointsInOrderAndKeepsOutOfWhatItAvoids) {
  expect_of_yard("", R"("can_reach": [-2.5, 0, -2.5], "via": [[-2.5, 0, 2.5], [3.5, 0, -2.5]],
                        "avoid": [[0, -1, -9, 0, 9, -1]])");
  output("voxstep run yard.json --out out; voxstep run out/level-1.json --out way");
  int stage = 0;
  double last_x = 0.5;
  for (const Row& row : parse_csv(file("way/trajectory.csv"))) {
    const Vec3 feet(std::stod(row.at("x")), std::stod(row.at("y")), std::stod(row.at("z")));
    const Vec3 next = stage == 0 ? Vec3(-2.5, 0, 2.5) : Vec3(3.5, 0, -2.5);
    stage += stage < 2 && glm::distance(feet, next) <= 0.5 ? 1 : 0;
    EXPECT_FALSE(std::exchange(last_x, feet.x) * feet.x <= 0 && feet.z <= -1);
  }
  EXPECT_EQ(stage, 2);
  EXPECT_TRUE(mentions(output("voxstep run yard.json --set expect.0.avoid=0,-1,-9,0,9,9", 1),
                       "from via 1"));
}

TEST_F(LevelTests, AWayNeverTouchesAHazard) {
  for (const std::string block : {"lava", "magma"}) {
    expect_of_yard(R"({"from": [-3, -1, -2], "to": [3, -1, -1], "block": ")" + block + R"("})",
                   R"("can_reach": [0.5, 0, -2.7], "hazards": ")" + block + R"(")");
    output("voxstep test yard.json");
    output("voxstep test yard.json --set expect.0.allow=no-jump", 1);
  }
  output("voxstep test yard.json --set expect.0.allow=no-jump --set expect.0.hazards=[]");
}

TEST_F(LevelTests, AHazardIsNamedWithoutItsNamespaceOrProperties) {
  expect_of_yard(pit, R"("can_reach": [0.5, 0, -2.7], "allow": "no-jump")");
  const std::string command =
      R"(voxstep test yard.json --set 'world.block_types={"game:fire[age=1]": {"kind": "prop"}}' )"
      R"(--set 'world.blocks.2={"from": [-3, 0, -1], "to": [3, 0, -1], "block": "game:fire[age=1]"}')";
  output(command);
  output(command + " --set expect.0.hazards=fire", 1);
}

TEST_F(LevelTests, PlacesStayApartAtTheEndOfTheWorld) {
  expect_of_yard(pit, R"("traps": 2)");
  output(R"(voxstep test yard.json --set 'placement={"origin": [900000000, 0, -900000000]}')");
}

TEST_F(LevelTests, ResultsAreTheSameAtAnyJobsAndHoldUnderAPlacement) {
  write_yard(pit + ", " + hole, R"("expect": [{"traps": 0, "budget": 6e5}, {)" + no_way_out + "}]");
  output("voxstep run yard.json --jobs 1 --out one", 1);
  output("voxstep run yard.json --jobs 3 --out three", 1);
  output("sed -i s/three/one/g three/summary.json; diff -r one three");

  const auto placed = report(
      R"(voxstep run yard.json --out placed --set 'placement={"turns": 1, "mirror": true, "origin": [1000, 50, -70]}')",
      1);
  EXPECT_EQ(placed["failures"][0]["actual"], "2 cells: [2, -3, 2] to [3, -3, 2]");
  output("voxstep run placed/level-1.json && voxstep run placed/level-2.json");
}

TEST_F(LevelTests, TheyWorkBesideARunAndInASweep) {
  write_yard("", R"("inputs": [{"ticks": 9, "hold": "W"}],
      "expect": [{"can_reach": [0, 4, 4.5], "budget": 4e5}, {"z": {"max": 0}}])");
  EXPECT_EQ(report("voxstep sweep yard.json --vary physics.jump_velocity=7,14")["passed"], 1);
  EXPECT_TRUE(mentions(output("voxstep run yard.json --set physics.jump_velocity=14"),
                       "2 expectations held"));
}

TEST_F(LevelTests, AControllerIsSearchedByItsOwnMoves) {
  if (std::system("command -v python3 >/dev/null") != 0) {
    GTEST_SKIP() << "python3 is not installed";
  }
  // It has a jump of its own, whatever the scenario says.
  write_yard(R"({"from": [2, 0, 0], "to": [3, 0, 1], "block": "stone"})",
             R"("physics": {"jump_velocity": 1},
                "expect": [{"can_reach": [2, 1, 0, 4, 1, 2], "within": 0.01, "budget": 4e5}])");
  output("voxstep test yard.json --set tick_rate=20", 1);
  output(
      R"(voxstep test yard.json --set tick_rate=20 --controller "python3 '$PROJECT/tools/controllers/walker.py'")");
}

TEST_F(LevelTests, BadRequestsNameTheirPlaceAndCause) {
  for (const auto& [expectation, message] : {
           std::pair(R"("can_reach": [1, 2])", "expect.0.can_reach"),
           {R"("can_reach": [1, 0, 1], "allow": "jmup")", R"(did you mean "jump")"},
           {R"("can_reach": [1, 0, 1], "hazards": "lavva")", R"(did you mean "lava")"},
           {R"("cannot_reach": [3, 0, 3], "avoid": [0, 0, 0, 1, 1, 1])",
            "the spawn is in a place to avoid"},
           {R"("traps": {"min": 0})", "cannot fail"},
           {R"("traps": 0, "via": [[1, 0, 1]])", R"(about a "goal")"},
           {R"("traps": 0, "allow": "+break")", "has no one map"},
       }) {
    expect_of_yard("", expectation);
    const std::string text = output("voxstep run yard.json", 2);
    EXPECT_TRUE(mentions(text, message));
    EXPECT_TRUE(mentions(text, "yard.json:3:"));
  }
  write_yard("", R"("expect": [{"traps": 0}, {"y": 0}])");
  EXPECT_TRUE(mentions(output("voxstep run yard.json", 2), R"("inputs" is missing)"));
}

}  // namespace
}  // namespace voxstep::test
