#include <string>

#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

// A check that could not decide, or that checked nothing, never passes.

namespace voxstep::test {
namespace {

class Verdicts : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    output(R"(cp "$PROJECT"/tests/harness/verdicts/* .)");
  }

  static std::string expecting(const std::string& entry) {
    return " walk.json --set 'expect=[" + entry + "]'";
  }
};

TEST_F(Verdicts, ATraceOfOnlyTimesIsRefusedByItsColumns) {
  for (const std::string command : {"test time-only.json", "run time-only.json",
                                    "check time-only.json", "diff walk.json time-only.csv"}) {
    EXPECT_TRUE(mentions(output("voxstep " + command, 2), "PlayerX, PlayerY, PlayerZ")) << command;
  }
  output("voxstep info time-only.json");
}

TEST_F(Verdicts, RowsWithNoValuesDoNotStandInForTheEnd) {
  for (const std::string rows :
       {"tick,y\n0,0\n1,0\n2,\n", "tick,time,y\n0,0,0\n1,0.0166666667,0\n2,0.0333333333,\n"}) {
    folder.write("time-only.csv", rows);
    EXPECT_TRUE(mentions(output("voxstep run time-only.json", 1), "to end at tick 1"));
    output("voxstep diff walk.json time-only.csv --set inputs.0.ticks=2 --tolerance 1e-6", 1);
  }
}

TEST_F(Verdicts, AReportNamesWhatOfATraceWasNotCompared) {
  folder.write("time-only.csv", "tick,x,y,PlayerZ\n0,0.5,0,9\n1,,0,9\n2,,0,9\n");
  const std::string text = output("voxstep test time-only.json");
  EXPECT_TRUE(mentions(text, "not recognised: PlayerZ"));
  EXPECT_TRUE(mentions(text, "x after tick 0"));
}

TEST_F(Verdicts, NoOutputReplacesTheTraceThatARunIsCheckedAgainst) {
  output("voxstep run walk.json --out base && ln -s base link");
  const std::string trace = file("base/trajectory.csv");
  for (const std::string command :
       {"run own-trace.json --out base", "run own-trace.json --out link/",
        "sweep own-trace.json --vary player.yaw=0,1 --out base/trajectory.csv"}) {
    EXPECT_TRUE(mentions(output("voxstep " + command, 2), "would replace"));
  }
  EXPECT_EQ(file("base/trajectory.csv"), trace);
  output("voxstep run own-trace.json --out other", 1);
}

TEST_F(Verdicts, AnExpectationThatCannotFailIsRefused) {
  for (const std::string entry :
       {R"({"event": "land", "speed": {"max": -6}, "count": 0})",
        R"({"event": "crack", "stage": 10, "count": 0})",
        R"({"event": "wall_hit", "normal": [2, 0, 0], "count": 0})",
        R"({"event": "wall_hit", "normal": [null, 1, null], "count": {"max": 3}})",
        R"({"event": "damage", "amount": -1, "count": 0})",
        R"({"event": "break_refused", "reason": "occupied", "count": 0})",
        R"({"event": "jump", "tick": 0, "count": 0})",
        R"({"event": "mode_change", "from": "walk", "to": "walk", "count": 0})",
        R"({"when": "always", "speed": {"min": 0}})"}) {
    EXPECT_TRUE(mentions(output("voxstep run" + expecting(entry), 2), "cannot fail")) << entry;
  }
  for (const std::string entry : {R"({"event": "land", "speed": {"max": 0}, "count": 0})",
                                  R"({"event": "crack", "stage": 9, "count": 0})",
                                  R"({"event": "wall_hit", "normal": [null, 0, -1], "count": 0})",
                                  R"({"speed": {"min": 0}, "y": 0})"}) {
    output("voxstep run" + expecting(entry));
  }
}

TEST_F(Verdicts, SuchAFileStillOpensForCommandsThatGiveNoVerdict) {
  output(
      "voxstep info land-sign.json && voxstep plot land-sign.json --out a.svg && voxstep replay "
      "land-sign.json --out a.html");
  output("voxstep test land-sign.json", 2);
  output("voxstep sweep land-sign.json --vary player.yaw=0,1", 2);
}

TEST_F(Verdicts, ADiffSaysThatRowsWithNoValuesAreLacking) {
  folder.write("blank.csv", "tick,y\n0,0\n1,\n2,\n");
  EXPECT_TRUE(mentions(output("voxstep diff walk.json blank.csv", 1), "tick 1, which one lacks"));
}

