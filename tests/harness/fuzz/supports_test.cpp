#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "harness/fuzz/controllers.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

class Supported : public Controllers {
 protected:
  /// Runs survivor.py, with this edit made to it by sed.
  void survive(const std::string& supports, const std::string& edit, int status) const {
    output("sed '" + edit + "' survivor.py >changed.py");
    output("voxstep run hands.json --controller 'python3 changed.py' --supports " + supports,
           status);
  }

  /// The expectation is refused without the word, holds with it, and fails on the changed game.
  void expect_theirs(const std::string& word, const std::string& scene,
                     const std::string& edit) const {
    folder.write("hands.json", R"({"world": {"blocks": [
      {"from": [-4, -1, -4], "to": [4, -1, 4], "block": "stone"}, {"at": [0, 1, -2], "block": "dirt"}]},)" +
                                   scene + "}");
    survive("boxes", "", 2);
    survive(word, "", 0);
    survive(word, edit, 1);
  }

  const std::string at_rest = R"("player": {"position": [0.5, 0, 0.5]}, "inputs": [{"ticks": 2}],)";
  const std::string two_positions = R"({"positions": [[0.5, 0, 0.5], [0.5, 0, 0.5]], )";
};

TEST_F(Supported, TheTargetIsTheirRay) {
  expect_theirs("rays",
                at_rest + R"("expect": [{"target": [0, 1, -2], "target_normal": [0, 0, 1]}])",
                "s/-step \\*/step */");
}

TEST_F(Supported, KeptChunksAreTheirCulling) {
  expect_theirs("culling", at_rest + R"("expect": [{"chunk": [0, 0, -1], "verdict": "kept"}])",
                "s/>= offset/< offset/");
}

TEST_F(Supported, TheEyeIsTheirs) {
  expect_theirs("eyes", at_rest + R"("expect": [{"eye_y": 1.62}])", "s/1.62/1.5/");
}

TEST_F(Supported, EditsAreTheirs) {
  expect_theirs("edits",
                R"("player": {"position": [0.5, 0, 0.5]}, "inputs": [{"ticks": 1, "hold": "break"}],
    "expect": [{"cell": [0, 1, -2], "block": "air"}, {"event": "break", "tick": 1}])",
                "s/0.6, 5.0/0.6, 1.0/");
}

TEST_F(Supported, HealthIsTheirs) {
  expect_theirs("health", R"("player": {"position": [0.5, 8, 0.5]}, "inputs": [{"seconds": 1}],
    "expect": [{"tick": 0, "health": 20}, {"health": 15}, {"event": "damage", "count": 1}])",
                "s/5.0, 3.0/5.0, 9.0/");
}

TEST_F(Supported, ReportedVelocitiesAndGroundFlagsAreTaken) {
  answering(two_positions + R"("velocities": [[0, 0, 0], [1, 2, 3]], "on_ground": [1, false]})", 0,
            R"(--set 'expect=[{"velocity": [1, 2, 3], "on_ground": false}]')");
}

TEST_F(Supported, KeysThatWereNotAskedForAreIgnored) {
  answering(two_positions + R"("health": "full", "eyes": 7, "edits": [3], "hits": 1, "kept": 2})",
            0);
}

TEST_F(Supported, ABadAnswerIsNamed) {
  const auto complaint = [&](const std::string& rest, const std::string& options) {
    return answering(two_positions + rest + "}", 2, options);
  };
  EXPECT_TRUE(
      mentions(complaint(R"("health": [1])", "--supports health"), "1 health value for 2 inputs"));
  EXPECT_TRUE(mentions(complaint(R"("eyes": [1, 2])", "--supports eyes"),
                       "for tick 1, which is not an eye"));
  EXPECT_TRUE(mentions(complaint(R"("on_ground": [1, "yes"])", ""),
                       "for tick 2, which is not true or false"));
  EXPECT_TRUE(mentions(
      complaint(R"("edits": [{"tick": 0, "cell": [0, 0, 0], "solid": true}])", "--supports edits"),
      "not a tick from 1 to 2"));
}

class AnyCommand : public Controllers {};

TEST_F(AnyCommand, SolveCrossesAGapThatRunThenCrosses) {
  output("voxstep solve a.json --goal 0.5,0,-10 --out solved.json" + game(""));
  output("voxstep run solved.json" + game(""));
  output("voxstep run solved.json" + game("deaf"), 1);
}

TEST_F(AnyCommand, SweepFindsTheControllersOwnWindow) {
  const std::string sweep =
      "voxstep sweep a.json --vary inputs.0.ticks=1:60 "
      R"(--set 'expect=[{"z": {"max": -6}, "y": 0}]')";
  EXPECT_GT(report(sweep + game(""))["passed"], 0);
  EXPECT_EQ(report(sweep + game("slow"))["passed"], 0);
}

TEST_F(AnyCommand, PlotComparesTheControllersRuns) {
  output("voxstep run two.json --out own");
  output("voxstep run two.json --out theirs" + game(""));
  EXPECT_FALSE(
      mentions(output("voxstep plot two.json theirs --out -" + game("")), "first differs"));
  EXPECT_TRUE(mentions(output("voxstep plot two.json own --out -" + game("")), "first differs"));
}

TEST_F(AnyCommand, DiffPlotAndReplayPlayTheController) {
  output("voxstep run two.json --out own");
  output("voxstep run two.json --out theirs" + game(""));
  output("voxstep diff two.json theirs" + game(""));
  EXPECT_EQ(report("voxstep diff two.json own" + game(""), 1)["first_tick"], 1);
  for (const std::string command :
       {"plot two.json own --out x.svg", "replay two.json --out x.html"}) {
    output("voxstep " + command + " && mv x.* first");
    output("voxstep " + command + game("") + " && ! cmp -s first x.* && rm x.*");
  }
}

}  // namespace
}  // namespace voxstep::test
