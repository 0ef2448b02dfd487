#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep::test {
namespace {

using Sweeps = Shell;

TEST_F(Sweeps, TheJumpWindowIsAsWorkedOutByHand) {
  // At 6 units a second and 60 Hz, a tick is 0.1. The body leaves the near edge once z < -0.3 and
  // reaches the far one once z < -3.7. A jump of 6.2 under gravity 20 is at height
  // n/60 * (6.2 - (n + 1)/6) after n ticks, so it is first below the tops on tick 37, and the axis
  // collider has by then made that tick's move along Z. From z = 2.05, jumping after k ticks:
  //   there is ground to jump from if 2.05 - 0.1 k > -0.3, so k <= 23;
  //   the far side is reached if 2.05 - 0.1 (k + 37) < -3.7, so k >= 21.
  folder.write(
      "gap.json",
      R"({"physics": {"collider": "axis", "walk_speed": 6, "jump_velocity": 6.2, "coyote_time": 0},
      "world": {"blocks": [{"from": [0, -1, 0], "to": [0, -1, 3], "block": "stone"}, {"from": [0, -1, -30], "to": [0, -1, -5], "block": "stone"}]},
      "player": {"position": [0.5, 0, 2.05]}, "inputs": [{"ticks": 1, "hold": "W"}, {"ticks": 1, "hold": ["W", "jump"]}, {"ticks": 60, "hold": "W"}],
      "expect": [{"y": 0, "z": {"max": -4}}]})");
  EXPECT_TRUE(mentions(output("voxstep sweep gap.json --vary inputs.0.ticks=10:30:1 --out s.csv"),
                       "passes for inputs.0.ticks 21 to 23: a 3-tick window\n"));
  const Row row = parse_csv(file("s.csv")).at(12);
  EXPECT_EQ(row.at("inputs.0.ticks"), "22");
  EXPECT_EQ(row.at("passed"), "1");
  EXPECT_NEAR(std::stod(row.at("apex")), 18 / 60.0 * (6.2 - 19 / 6.0), 1e-9);
  EXPECT_NEAR(std::stod(row.at("air_time")), 36 / 60.0, 1e-9);
}

TEST_F(Sweeps, RangesIncludeTheirEndAndStayDecimal) {
  const auto values = [&](const std::string& range) {
    return output("voxstep sweep a.json --vary player.yaw=" + range +
                  " --out - 2>/dev/null | tail -n +2 | cut -d, -f1 | xargs");
  };
  EXPECT_EQ(values("-0.3:0.3:0.1"), "-0.3 -0.2 -0.1 0 0.1 0.2 0.3\n");
  EXPECT_EQ(values("3:1"), "3 2 1\n");
  EXPECT_EQ(values("0:1:0.4"), "0 0.4 0.8\n");
  EXPECT_EQ(values("5,1"), "5 1\n");
}

TEST_F(Sweeps, RowsAreThoseOfSingleRunsWhateverTheWorkersOrShards) {
  // The tour breaks and places blocks, and one axis changes its world.
  const std::string sweep =
      R"(voxstep sweep "$PROJECT/scenarios/tour.json" --set record=[] --vary physics.gravity=19:21 world.blocks.5.block=wood,sand --vary preset=standard,walker)";
  output(sweep + " --jobs 1 --out one.csv; " + sweep + " --jobs 3 --out three.csv");
  EXPECT_EQ(file("one.csv"), file("three.csv"));
  for (const Row& row : parse_csv(file("one.csv"))) {
    const Scenario alone =
        load_scenario(project_path("scenarios/tour.json"),
                      {"physics.gravity=" + row.at("physics.gravity"), "preset=" + row.at("preset"),
                       "world.blocks.5.block=" + row.at("world.blocks.5.block")});
    EXPECT_EQ(row.at("hash"), fmt::format("{:016x}", run_scenario(alone).hash));
  }
  output(sweep + " --shard 1/2 --out a.csv; " + sweep + " --shard 2/2 --out b.csv");
  EXPECT_EQ(output("sort -u a.csv b.csv"), output("sort one.csv"));
}

TEST_F(Sweeps, AnInvalidVariantHasARowAndAWrongPathIsAnError) {
  EXPECT_EQ(report("voxstep sweep a.json --vary player.position.1=-1:1 --out s.csv")["invalid"], 1);
  EXPECT_TRUE(mentions(file("s.csv"), "the spawn is inside a solid"));
  EXPECT_TRUE(mentions(output("voxstep sweep a.json --vary physics.gravty=1:99999 --out t.csv", 2),
                       "did you mean"));
  EXPECT_FALSE(fs::exists(folder.path() / "t.csv"));
  for (const std::string range : {"1:9:0", "1:9:-1", "1:x", "", "0:1e9", "1:2:3:4"}) {
    output("voxstep sweep a.json --vary player.yaw=" + range, 2);
  }
}

