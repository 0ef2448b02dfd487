
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class Diff : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    output("voxstep run a.json --out a && voxstep run a.json --set physics.gravity=20.5 --out b");
  }
};

TEST_F(Diff, ARunAgreesWithItselfInEveryForm) {
  for (const char* pair : {"a/trajectory.csv a/trajectory.csv", "a a.json", "a.json a.json",
                           "- a <a.json", "a.json - <a/trajectory.csv"}) {
    const auto result = report(std::string("voxstep diff ") + pair);
    EXPECT_TRUE(result.at("first_tick").is_null());
    EXPECT_EQ(result.at("ticks_compared"), 92);
  }
}

TEST_F(Diff, ReportsTheFirstTickItsNeighboursAndTheLargestError) {
  const auto result = report("voxstep diff a b --columns position", 1);
  EXPECT_EQ(result.at("first_tick"), 31);
  EXPECT_EQ(result.at("differing"), nlohmann::json::array({"y"}));
  EXPECT_EQ(result.at("rows").front().at("tick"), 29);
  EXPECT_EQ(result.at("rows").back().at("tick"), 33);
  // Half a unit of gravity over 41 ticks of flight.
  EXPECT_NEAR(result.at("largest").at("error").get<double>(), 0.5 * 41 * 42 / 2 / 3600, 1e-12);
  EXPECT_TRUE(mentions(output("voxstep diff a b", 1),
                       "  >    31  0.11527777777777778  0.11513888888888889"));
  output("voxstep diff a.json b --set physics.gravity=20.5");
}

TEST_F(Diff, ToleranceMovesTheFirstTickAndNeverExcusesAFlag) {
  EXPECT_EQ(report("voxstep diff a b --columns y --tolerance 0.01", 1).at("first_tick"), 42);
  EXPECT_EQ(report("voxstep diff a b --tolerance 100", 1).at("differing"),
            nlohmann::json::array({"on_ground"}));
  output("voxstep diff a b --tolerance 0.2 --tolerance velocity=8 --ignore on_ground");
  output("voxstep diff a b --ticks :30");
}

TEST_F(Diff, ARunThatEndsEarlyDiffersButASampledOneDoesNot) {
  EXPECT_EQ(report("head -n 51 a/trajectory.csv | voxstep diff a -", 1).at("first_tick"), 50);
  EXPECT_EQ(report("head -n 51 a/trajectory.csv | voxstep diff - a.json", 1).at("first_tick"), 50);
  output("head -n 51 a/trajectory.csv | voxstep diff a - --ticks 0:49");
  EXPECT_EQ(report("awk 'NR == 1 || NR % 20 == 2' a/trajectory.csv | voxstep diff a -")
                .at("ticks_compared"),
            5);
}

TEST_F(Diff, NotANumberIsADifference) {
  folder.write("nan.csv", "tick,y\n0,0\n1,NaN\n2,0\n");
  EXPECT_EQ(report("voxstep diff nan.csv a --tolerance 1e9", 1).at("first_tick"), 1);
}

TEST_F(Diff, WhatIsNotFiniteAgreesWithNothing) {
  for (const std::string value : {"NaN", "Infinity", "-Infinity"}) {
    folder.write("t.jsonl", "{\"tick\": 0, \"y\": 0}\n{\"tick\": 1, \"y\": " + value + "}\n");
    EXPECT_EQ(report("voxstep diff t.jsonl t.jsonl --tolerance 1e9", 1).at("first_tick"), 1);
    output(
        R"(voxstep run a.json --set 'expect=[{"trace": "t.jsonl", "tolerance": 1e9, "tick": {"max": 1}}]')",
        1);
  }
}

TEST_F(Diff, TellsATraceFromAScenarioWhateverItsOtherKeys) {
  for (const std::string more : {R"("inputs": {"jump": false})", R"("note": "{ \"blocks\"")",
                                 R"("world": "w", "player": 1, "vy": NaN)"}) {
    const std::string row = R"({"tick": 0, "y": 0, )" + more + "}\n";
    for (const std::string& text : {row, row + "{\"tick\": 1, \"y\": 0}\n"}) {
      folder.write("t.json", text);
      output("voxstep diff t.json - --columns y --ticks 0:0 <a/trajectory.csv");
    }
  }
  folder.write("line.json", nlohmann::json::parse(file("a.json")).dump() + "\n// The end.\n");
  EXPECT_EQ(report("voxstep diff line.json a").at("ticks_compared"), 92);
}

TEST_F(Diff, ComparingNothingIsAnError) {
  folder.write("t.csv", "tick,height\n0,0\n");
  folder.write("late.csv", "tick,y\n500,0\n");
  EXPECT_TRUE(mentions(output("voxstep diff t.csv a", 2), "no column in common"));
  EXPECT_TRUE(mentions(output("voxstep diff late.csv a", 2), "no tick in common"));
  EXPECT_TRUE(mentions(output("voxstep diff late.csv a --columns x", 2), "has no column x"));
  EXPECT_TRUE(mentions(output("voxstep diff a b --set tick_rate=20", 2), "all traces"));
  EXPECT_TRUE(mentions(output("voxstep diff a b --tolerance -1", 2), "out of range"));
  EXPECT_TRUE(mentions(output("voxstep diff a /dev/zero", 2), "over the limit"));
}

TEST_F(Diff, AScenarioCanExpectATrace) {
  const auto expecting = [](const std::string& keys) {
    return "voxstep run a.json --set 'expect=[{\"trace\": " + keys + "}]'";
  };
  output(expecting(R"("a/trajectory.csv")"));
  output(expecting(R"("a/trajectory.csv")") +
         " --set placement.turns=1 --set placement.mirror=true --set placement.origin=5,6,7");
  const std::string text =
      output(expecting(R"("b/trajectory.csv", "columns": "y", "tolerance": 0.01)"), 1);
  EXPECT_TRUE(mentions(text, "(within 0.01) at tick 42, from b/trajectory.csv:44"));
  output(expecting(R"("b/trajectory.csv", "tick": {"max": 30})"));
  output(expecting(R"("a/trajectory.csv")") + " --set inputs.2.ticks=59", 1);
  output(expecting(R"("a/trajectory.csv")") + " --set inputs.2.ticks=61", 1);
  EXPECT_TRUE(mentions(output(expecting(R"("a/trajectory.csv", "columns": "mode")"), 2),
                       "no value for mode"));
  EXPECT_TRUE(
      mentions(output(expecting(R"("a/trajectory.csv", "columns": "tick")"), 2), "cannot fail"));
}

}  // namespace

}  // namespace voxstep::test
