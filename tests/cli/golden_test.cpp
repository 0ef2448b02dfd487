
#include <string>
#include <tuple>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class Goldens : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    folder.write("g/hop.json", hop(""));
  }

  static std::string hop(const std::string& more, int ticks = 50) {
    return fmt::format(R"({{"world": {{"floor_y": 0}}, "player": {{"position": [0.5, 0, 0.5]}}, {}
      "inputs": [{{"ticks": 2}}, {{"ticks": 1, "hold": "jump"}}, {{"ticks": {}, "hold": "forward"}}]}})",
                       more, ticks);
  }
};

TEST_F(Goldens, OnlyUpdateWritesThem) {
  EXPECT_TRUE(mentions(output("voxstep test g"), "checks nothing"));
  EXPECT_EQ(output("ls g"), "hop.json\n");
  EXPECT_TRUE(mentions(output("voxstep test g --update"), "1 golden recorded"));
  const std::string golden = file("g/hop.golden");
  EXPECT_TRUE(golden.starts_with("voxstep golden 1\n"));
  EXPECT_TRUE(mentions(
      golden, "\n3 jump coyote=0 position=0.5,0,0.5\n3 x=0.5 y=0.11527777777777778 z=0.5 "));
  EXPECT_EQ(output("voxstep test g --update"), "ok    g/hop.json\n1 passed, in 1 file\n");
  output("voxstep test g --set physics.gravity=21", 1);
  output("voxstep test g --set physics.gravity=21 --update", 2);
  EXPECT_EQ(file("g/hop.golden"), golden);
}

TEST_F(Goldens, AMismatchNamesTheTickTheFieldsAndTheEvents) {
  output("voxstep test g --update");
  const std::string text = output("voxstep test g --set physics.jump_velocity=6", 1);
  EXPECT_TRUE(
      mentions(text, "g/hop.golden:9:1: failed: the run differs from its golden at tick 3"));
  EXPECT_TRUE(mentions(text, "expected: y = 0.11527777777777778, vy = 6.916666666666667"));
  EXPECT_TRUE(mentions(text, "actual: y = 0.09444444444444444, vy = 5.666666666666667"));
  EXPECT_TRUE(mentions(text, "events that went: land at tick 45"));
  EXPECT_TRUE(mentions(text, "events that came: land at tick 37"));
  EXPECT_TRUE(mentions(output("voxstep test g --set inputs.2.ticks=49", 1), "a run of 53 ticks"));
  EXPECT_TRUE(mentions(output("voxstep test g --set inputs.2.ticks=51", 1), "at tick 54"));
  EXPECT_TRUE(
      mentions(output(R"(voxstep test g --set 'inputs.1.edit=[{"at":[9,9,9],"block":"sand"}]')", 1),
               "came: edit at tick 3"));
}

TEST_F(Goldens, ComparisonIsExactUnlessAToleranceIsGiven) {
  output("voxstep test g --update");
  const std::string nudge = "voxstep test g --set player.position.0=0.5000000000000001";
  output(nudge, 1);
  output(nudge + " --set golden.tolerance=1e-9");
  output("voxstep test g --set golden.tolerance=1e-9 --set player.position.0=0.6", 1);
  EXPECT_TRUE(
      mentions(output("voxstep test g --set golden.tolerance=99 --set inputs.2.hold=W,sprint", 1),
               "sprinting = 1"));
}

TEST_F(Goldens, TuningThatChangesNothingVisibleBreaksNone) {
  for (const char* form : {"", R"("golden": {"every": 10},)"}) {
    folder.write("g/hop.json", hop(form));
    output("voxstep test g --update && voxstep test g --set physics.coyote_time=0.2");
  }
}