TEST_F(Sweeps, NoVariableUndoesAnotherAndNoRangeHidesAGap) {
  EXPECT_TRUE(mentions(
      output("voxstep sweep a.json --vary inputs.0.ticks=1:9 --vary inputs.0.seconds=1,2", 2),
      "would undo"));
  EXPECT_TRUE(
      mentions(output("voxstep sweep a.json --vary physics.gravity=1:9 --vary 'physics={},{}'", 2),
               "would undo"));
  EXPECT_TRUE(mentions(output("voxstep sweep a.json --vary inputs.0.ticks=12,34,1,20"),
                       "inputs.0.ticks 12, 34\n"));
}

TEST_F(Sweeps, NoOutputReplacesAnInput) {
  const std::string before = file("a.json");
  for (const std::string command :
       {"sweep a.json --vary player.yaw=1:2 --out", "solve a.json --goal 0,0,0 --out",
        "plot a.json --out", "replay a.json --out", "snapshot a.json --out",
        "test a.json --junit"}) {
    output("voxstep " + command + " ./a.json", 2);
  }
  EXPECT_EQ(file("a.json"), before);
}

class Solutions : public Shell {
 protected:
  /// Solves into another folder, and plays what was written.
  nlohmann::json solved(const std::string& world, const std::string& from, const Vec3& goal,
                        const std::string& options = "") const {
    shell("cp \"$PROJECT\"/scenarios/courses/*.world.json .");
    output(
        fmt::format("voxstep solve a.json --set 'world={}' --set player.position={} --goal "
                    "{},{},{} --out in/s.json {}",
                    world, from, goal.x, goal.y, goal.z, options));
    auto summary = report("voxstep run in/s.json");
    const auto& end = summary["final"]["position"];
    EXPECT_LE(
        glm::distance(Vec3(end[0].get<double>(), end[1].get<double>(), end[2].get<double>()), goal),
        0.5);
    EXPECT_EQ(summary["expectations"], 1);
    return summary;
  }

  const std::string ledge =
      R"({"floor_y": 0, "blocks": [{"from": [-5, 0, -15], "to": [5, 2, -5], "block": "stone"}]})";
};

TEST_F(Solutions, CrossJumpsAMazeAndWater) {
  for (const std::string preset : {"standard", "inertial"}) {
    EXPECT_GE(solved("parkour.world.json", "0.5,0,0.5", {19.5, 3, -5.5},
                     "--set preset=" + preset)["events"]["jump"],
              5);
  }
  EXPECT_GE(solved("maze.world.json", "7.5,0,7.5", {9.5, 0, 7.5})["distance"], 60);
  EXPECT_GE(solved("dive.world.json", "0.5,0,0.5", {0.5, 0, -17.5})["events"]["water_enter"], 1);
}

TEST_F(Solutions, GoTheLongWayRoundAcrossOpenGround) {
  const std::string yard =
      R"({"floor_y": 0, "blocks": [{"from": [-15, 0, -45], "to": [15, 3, -5], "block": "stone"},
      {"from": [-14, 0, -44], "to": [14, 3, -6], "block": "air"}, {"from": [0, 0, -45], "to": [0, 1, -45], "block": "air"}]})";
  EXPECT_GE(solved(yard, "0.5,0,0.5", {0.5, 0, -9})["distance"], 100);
}

TEST_F(Solutions, DoNotDependOnTheWorkers) {
  solved("parkour.world.json", "0.5,0,0.5", {19.5, 3, -5.5}, "--jobs 1");
  const std::string alone = file("in/s.json");
  solved("parkour.world.json", "0.5,0,0.5", {19.5, 3, -5.5}, "--jobs 3");
  EXPECT_EQ(file("in/s.json"), alone);
}

TEST_F(Solutions, ALedgeOfThreeIsNotFoundWithoutMoreActions) {
  const std::string solve = "voxstep solve a.json --set 'world=" + ledge +
                            "' --goal 0.5,3,-9 --budget 300000 --out none.json";
  EXPECT_TRUE(mentions(output(solve, 1), "not found within this budget"));
  EXPECT_NEAR(report(solve, 1)["closest"]["position"][1].get<double>(), 1.254, 0.01);
  EXPECT_FALSE(fs::exists(folder.path() / "none.json"));
  EXPECT_GE(solved(ledge, "0.5,0,0.5", {0.5, 3, -9}, "--allow +fly")["events"]["mode_change"], 1);
  EXPECT_GE(solved(ledge, "0.5,0,0.5", {0.5, 3, -9}, "--allow +place")["events"]["place"], 1);
  EXPECT_GE(solved(ledge, "0.5,0,0.5", {0.5, 0, -6.5}, "--allow +break")["events"]["break"], 2);
}

TEST_F(Solutions, KeepToWhatIsAllowedAndToABox) {
  output("voxstep solve a.json --goal 0.5,0,-10 --allow no-jump,no-sprint --budget 100000", 1);
  output(
      "voxstep solve a.json --goal 3,-1,-12,4,1,-10 --allow no-turn --out box.json && voxstep run "
      "box.json");
  EXPECT_FALSE(mentions(file("box.json"), "look"));
  EXPECT_EQ(report("voxstep solve a.json --goal 0.5,0,0.5")["ticks"], 0);
}

}  // namespace
}  // namespace voxstep::test
