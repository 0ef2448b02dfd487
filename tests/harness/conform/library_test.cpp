#include <memory>
#include <stdexcept>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "game/game.hpp"
#include "support/files.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

class Library : public testing::Test {
 protected:
  std::string refusal(const harness::Factory& game) const {
    try {
      harness::fuzz(game, options);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
  }

  TempFolder folder;
  harness::Options options{.out = folder.path() / "out", .cases = 100};
};

TEST_F(Library, FuzzChecksAnInvariantOfBehaviourOnlyByName) {
  const harness::Factory faulty = game_of(direct, Fault::keys_add_up);
  EXPECT_TRUE(harness::fuzz(faulty, options).passed);
  options.invariants = {"all", "no_diagonal_gain"};
  EXPECT_TRUE(harness::fuzz(game_of(direct), options).passed);
  const harness::Report report = harness::fuzz(faulty, options);
  EXPECT_FALSE(report.passed);
  EXPECT_EQ(nlohmann::json::parse(report.json)["failures"][0]["invariant"], "no_diagonal_gain");
}

TEST_F(Library, FuzzIsTheSameOnSeveralThreads) {
  const std::string alone = harness::fuzz(game_of(inertial), options).json;
  options.jobs = 3;
  EXPECT_EQ(harness::fuzz(game_of(inertial), options).json, alone);
}

TEST_F(Library, TheCardIsTheSameOnSeveralThreads) {
  const harness::Factory faulty = game_of(direct, Fault::too_tall);
  const harness::Report alone = harness::conform(faulty, options);
  EXPECT_FALSE(alone.passed);
  fs::remove_all(options.out);
  options.jobs = 3;
  EXPECT_EQ(harness::conform(faulty, options).json, alone.json);
}

TEST_F(Library, BadOptionsAreRefused) {
  options.invariants = {"never_insde"};
  EXPECT_TRUE(mentions(refusal(game_of(direct)), "never_inside"));
  options.invariants = {"ray_agrees"};
  EXPECT_TRUE(mentions(refusal(game_of(direct)), "supports rays"));
  options.invariants = {};
  options.set = {"tick_rate=0"};
  EXPECT_TRUE(mentions(refusal(game_of(direct)), "tick_rate"));
}

TEST_F(Library, AFactoryThatMakesNothingIsRefused) {
  EXPECT_TRUE(mentions(refusal([](const harness::Scene&) { return nullptr; }), "null pointer"));
}

TEST_F(Library, RunSteersAPlayerWithMomentumByStickOrByKeys) {
  const fs::path route = folder.write("route.json", R"({
    "world": {"floor_y": 0}, "player": {"position": [0.5, 0, 0.5]},
    "inputs": [{"walk_to": [3.3, 0, -4.1], "seconds": 9}, {"seconds": 1}],
    "expect": [{"position": [3.3, 0, -4.1], "tolerance": 0.05}]})");
  for (const bool digital : {false, true}) {
    options.digital = digital;
    const harness::Report report = harness::run(game_of(inertial), route, options);
    EXPECT_TRUE(report.passed) << report.text;
  }
  EXPECT_TRUE(mentions(harness::run(game_of(direct, Fault::inputs_ignored), route).text,
                       "ran out of time"));
}

TEST_F(Library, RunLeavesTheLevelUndecided) {
  const fs::path level = folder.write("level.json", R"({
    "world": {"floor_y": 0}, "player": {"position": [0.5, 0, 0.5]},
    "inputs": [{"ticks": 9, "hold": "W"}], "expect": [{"y": 0, "tolerance": 0.1}, {"traps": 0}]})");
  const harness::Report report = harness::run(game_of(direct), level);
  EXPECT_FALSE(report.passed);
  EXPECT_TRUE(mentions(report.text, "UNDECIDED"));
}

TEST_F(Library, RunHoldsThePlayerToTheScenario) {
  const fs::path ledge = project_path("docs/example/ledge.json");
  EXPECT_TRUE(harness::run(game_of(direct), ledge).passed);
  const harness::Report report = harness::run(game_of(direct, Fault::inputs_ignored), ledge);
  EXPECT_FALSE(report.passed);
  EXPECT_TRUE(mentions(report.text, "ends on the ledge"));
}

}  // namespace
}  // namespace voxstep::test