TEST_F(Goldens, ALongRunIsThinnedAndItsHashSeesTheTicksBetween) {
  folder.write("g/hop.json", hop("", 25'000));
  output("voxstep test g --update && voxstep test g");
  EXPECT_TRUE(mentions(file("g/hop.golden"), "keeps every=2 "));

  folder.write("g/hop.json", hop(R"("golden": {"every": 50},)"));
  output("voxstep test g --update");
  const std::string glance = " --set inputs.1.look.pitch=5 --set inputs.2.look.pitch=0";
  const std::string text = output("voxstep test g" + glance, 1);
  EXPECT_TRUE(mentions(text, "expected: hash = "));
  EXPECT_TRUE(mentions(text, "any time after tick 0"));
}

TEST_F(Goldens, OneSavedOnWindowsStillMatchesAndIsNotRewritten) {
  output(
      R"(voxstep test g --update && (printf '\357\273\277'; sed 's/$/\r/' g/hop.golden) >x && mv x g/hop.golden)");
  const std::string golden = file("g/hop.golden");
  output("voxstep test g && voxstep test g --update");
  EXPECT_EQ(file("g/hop.golden"), golden);
}

TEST_F(Goldens, ADamagedOneIsNeverGreen) {
  output("voxstep test g --update && cp g/hop.golden whole");
  for (const auto& [edit, status, message] : {std::tuple("$d", 2, "cut short"),
                                              {"d", 2, "cut short"},
                                              {"1d", 2, "not a golden"},
                                              {"9i<<<<<<< HEAD", 2, "merge conflict"},
                                              {"12s/ y=[^ ]*//", 2, "other fields"},
                                              {"12d", 1, "was the golden edited?"},
                                              {"/ land /d", 1, "came: land"},
                                              {"12s/ y=[^ ]*/ y=nan/", 1, "y = nan"},
                                              {"1s/1/2/", 2, "newer voxstep"}}) {
    EXPECT_TRUE(
        mentions(output(fmt::format("sed '{}' whole >g/hop.golden; voxstep test g", edit), status),
                 message));
  }
  output("voxstep test g --update", 2);
  output("echo junk >g/hop.golden; voxstep test g --update && cmp whole g/hop.golden");
}

TEST_F(Goldens, AScenarioCanDemandOneOrRefuseOne) {
  EXPECT_TRUE(mentions(output("voxstep test g --set golden=true", 1), "asks for a golden"));
  output("voxstep test g --update");
  folder.write("g/hop.json", hop(R"("golden": false, "expect": [{"y": 0}],)"));
  EXPECT_TRUE(mentions(output("voxstep test g"), "its golden is unused"));
  EXPECT_EQ(output("rm g/hop.golden; voxstep test g --update >/dev/null; ls g"), "hop.json\n");
}

TEST_F(Goldens, AMatrixHasARunForEachVariant) {
  folder.write("g/hop.json", hop(R"("matrix": {"turns": [0, 1], "tick_rate": [20, 60]},)"));
  output("voxstep test g --update && voxstep test g");
  EXPECT_TRUE(mentions(file("g/hop.golden"), "\nrun turns=1 tick_rate=20\n"));
  EXPECT_EQ(report("voxstep test g --set tick_rate=20").at("counts").at("passed"), 2);
  EXPECT_TRUE(mentions(output("voxstep test g --set tick_rate=30", 1), "does not have this run"));
  folder.write("g/hop.json", hop(R"("matrix": {"turns": [0], "tick_rate": [20, 60]},)"));
  EXPECT_TRUE(mentions(output("voxstep test g", 1), "has runs that the scenario does not"));
}

TEST_F(Goldens, AnyBlockNameSurvivesTheFile) {
  folder.write("g/hop.json",
               R"({"world": {"block_types": {"a b=1,\n%é": {}}}, "player": {"position": [0, 0, 0]},
    "inputs": [{"ticks": 1, "edit": [{"at": [9, 9, 9], "block": "a b=1,\n%é"}]}]})");
  output("voxstep test g --update && voxstep test g");
  EXPECT_TRUE(mentions(file("g/hop.golden"), " block=a%20b=1%2C%0A%25é "));
}

TEST_F(Goldens, AFullDiskLeavesTheOldOne) {
  output("voxstep test g --update");
  const std::string golden = file("g/hop.golden");
  folder.write("g/hop.json", hop("", 500));
  output("ulimit -f 8; voxstep test g --update", 3);
  EXPECT_EQ(file("g/hop.golden"), golden);
  EXPECT_EQ(output("ls g"), "hop.golden\nhop.json\n");
}

}  // namespace

}  // namespace voxstep::test
