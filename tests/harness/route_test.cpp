#include "voxstep/route/route.hpp"

#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/scenario/vacuous.hpp"

namespace voxstep::test {
namespace {

/// The ground ends at z = -3, and the player faces that way.
constexpr const char* cliff_top = R"({
  "world": {"blocks": [{"from": [-9, -1, -3], "to": [9, -1, 3], "block": "stone"}]},
  "player": {"position": [0.5, 0, 0.5]}, "inputs": []})";

RunSummary route_on(const char* scenario, const std::string& inputs, Overrides overrides = {}) {
  overrides.push_back("inputs=[" + inputs + "]");
  return run_scenario(parse_scenario(scenario, overrides));
}

std::string failures_in(const RunSummary& summary) {
  std::string text;
  for (const Failure& failure : summary.failures) {
    text += render(failure);
  }
  return text;
}

std::int64_t jumps_in(const RunSummary& summary) {
  const auto found = std::ranges::find(summary.events, "jump", &EventCount::name);
  return found == summary.events.end() ? 0 : found->count;
}

/// Each preset on foot, at each of some tick rates.
std::vector<Overrides> tunings_on_foot() {
  std::vector<Overrides> tunings;
  for (const std::string preset : {"standard", "walker", "inertial"}) {
    for (const std::string rate : {"7", "30", "144"}) {
      tunings.push_back({"preset=" + preset, "tick_rate=" + rate});
    }
  }
  return tunings;
}

void expect_stop_on_the_point(const Overrides& tuning) {
  SCOPED_TRACE(testing::PrintToString(tuning));
  const RunSummary run = route_on(
      standing, R"({"walk_to": [6.5, 0, -7.5], "hold": "sprint", "seconds": 30}, {"seconds": 2})",
      tuning);
  EXPECT_EQ(failures_in(run), "");
  EXPECT_LT(glm::distance(run.last.position, Vec3(6.5, 0, -7.5)), 0.02);
  EXPECT_LT(run.odometer.distance(), 10.1) << "it went past the point, or round it";
}

TEST(WalkTo, GoesStraightToThePointAndStaysThere) {
  for (Overrides tuning : tunings_on_foot()) {
    for (const std::string ground : {"stone", "ice"}) {
      tuning.push_back(R"(world.blocks=[{"from": [-30, -1, -30], "to": [30, -1, 30], "block": ")" +
                       ground + R"("}])");
      tuning.emplace_back("world.floor_y=null");
      for (const std::string speed : {"1", "7", "40"}) {
        tuning.push_back("physics.sprint_speed=" + speed);
        expect_stop_on_the_point(tuning);
      }
    }
  }
}

TEST(WalkTo, ComesBackFromASidewaysSlide) {
  const RunSummary run =
      route_on(standing, R"({"walk_to": [0.5, 0, -0.5], "seconds": 10})",
               {"preset=inertial", "physics.ground_friction=0.5", "player.velocity=[4, 0, 0]"});
  EXPECT_EQ(failures_in(run), "");
  EXPECT_GT(run.odometer.bounds().max.x, 2);
}

