
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class Controllers : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (shell("command -v python3").status != 0) {
      GTEST_SKIP() << "python3 is not installed";
    }
    output("cp \"$PROJECT\"/tools/controllers/* .");
    folder.write(
        "two.json",
        R"({"world": {"blocks": [{"from": [-4, -1, -4], "to": [4, -1, 4], "block": "dirt"}]}, "tick_rate": 20,
      "player": {"position": [0.5, 0, 0.5]}, "inputs": [{"ticks": 2, "hold": ["W", "Space"]}]})");
  }

  /// What voxstep makes of a controller that gives this answer to everything.
  std::string answering(const std::string& answer, int status) const {
    folder.write("answer", answer + "\n");
    return output("voxstep run two.json --controller 'while read -r line; do cat answer; done'",
                  status);
  }
};

TEST_F(Controllers, TheRequestIsAsTheProtocolSays) {
  shell("voxstep run two.json --controller 'head -n 1 >request'");
  const std::string keys =
      R"({"forward":1,"strafe":0,"jump":true,"sprint":false,"sneak":false,"yaw":0,"pitch":0})";
  EXPECT_EQ(
      file("request"),
      R"({"protocol":1,"dt":0.05,"solids":[[-4,-1,-4,4,-1,4]],"position":[0.5,0,0.5],"inputs":[)" +
          keys + "," + keys + "]}\n");
}

TEST_F(Controllers, MoreThanCubesIsOptIn) {
  const std::string slab =
      R"(voxstep run two.json --set 'world.blocks=[{"at": [3, 0, 0], "block": "slab"}]' --controller 'head -n 1 >request')";
  EXPECT_TRUE(mentions(output(slab, 2), "--supports boxes"));
  shell(slab + " --supports boxes");
  EXPECT_TRUE(mentions(file("request"), R"("solids":[],"boxes":[[3,0,0,4,0.5,1]])"));
  EXPECT_TRUE(mentions(output("voxstep run a.json --controller cat", 2), "only positions"));
  EXPECT_TRUE(mentions(output("voxstep run two.json --set inputs.0.hold=fly --controller cat", 2),
                       "cannot be sent the input of tick 1"));
}

TEST_F(Controllers, CorrectOnesRaiseNoAlarm) {
  const std::string campaign =
      "voxstep fuzz --seed 1 --cases 100 --invariants all,no_snag,rise_has_cause --controller ";
  EXPECT_GT(report(campaign + "'python3 walker.py'").at("exercised").at("wall_hits"), 100);
  if (shell("command -v node").status != 0) {
    GTEST_SKIP() << "node is not installed";
  }
  EXPECT_GT(report(campaign + "'node stepper.js'").at("exercised").at("step_ups"), 0);
}

TEST_F(Controllers, EachBugIsFoundAndBecomesARegressionTest) {
  for (const std::string bug : {"tunnel", "rounding", "negative"}) {
    const auto failure = report(fmt::format("voxstep fuzz --seed 1 --cases 60 --out {0} --timeout "
                                            "90 --controller 'python3 walker.py {0}'",
                                            bug),
                                1)
                             .at("failures")
                             .at(0);
    EXPECT_EQ(failure.at("invariant"), bug == "tunnel" ? "never_through" : "never_inside");
    EXPECT_TRUE(mentions(failure.at("repeat"), " --timeout 90"));
    output(failure.at("repeat"), 1);
    output(fmt::format("voxstep test {0} --controller 'python3 walker.py {0}'", bug), 1);
    output(fmt::format("voxstep test {} --controller 'python3 walker.py'", bug));
  }
}

TEST_F(Controllers, PositionsAreJudgedAndWritten) {
  answering(R"({"positions": [[0.5, -0.00009, 0.5], [0.5, 0, 0.25]], "more": 1})", 0);
  EXPECT_TRUE(mentions(
      output("voxstep run two.json --controller 'while read -r line; do cat answer; done' --out -"),
      "\n2,0.1,0.5,0,0.25,0,"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0.5, -0.00011, 0.5], [0.5, 0, 0.5]]})", 1),
                       "never_inside"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0.5, 0, 0.5], [0.5, -1e300, 0.5]]})", 1),
                       "never_through"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0.5, NaN, 0.5], [null, -Infinity, 0.5]]})", 1),
                       "finite"));
  folder.write(
      "drift.sh",
      R"(while read -r line; do n=$((n + 1)); echo "{\"positions\": [[0, 0, 0], [0, $n, 0]]}"; done)");
  EXPECT_TRUE(mentions(output("voxstep run two.json --controller 'sh drift.sh'", 1), "same_twice"));
}

TEST_F(Controllers, NonsenseIsNamed) {
  EXPECT_TRUE(mentions(answering("loading...", 2), "answered \"loading...\""));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0, 0, 0]]})", 2), "1 position for 2 inputs"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0, 0, 0], [0, 0]]})", 2), "for tick 2"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0, 0, 0], [0, 0, 0]]})"
                                 "\ndone",
                                 2),
                       "more than one line"));
  EXPECT_TRUE(mentions(answering(std::string(100'000, '['), 2), "nested too deeply"));
}

TEST_F(Controllers, ACrashShowsItsStandardError) {
  const std::string text =
      output(R"(voxstep fuzz --seed 4 --controller "printf 'oh\033no' >&2; exit 7")", 2);
  EXPECT_TRUE(mentions(text, "exited with status 7 before it answered, in case 0 of seed 4"));
  EXPECT_TRUE(mentions(text, "\n    oh?no"));
  EXPECT_TRUE(mentions(output("voxstep fuzz --controller no-such-program", 2), "not found"));
  EXPECT_TRUE(
      mentions(output("voxstep run two.json --controller 'cat /dev/zero'", 2), "does not end"));
}

TEST_F(Controllers, AHangIsEndedWithAllThatItStarted) {
  // Whatever is left running holds the pipe open, and cat would wait for it.
  const std::string hanging = " --controller 'sleep 900 & touch started; sleep 900' 3>&1";
  EXPECT_TRUE(mentions(output("voxstep run two.json --timeout 0.2" + hanging + " | timeout 60 cat"),
                       "did not answer within 0.2 s"));
  output("rm -f started; (voxstep run two.json --timeout 900" + hanging +
         " & until [ -e started ]; do sleep 0.01; done; sleep 0.1; kill $!) | timeout 60 cat");
}

TEST_F(Controllers, AScenarioCannotNameOne) {
  EXPECT_TRUE(
      mentions(output("voxstep run two.json --set 'controller=touch ran'", 2), "unknown key"));
  EXPECT_FALSE(fs::exists(folder.path() / "ran"));
}

TEST_F(Controllers, OneThatNeverMovesIsNoCleanCampaign) {
  if (shell("command -v python3").status != 0) {
    GTEST_SKIP() << "needs python3";
  }
  folder.write("still.py",
               "import json, sys\nfor line in sys.stdin:\n    case = json.loads(line)\n"
               "    print(json.dumps({'positions': [case['position']] * len(case['inputs'])}), "
               "flush=True)\n");
  EXPECT_TRUE(mentions(output("voxstep fuzz --seed 3 --cases 30 --controller 'python3 still.py'"),
                       "never landed or met a wall"));
}

}  // namespace

}  // namespace voxstep::test
