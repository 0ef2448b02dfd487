#include <algorithm>
#include <array>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep::test {
namespace {

/// One jump on the spot: up on tick 1, at the top on tick 21, down on tick 43, and still to 60.
std::vector<Failure> failures_of(const std::string& expectation) {
  return run_scenario(
             parse_scenario(
                 R"({"world": {"floor_y": 0, "blocks": [{"at": [0, 1, -2], "block": "wood"}]},
    "player": {"position": [0.5, 0, 0.5]}, "inputs": [{"ticks": 1, "hold": ["jump"]}, {"ticks": 59}],
    "expect": [
)" + expectation +
                 "]}"))
      .failures;
}

TEST(Expectation, HoldsWhenItShould) {
  for (const char* expectation : {
           R"({"y": 0.01, "tolerance": 0.01})",
           R"({"tick": 0, "on_ground": 1})",
           R"({"time": 0.35, "y": 1.2541667})",
           R"({"when": "end", "tick": 60, "time": 1})",
           R"({"tick": {"min": 1, "max": 42}, "on_ground": false})",
           R"({"time": {"min": 0.01, "max": 0.71}, "on_ground": false})",
           R"({"when": "eventually", "position": [null, {"min": 1.25}, 0.5], "target": null})",
           R"({"target": [0, 1, -2], "target_block": "WOOD", "crack_stage": null})",
           R"({"event": "land", "count": {"max": 1}, "position": [0.5, 0, 0.5]})",
           R"({"event": "land", "count": 0, "tick": {"max": 42}})",
           R"({"event": "chunk_enter", "tick": 0, "chunk": [0, 0, -1]})",
           R"({"events": ["jump", {"event": "land", "tick": 43}]})",
       }) {
    EXPECT_EQ(failures_of(expectation).size(), 0) << expectation;
  }
}

TEST(Summary, MeasuresThePathWhetherOrNotEachTickIsRecorded) {
  // At 4.3 a second for 1 s to the north, then at 7 for 2 s to the east.
  const Scenario scenario = parse_scenario(
      standing,
      {"preset=walker",
       R"(inputs=[{"seconds": 1, "hold": "forward"}, {"seconds": 2, "hold": ["right", "sprint"]}])"});
  Recorder every_tick;
  for (const RunSummary& summary : {run_scenario(scenario), run_scenario(scenario, every_tick)}) {
    const Odometer& odometer = summary.odometer;
    EXPECT_NEAR(odometer.distance(), 18.3, 1e-9);
    EXPECT_EQ(odometer.top_speed(), 7);
    EXPECT_NEAR(glm::distance(odometer.bounds().min, Vec3(0.5, 0, -3.8)), 0, 1e-9);
    EXPECT_NEAR(glm::distance(odometer.bounds().max, Vec3(14.5, 0, 0.5)), 0, 1e-9);
  }
}

TEST(Expectation, SeesBothEndsOfItsWindowThoughTheTicksAroundItAreSkipped) {
  // In the air from tick 1 to tick 42.
  for (Ticks first = 0; first <= 60; ++first) {
    for (const Ticks last : {first, std::min(first + 1, Ticks{60}), std::max(first, Ticks{43})}) {
      const std::string window = fmt::format(R"("tick": {{"min": {}, "max": {}}})", first, last);
      const auto holds = [&](const std::string& check) {
        return failures_of(fmt::format("{{{}, {}}}", window, check)).empty();
      };
      EXPECT_EQ(holds(R"("on_ground": false)"), first >= 1 && last <= 42) << window;
      EXPECT_EQ(holds(R"("on_ground": true)"), last < 1 || first > 42) << window;
      EXPECT_EQ(holds(R"("event": "jump")"), first <= 1 && last >= 1) << window;
      EXPECT_EQ(holds(R"("event": "land")"), first <= 43 && last >= 43) << window;
    }
  }
}

TEST(Expectation, FailsWithWhatWasExpectedAndWhatHappened) {
  const std::vector<std::array<const char*, 3>> cases{
      {R"({"x": 0.5, "y": 0.02, "tolerance": 0.01})", "y = 0.02 (within 0.01) at tick 60",
       "y = 0 at tick 60"},
      {R"({"tick": 0, "position": [0.5, 0, 0.50001]})", "position = [0.5, 0, 0.50001] at tick 0",
       "position = [0.5, 0, 0.5]"},
      {R"({"when": "always", "y": {"max": 0.2}})", "y = at most 0.2 always in ticks 0 to 60",
       "at tick 2"},
      {R"({"tick": {"min": 1, "max": 43}, "on_ground": false})", "on_ground = false",
       "on_ground = true at tick 43"},
      {R"({"when": "eventually", "y": {"min": 2}})", "y = at least 2 at some point", "at tick 21"},
      {R"({"when": "eventually", "y": {"min": 1}, "on_ground": true})",
       "y = at least 1, on_ground = true", "never"},
      {R"({"mode": "fly"})", R"(mode = "fly")", R"(mode = "walk")"},
      {R"({"cell": [0, 1, -2], "block": "air"})", R"(cell [0, 1, -2] = "air")", R"("wood")"},
      {R"({"target": [0, 1, -3], "tolerance": 1})", "target = [0, 1, -3] at",
       "target = [0, 1, -2]"},
      {R"({"target": null})", "target = null", "target = [0, 1, -2]"},
      {R"({"tick": 21, "target": [0, 1, -2]})", "target = [0, 1, -2]", "target = null"},
      {R"({"chunk": [0, 0, -1], "verdict": "culled"})", R"("too_far" or "outside_frustum")",
       R"("kept")"},
      {R"({"chunk": [0, 0, 5], "verdict": "culled"})", "chunk [0, 0, 5]", R"("empty")"},
      {R"({"event": "death"})", "at least 1 death", "0; the run had no death"},
      {R"({"event": "jump", "count": 2})", "2 jump", "1; the run had jump at tick 1"},
      {R"({"event": "jump", "count": 0})", "no jump", "1: jump at tick 1"},
      {R"({"event": "land", "tick": 42})", "land at tick 42", "land at tick 43"},
      {R"({"event": "jump", "coyote": true})", "with coyote = true", "with coyote = false"},
      {R"({"events": ["land", "jump"]})", "land, then jump", "no jump after the land at tick 43"},
      {R"({"events": ["jump", "jump"]})", "jump, then jump", "no jump after the jump at tick 1"},
  };
  for (const auto& [expectation, expected, actual] : cases) {
    const std::vector<Failure> failures = failures_of(expectation);
    ASSERT_EQ(failures.size(), 1) << expectation;
    EXPECT_TRUE(mentions(failures[0].mismatch.expected, expected));
    EXPECT_TRUE(mentions(failures[0].mismatch.actual, actual));
  }
}

TEST(Expectation, EachFailureNamesItsOwnLine) {
  const auto failures =
      failures_of("{\"y\": 1},\n{\"y\": 0},\n  {\"name\": \"early\", \"tick\": 0, \"y\": 1}");
  ASSERT_EQ(failures.size(), 2);
  EXPECT_TRUE(mentions(render(failures[0]), "scenario.json:4:1: failed"));
  EXPECT_TRUE(mentions(render(failures[1]), "scenario.json:6:3: failed: early"));
}

TEST(Expectation, OneThatCannotFailOrCannotBeCheckedIsRefused) {
  for (const auto& [expectation, message] : std::vector<std::pair<std::string, std::string>>{
           {R"({"tick": 5})", "checks nothing"},
           {R"({"y": null})", "never null"},
           {R"({"event": "break", "cell": [0, 1.5, 0], "count": 0})", "expected a whole number"},
           {R"({"y": {}})", "a range needs"},
           {R"({"position": [null, null, null]})", "cannot fail"},
           {R"({"event": "jump", "count": {"min": 0}})", "cannot fail"},
           {R"({"events": []})", "cannot fail"},
           {R"({"y": {"min": 2, "max": 1}})", "min is greater than max"},
           {R"({"tick": 61, "y": 0})", "tick 61 is past the last tick, 60"},
           {R"({"event": "jump", "count": 0, "time": {"min": 2}})", "tick 120 is past"},
           {R"({"time": {"min": 0.001, "max": 0.002}, "y": 0})", "no tick falls"},
           {R"({"event": "jmup", "count": 0})", R"(did you mean "jump"?)"},
           {R"({"event": "land", "count": 0, "sped": 1})", R"(did you mean "speed"?)"},
           {R"({"event": "damage", "count": 0, "cause": "lava"})", "use fall or script"},
           {R"({"cell": [0, 0, 0]})", "go together"},
       }) {
    const std::string text = expectation;
    EXPECT_TRUE(mentions(error_from([&] { failures_of(text); }), message));
  }
}

}  // namespace
}  // namespace voxstep::test