TEST(WalkTo, StopsInARoomThatOneTickWouldCross) {
  EXPECT_EQ(failures_in(route_on(standing, R"({"walk_to": [1.2, 0, -0.7], "ticks": 30})",
                                 {"physics.walk_speed=1000", R"(world.blocks=[
    {"from": [-3, 0, -3], "to": [3, 2, 3], "block": "stone"},
    {"from": [-2, 0, -2], "to": [2, 2, 2], "block": "air"}])"})),
            "");
}

TEST(WalkTo, WithinEndsOnTheFirstTickThatIsNearEnough) {
  const Player last = route_on(standing, R"({"walk_to": [9.5, 0, 0.5], "within": 2, "seconds": 5})",
                               {"physics.walk_speed=6"})
                          .last;
  EXPECT_GE(last.position.x, 7.5);
  EXPECT_LT(last.previous_position.x, 7.5);
  EXPECT_EQ(last.yaw, -90);
}

TEST(WalkTo, APointOnAnotherStoreyIsNotReached) {
  const std::string text =
      failures_in(route_on(standing, R"({"walk_to": [2.5, 3, 0.5], "ticks": 90}, {"ticks": 5})"));
  EXPECT_TRUE(mentions(text, "to come to rest at [2.5, 3, 0.5], within 90 ticks"));
  EXPECT_TRUE(mentions(text, "3 away; the player was at [2.5, 0, 0.5]"));
  EXPECT_TRUE(mentions(text, "from tick 0 to 90"));
}

constexpr const char* to_the_edge = R"({"until": "edge", "hold": "forward", "seconds": 5})";
constexpr const char* then_jump = R"(, {"ticks": 1, "hold": ["forward", "jump"]})";

TEST(UntilEdge, AJumpWorksOnTheNextTickAndNotOnTheOneAfter) {
  for (Overrides tuning : tunings_on_foot()) {
    for (const std::string coyote_time : {"0", "0.1", "0.4"}) {
      tuning.push_back("physics.coyote_time=" + coyote_time);
      SCOPED_TRACE(testing::PrintToString(tuning));
      const std::string edge = to_the_edge;
      const RunSummary in_time = route_on(cliff_top, edge + then_jump, tuning);
      EXPECT_EQ(failures_in(in_time), "");
      EXPECT_EQ(jumps_in(in_time), 1);
      EXPECT_EQ(jumps_in(route_on(cliff_top, edge + R"(, {"ticks": 1, "hold": "W"})" + then_jump,
                                  tuning)),
                0);
    }
  }
}

TEST(UntilEdge, TakesNoTickOnTheEdgeAndPassesOnItsLook) {
  const std::string edge = to_the_edge;
  const RunSummary once = route_on(cliff_top, edge + then_jump);
  const RunSummary twice = route_on(
      cliff_top, edge + R"(, {"until": "edge", "look": {"yaw": 9}, "ticks": 5})" + then_jump);
  EXPECT_EQ(twice.last.tick, once.last.tick);
  EXPECT_EQ(twice.last.yaw, 9);
}

TEST(UntilEdge, AStepDownIsNoEdge) {
  const RunSummary run =
      route_on(cliff_top, to_the_edge + std::string(then_jump),
               {"preset=inertial",
                R"(world.blocks=[{"from": [0, -1, -1], "to": [0, -1, 0], "block": "stone"},
                                           {"from": [0, -1, -6], "to": [0, -1, -2], "block": "slab"}])"});
  EXPECT_EQ(jumps_in(run), 1);
  EXPECT_LT(run.last.position.z, -6);
}

TEST(UntilEdge, ComesWhileSneakingWithOrWithoutAGuard) {
  for (Overrides tuning : tunings_on_foot()) {
    for (const std::string guard : {"true", "false"}) {
      tuning.push_back("physics.sneak_guard=" + guard);
      SCOPED_TRACE(testing::PrintToString(tuning));
      const RunSummary run =
          route_on(cliff_top,
                   R"({"until": "edge", "hold": ["forward", "sneak"], "seconds": 9})" +
                       std::string(then_jump),
                   tuning);
      EXPECT_EQ(jumps_in(run), 1);
      EXPECT_LT(run.last.position.z, -3.2);
    }
  }
}

TEST(UntilEdge, FailsOnEndlessGroundAndInAnEndlessFall) {
  EXPECT_TRUE(mentions(failures_in(route_on(standing, to_the_edge)), "an edge to jump from"));
  EXPECT_TRUE(mentions(failures_in(route_on(cliff_top, to_the_edge, {"player.position.2=-9"})),
                       "an edge to jump from"));
}

Ticks ticks_until(const std::string& condition, const std::string& keys, Ticks limit = 500) {
  const RunSummary run =
      route_on(standing, fmt::format(R"({{"until": {}, "ticks": {}, {}}})", condition, limit, keys),
               {"physics.walk_speed=6", "physics.speed_smoothing=0"});
  return run.failures.empty() ? run.last.tick : -1;
}

TEST(Until, EndsOnTheFirstTickThatHoldsEvenIfThatIsTheLimit) {
  const std::string far = R"({"z": {"max": -0.5}})";
  EXPECT_EQ(ticks_until(far, R"("hold": "W")"), 10);
  EXPECT_EQ(ticks_until(far, R"("hold": "W")", 10), 10);
  EXPECT_EQ(ticks_until(far, R"("hold": "W")", 9), -1);
  EXPECT_EQ(ticks_until(R"({"time": {"min": 0.5}})", R"("hold": "W")"), 30);
  EXPECT_EQ(ticks_until(R"({"yaw": {"min": 45}})", R"("turn": {"yaw": 90})", 100), 50);
}

TEST(Until, TakesNoTickIfItHoldsAlreadyUnlessItHasSomethingToDo) {
  EXPECT_EQ(ticks_until(R"({"y": 0})", R"("hold": "W")"), 0);
  EXPECT_EQ(ticks_until(R"({"y": 0})", R"("damage": 1)"), 1);
  EXPECT_EQ(ticks_until(R"({"yaw": 0})", R"("look": {"yaw": 5})"), -1);
}

TEST(Until, MatchesEventsByFieldCountAndOrder) {
  const std::string hopping = R"("hold": "jump")";
  const Ticks hop = ticks_until(R"({"event": "land"})", hopping);
  EXPECT_GT(hop, 30);
  EXPECT_EQ(ticks_until(R"({"event": "land", "count": 3})", hopping), 3 * hop);
  EXPECT_EQ(ticks_until(R"({"events": ["land", "jump"]})", hopping), hop + 1);
  EXPECT_EQ(ticks_until(R"({"event": "land", "speed": {"min": 50}})", hopping), -1);
  // Each pass waits for a landing of its own.
  EXPECT_EQ(route_on(standing, R"({"repeat": 3, "inputs": [{"ticks": 1, "hold": "jump"},
                                  {"until": {"event": "land"}, "seconds": 2}]})")
                .last.tick,
            3 * hop);
}

