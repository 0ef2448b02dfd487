
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "harness/fuzz/controllers.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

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
  EXPECT_TRUE(mentions(answering("{'positions': []}", 2), "answered \"{'positions': []}\""));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0, 0, 0]]})", 2), "1 position for 2 inputs"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0, 0, 0], [0, 0]]})", 2), "for tick 2"));
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0, 0, 0], [0, 0, 0]]})"
                                 "\n{}",
                                 2),
                       "more than one line"));
  EXPECT_TRUE(
      mentions(answering(R"({"positions": )" + std::string(100'000, '['), 2), "nested too deeply"));
}

TEST_F(Controllers, ACrashShowsItsStandardError) {
  const std::string text =
      output(R"(voxstep fuzz --seed 4 --controller "printf 'oh\033no' >&2; exit 7")", 2);
  EXPECT_TRUE(mentions(text, "exited with status 7 before it answered"));
  EXPECT_TRUE(mentions(text, "\n    oh?no"));
  EXPECT_TRUE(mentions(output("voxstep fuzz --controller no-such-program", 2), "not found"));
  EXPECT_TRUE(
      mentions(output("voxstep run two.json --controller 'cat /dev/zero'", 2), "does not end"));
}

TEST_F(Controllers, AHangIsEndedWithAllThatItStarted) {
  // Whatever is left running holds the pipe open, and cat would wait for it.
  const std::string hanging = " --controller 'sleep 900 & touch started; sleep 900' 3>&1";
  EXPECT_TRUE(
      mentions(output("voxstep run two.json --startup-timeout 0.2" + hanging + " | timeout 60 cat"),
               "did not answer within 0.2 s"));
  for (const std::string signal : {"TERM", "KILL"}) {
    output(
        fmt::format("rm -f started; (voxstep run two.json --timeout 900{} & until [ -e started ]; "
                    "do sleep 0.01; done; kill -s {} $!) | timeout 60 cat",
                    hanging, signal));
  }
}

TEST_F(Controllers, AScenarioCannotNameOne) {
  EXPECT_TRUE(
      mentions(output("voxstep run two.json --set 'controller=touch ran'", 2), "unknown key"));
  EXPECT_FALSE(fs::exists(folder.path() / "ran"));
}

TEST_F(Controllers, AnIgnoredSigchldDoesNotHideHowOneEnded) {
  EXPECT_TRUE(mentions(
      output(R"(python3 -c 'import os, signal, sys; signal.signal(signal.SIGCHLD, signal.SIG_IGN)
os.execvp("voxstep", sys.argv)' run two.json --controller 'exit 7')",
             2),
      "exited with status 7"));
}

TEST_F(Controllers, LinesThatAreNotJsonAreLogged) {
  const std::string text = answering(
      "Engine v4\r\n[info] 2 positions\n{core} positions in doubles\n"
      R"({"positions": [[0, 0, 0], [0, 0, 1]]})"
      "\r\ndone",
      0);
  EXPECT_TRUE(mentions(text, "controller: Engine v4"));
  EXPECT_TRUE(mentions(text, "controller: [info] 2 positions"));
  EXPECT_TRUE(mentions(answering("loading...", 2, "--startup-timeout 0.5"), "\n    loading..."));
}

TEST_F(Controllers, StartingUpHasALongerTimeLimit) {
  output("voxstep run two.json --timeout 0.5 --controller 'sleep 0.7; exec python3 walker.py'");
}

TEST_F(Controllers, LaddersAreSentOrRefused) {
  const std::string ladder =
      R"(voxstep run two.json --set 'world.blocks=[{"at": [3, 0, 0], "block": "ladder"}]' --controller 'head -n 1 >request')";
  EXPECT_TRUE(mentions(output(ladder, 2), "--supports climbables"));
  shell(ladder + " --supports climbables");
  EXPECT_TRUE(mentions(file("request"), R"("climbables":[[3,0,0,3,0,0]])"));
}

TEST_F(Controllers, TheFloorReachesAsFarAsTheControllerGoes) {
  const auto end = report("voxstep run long-run.json" + game("fast")).at("final").at("position");
  EXPECT_EQ(end.at(1), 0);
  EXPECT_LT(end.at(2), -75);
}

TEST_F(Controllers, AReportedRespawnIsNoCrossing) {
  const std::string under_the_floor = R"({"positions": [[0.5, 0, 0.4], [0.5, -9, 0.4]])";
  EXPECT_TRUE(mentions(answering(under_the_floor + "}", 1), "never_through"));
  answering(under_the_floor + R"(, "teleports": [1]})", 1);
  answering(under_the_floor + R"(, "teleports": [2]})", 0);
  EXPECT_TRUE(mentions(answering(under_the_floor + R"(, "teleports": [0]})", 2), "from 1 to 2"));
  EXPECT_TRUE(
      mentions(answering(R"({"positions": [[0.5, 0, 0.4], [0.5, -1, 0.4]], "teleports": [2]})", 1),
               "never_inside"));
}

TEST_F(Controllers, TheDepthFollowsThePrecisionOnEachAxis) {
  // Here four float32 steps are 0.0039.
  const std::string high = "--set placement.origin=0,10000,0 ";
  const auto at = [](double y) {
    return fmt::format(R"({{"positions": [[0.5, 10000, 0.4], [0.5, {}, 0.4]]}})", y);
  };
  answering(at(9999.9962), 0, high);
  answering(at(9999.996), 1, high);
  answering(at(9999.9962), 1, high + "--precision double");
  answering(at(9999.9962), 1, high + R"(--set 'expect=[{"invariants": "all", "depth": 0.001}]')");
  answering(R"({"positions": [[10000.5, 0, 0.4], [10000.5, -0.001, 0.4]]})", 1,
            "--set placement.origin=10000,0,0");
}

TEST_F(Controllers, WhereFloat32SeesNoWallAnOverlapIsUndecided) {
  const std::string high = "--set placement.origin=0,30000000,0 ";
  answering(R"({"positions": [[0.5, 30000000, 0.4], [0.5, 30000000, 0.3]]})", 0, high);
  EXPECT_TRUE(mentions(
      answering(R"({"positions": [[0.5, 30000000, 0.4], [0.5, 29999999.5, 0.3]]})", 1, high),
      "UNDECIDED"));
}

TEST_F(Controllers, ACrossingMadeOverSeveralTicksIsSeen) {
  EXPECT_TRUE(mentions(output("voxstep run through-a-wall.json" + game("ghost"), 1),
                       " ticks, through the solid"));
  output("voxstep run through-a-wall.json" + game("ghost sinks"), 1);
  output("voxstep run through-a-wall.json" + game("sinks"));
  // In and back out again is never_inside's business.
  output(
      R"(voxstep run through-a-wall.json --set 'inputs=[{"ticks": 14, "hold": "W"}, {"ticks": 14, "hold": "S"}]')" +
      game("ghost"));
}

TEST_F(Controllers, ALeapOutOfASealedRoomIsSeenAmongManyBlocks) {
  std::string blocks =
      R"({"from": [-2, -1, -2], "to": [2, 3, 2], "block": "stone"}, {"from": [-1, 0, -1], "to": [1, 2, 1], "block": "air"})";
  for (int index = 0; index < 900; ++index) {
    blocks += fmt::format(R"(, {{"at": [{}, {}, {}], "block": "stone"}})", 4 + index * 7 % 89,
                          index * 13 % 83, 4 + index * 29 % 97);
  }
  folder.write("many.world.json", R"({"blocks": [)" + blocks + "]}");
  EXPECT_TRUE(mentions(answering(R"({"positions": [[0.5, 0, 0.4], [110, 90, 110]]})", 1,
                                 "--set world=many.world.json"),
                       "FAILED"));
}

TEST_F(Controllers, OurOwnRayAndCullerAreNotCountedAsTheirs) {
  for (const std::string check : {R"("target": null)", R"("chunk": [9, 9, 9], "verdict": "empty")",
                                  R"("chunks_kept": {"max": 99})", R"("eye_y": {"min": 1})"}) {
    const std::string command = "voxstep test two.json --set 'expect=[{" + check + "}]'";
    output(command);
    EXPECT_EQ(report(command + game("still"), 2).at("counts").at("passed"), 0) << check;
  }
}

TEST_F(Controllers, ARunThatShowsNothingOfOneIsNotAPass) {
  const std::string echoes =
      R"(voxstep test two.json --set 'expect=[{"yaw": 0}, {"tick": 0, "y": 0}]')";
  const auto still = report(echoes + game("still")).at("results").at(0);
  EXPECT_EQ(still.at("status"), "unchecked");
  EXPECT_EQ(still.at("not_checked").size(), 3);
  EXPECT_EQ(report(echoes + game("")).at("counts").at("passed"), 1);
  EXPECT_TRUE(mentions(output("voxstep run two.json --set physics.gravity=3" + game("")),
                       "is not sent: gravity"));
}

}  // namespace

}  // namespace voxstep::test