TEST_F(Verdicts, ASweepRefusesATestOfAController) {
  EXPECT_TRUE(
      mentions(output("voxstep sweep walk.json --vary player.yaw=0,1 --set needs=controller", 2),
               "needs=null"));
}

TEST_F(Verdicts, InvariantsThatNoMoveTestedAreNotAPass) {
  const std::string command = "voxstep test" + expecting(R"({"invariants": "no_snag"})");
  EXPECT_EQ(report(command).at("counts").at("passed"), 1);
  EXPECT_EQ(report(command + " --set physics.collider=column").at("counts").at("unchecked"), 1);
}

TEST_F(Verdicts, ARunThatMissesItsPlaceIsUndecided) {
  const std::string command =
      "voxstep test" + expecting(R"({"invariants": "all", "reaches": [0, -1, -4, 1, 1, -3]})");
  output(command);
  EXPECT_EQ(report(command + " --set physics.walk_speed=1", 1).at("counts").at("undecided"), 1);
  EXPECT_TRUE(mentions(output(command + " --set physics.walk_speed=1 --junit -", 1),
                       R"(<failure message="undecided: )"));
}

TEST_F(Verdicts, TiesAndADipThroughAPitAreNoFaultsOfOurPlayer) {
  EXPECT_EQ(
      report("voxstep test own-shifted-*.json own-through-pit.json").at("counts").at("passed"), 4);
}

TEST_F(Verdicts, BehaviourIsNotComparedWhereTheComparisonIsUnfair) {
  const auto result = report("voxstep test own-rates-* own-falls-* own-ladder-* own-turned-*");
  EXPECT_EQ(result.at("counts").at("passed"), 11);
}

TEST_F(Verdicts, WaterUpToTheMiddleOfTheBodyIsWadedAtEveryHeight) {
  std::string origins = "[0, -40, 0]";
  for (int height = -39; height <= 40; ++height) {
    origins += ", [0, " + std::to_string(height) + ", 0]";
  }
  EXPECT_EQ(
      report(R"(voxstep test half-deep-water.json --set 'matrix={"origin": [)" + origins + "]}'")
          .at("counts")
          .at("passed"),
      81);
}

TEST_F(Verdicts, AReportNamesTheChecksThatAreLeftToOtherCommands) {
  const std::string text = output(
      R"(voxstep test walk.json --update >.log; voxstep run walk.json --set 'snapshots=[{"verify": true}]')");
  EXPECT_TRUE(mentions(text, "not checked: its golden"));
  EXPECT_TRUE(mentions(text, "not checked: its snapshots"));
}

TEST_F(Verdicts, AControllersFailureFromBeforeNeedsIsKnownByItsName) {
  const std::string old =
      "voxstep test walk.json --set name=never_inside-controller-wall --set 'description=Shrunk "
      "from case 1'";
  EXPECT_EQ(report(old, 1).at("counts").at("undecided"), 1);
  output(old + " --set needs=null");
  output("voxstep run walk.json --set needs=controller", 1);
}

TEST_F(Verdicts, AKnownFailureIsAcceptedUntilItStopsFailing) {
  const std::string known = "voxstep test walk.json --set 'known_failure=a <bug>' ";
  EXPECT_TRUE(mentions(output(known, 1), "no longer fails"));
  const auto counts = report(known + R"(--set 'matrix={"expect.0.y": [0, 7]}')").at("counts");
  EXPECT_EQ(counts.at("known"), 1);
  EXPECT_EQ(counts.at("passed"), 1);
  EXPECT_TRUE(mentions(output(known + "--set expect.0.y=7 --junit -"),
                       R"(<skipped message="known failure: a &lt;bug&gt;">)"));
  output(known + "--set needs=controller", 1);
  EXPECT_TRUE(mentions(output("voxstep test walk.json --set known_failure=true", 2), "the reason"));
}

TEST_F(Verdicts, JUnitHasATrueClassNameAndTimesIfAsked) {
  const std::string plain =
      output("mkdir -p v1.2/pits; cp walk.json v1.2/pits/a.b.json; voxstep test ./v1.2 --junit -");
  EXPECT_TRUE(mentions(plain, R"(classname="v1_2.pits.a_b")"));
  EXPECT_FALSE(mentions(plain, " time="));
  EXPECT_TRUE(mentions(output("voxstep test v1.2 --junit - --times"), R"(a.b.json" time=")"));
}

}  // namespace
}  // namespace voxstep::test