TEST(Until, HearsChunksLeaveView) {
  const RunSummary run = route_on(
      cliff_top, R"({"until": {"event": "chunk_leave"}, "turn": {"pitch": 90}, "ticks": 90})");
  EXPECT_EQ(failures_in(run), "");
  EXPECT_GT(run.last.tick, 1);
}

TEST(Route, AnExpectationPassesOnlyOnTicksThatCame) {
  for (const auto& [expectation, holds] :
       {std::pair(R"({"when": "end", "tick": 20})", true),
        {R"({"tick": {"min": 5}, "y": 0})", true},
        {R"({"when": "always", "y": 0})", true},
        {R"({"when": "eventually", "tick": {"max": 50}, "y": 0})", true},
        {R"({"event": "jump", "count": 0})", true},
        {R"({"tick": 21, "y": 0})", false},
        {R"({"tick": {"min": 5, "max": 99}, "y": 0})", false},
        {R"({"event": "jump", "tick": 21, "count": 0})", false},
        {R"({"event": "jump", "tick": {"min": 21}, "count": 0})", false},
        {R"({"event": "jump", "time": {"max": 1}, "count": 0})", false}}) {
    const RunSummary run = route_on(standing, R"({"until": {"tick": 20}, "ticks": 99})",
                                    {fmt::format("expect=[{}]", expectation)});
    EXPECT_EQ(run.failures.empty(), holds) << expectation;
  }
}

TEST(Route, MakesTheSameChoicesUnderAPlacement) {
  const fs::path path = project_path("scenarios/courses/gap_route.json");
  const RunSummary placed = run_scenario(load_scenario(
      path,
      {"preset=inertial", R"(placement={"turns": 3, "mirror": true, "origin": [900, 7, -50]})"}));
  EXPECT_EQ(failures_in(placed), "");
  EXPECT_EQ(placed.last.tick, run_scenario(load_scenario(path, {"preset=inertial"})).last.tick);
}

TEST(Route, MovesASnapshotAtTheEndToWhereItEnds) {
  const Scenario scenario =
      settled(parse_scenario(standing, {R"(inputs.0.until={"tick": 4})",
                                        R"(snapshots=[{"tick": 7}, {}, {"name": "a"}])"}));
  std::string shots;
  for (const ShotRequest& request : scenario.snapshots) {
    shots += fmt::format("{} {}, ", request.name, request.tick);
  }
  EXPECT_EQ(shots, "player-4.png 4, a.png 4, player-7.png 7, ");
}

TEST(Route, BadInputIsRefusedWithItsCause) {
  for (const auto& [keys, message] :
       {std::pair(R"("until": "egde", "ticks": 5)", R"(did you mean "edge")"),
        {R"("untill": "edge", "ticks": 5)", R"(did you mean "until")"},
        {R"("until": 3, "ticks": 5)", R"(expected "edge", or an expectation)"},
        {R"("until": "edge")", "the longest that it may take"},
        {R"("until": "edge", "ticks": 0)", "lasts no time"},
        {R"("until": {}, "ticks": 5)", "waits for nothing"},
        {R"("until": {"speed": {"min": 0}}, "ticks": 5)", "waits for nothing"},
        {R"("until": {"event": "land", "count": 0}, "ticks": 5)", "waits for nothing"},
        {R"("until": {"y": 0, "when": "always"}, "ticks": 5)", "the first tick on which"},
        {R"("until": {"invariants": "all"}, "ticks": 5)", "an input waits for a state"},
        {R"("until": {"can_reach": [0, 0, 0]}, "ticks": 5)", R"(unknown key "can_reach")"},
        {R"("until": "edge", "walk_to": [0, 0, 0], "ticks": 5)", R"(either "walk_to" or "until")"},
        {R"("walk_to": [0, 0, 0], "hold": "left", "ticks": 5)", "steers by itself"},
        {R"("walk_to": [0, 0, 0], "within": 0, "ticks": 5)", "leave it out"},
        {R"("within": 1, "ticks": 5)", R"(goes with "walk_to")"}}) {
    const Overrides overrides{fmt::format("inputs=[{{{}}}]", keys)};
    EXPECT_TRUE(mentions(
        error_from([&] { refuse_vacuous_expectations(parse_scenario(standing, overrides)); }),
        message));
  }
}

TEST(Route, InputsThatTakeNoTickCannotRepeatForEver) {
  EXPECT_TRUE(mentions(
      error_from([] {
        route_on(standing, R"({"repeat": 1e9, "inputs": [{"until": {"y": 0}, "ticks": 1}]})");
      }),
      "over 250000 inputs by tick 0"));
}

/// A folder with the shipped route as route.json.
class RouteCommands : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    output(R"(cp "$PROJECT"/scenarios/courses/gap_route.json route.json)");
  }
};

TEST_F(RouteCommands, TheInputsUsedReplayToTheSameHash) {
  for (const std::string options :
       {"", "--set preset=inertial --set placement.turns=1 --set placement.mirror=true",
        "--set inputs.4.turn.yaw=7 --set inputs.4.damage=1 --set placement.turns=3"}) {
    const auto first =
        nlohmann::json::parse(shell("voxstep run route.json --json --out out " + options).out);
    EXPECT_EQ(report("voxstep run out/played.json")["hash"], first["hash"]) << options;
    EXPECT_FALSE(mentions(file("out/played.json"), "until"));
    output("voxstep diff route.json out " + options);
  }
}

TEST_F(RouteCommands, ALaterRunRemovesOnlyInputsThatAreStale) {
  output("voxstep run route.json --out out && voxstep run out/played.json --out out");
  output("test -f out/played.json && voxstep run a.json --out out && test ! -e out/played.json");
  output("cp a.json out/played.json && voxstep run a.json --out out && test -f out/played.json");
}

TEST_F(RouteCommands, RunningOutOfTimeFailsAndIsShown) {
  const std::string short_of_time = " route.json --set inputs.1.ticks=3 --set 'expect=[]'";
  const auto failures = report("voxstep run" + short_of_time, 1)["failures"];
  ASSERT_EQ(failures.size(), 1);
  EXPECT_EQ(failures[0]["line"], 14);
  EXPECT_TRUE(
      mentions(output("voxstep test --artefacts art" + short_of_time, 1), "ran out of time"));
  EXPECT_TRUE(mentions(file("art/route.1.html"), "an edge to jump from"));
  EXPECT_TRUE(mentions(output("voxstep cull" + short_of_time), "route.json:14:16: warning"));
}

TEST_F(RouteCommands, EveryCommandEndsWhereTheRouteDoes) {
  const int ticks = report("voxstep run route.json")["ticks"];
  EXPECT_EQ(report("voxstep cull route.json")["tick"], ticks);
  output(fmt::format("voxstep raycast route.json --tick {}", ticks));
  output(fmt::format("voxstep raycast route.json --tick {}", ticks + 1), 2);
  EXPECT_TRUE(mentions(output("voxstep replay route.json --out -"),
                       fmt::format(R"("runTicks":{},)", ticks)));
  output("voxstep run route.json --out out");
  EXPECT_EQ(output("voxstep plot route.json --set 'expect=[]' --out -"),
            output("voxstep plot out/played.json --out -"));
  output("voxstep sweep route.json --vary tick_rate=30,60 --out rates.csv");
  EXPECT_EQ(parse_csv(file("rates.csv")).at(1).at("ticks"), std::to_string(ticks));
  output("voxstep test out/played.json --update && mv out/played.golden route.golden");
  output("voxstep test route.json --set 'matrix={}' && voxstep check route.json");
  output(
      "voxstep test route.json --set 'matrix={}' --set inputs.4.until.z.max=-21 --set 'expect=[]'",
      1);
  EXPECT_TRUE(mentions(output("voxstep info route.json"), "at most 1261 ticks"));
}

TEST_F(RouteCommands, AControllerFollowsARouteOfWhatItReports) {
  if (shell("command -v python3").status != 0) {
    GTEST_SKIP() << "python3 is not installed";
  }
  const std::string walker =
      R"( --controller "python3 '$PROJECT/tools/controllers/walker.py'" --set tick_rate=20)";
  const std::string run = "voxstep run route.json --set 'expect=[]'" + walker;
  EXPECT_TRUE(mentions(output(run, 2), "something that the controller does not report"));
  const std::string on_ground = R"( --out out --set 'inputs.3.until={"on_ground": true}')";
  for (const char* keys : {"", " --digital"}) {
    const auto first = report(run + on_ground + keys);
    EXPECT_EQ(first["final"]["position"][1], 0) << keys;
    EXPECT_EQ(report("voxstep run out/played.json" + walker + keys)["hash"], first["hash"]);
  }
}

}  // namespace
}  // namespace voxstep::test
