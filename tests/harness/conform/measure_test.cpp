#include <cmath>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "harness/fuzz/controllers.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

/// A jump whose gravity applies before each move, on the tick of the jump too.
struct Arc {
  double velocity;
  double gravity;
  double rate = 60;
};

double height_after(const Arc& arc, double ticks) {
  return (arc.velocity - arc.gravity / arc.rate * (ticks + 1) / 2) * ticks / arc.rate;
}

double apex_of(const Arc& arc) {
  return height_after(arc, std::floor(arc.velocity / arc.gravity * arc.rate));
}

/// The ticks, and the part of one more, until it is back down at this height.
double ticks_down_to(const Arc& arc, double height) {
  double ticks = std::ceil(arc.velocity / arc.gravity * arc.rate);
  while (height_after(arc, ticks + 1) >= height) {
    ++ticks;
  }
  const double last = height_after(arc, ticks);
  return ticks + (last - height) / (last - height_after(arc, ticks + 1));
}

/// A jump on the last tick of a coyote time of six comes after five of falling.
double late_flight(const Arc& arc) {
  return 5 + ticks_down_to(arc, -height_after({0, arc.gravity}, 5));
}

constexpr double thousandths = 0.0025;

class Measure : public Controllers {};

TEST_F(Measure, StandardAgreesWithItsParameters) {
  const nlohmann::json figures = report("voxstep measure");
  const Arc jump{7.25, 20};
  EXPECT_NEAR(figures["walk_speed"], 4.317, 1e-6);
  EXPECT_NEAR(figures["sprint_speed"], 7, 1e-6);
  EXPECT_EQ(figures["stopping_distance"], 0);
  EXPECT_NEAR(figures["coyote_time"], 0.1, 1e-6);
  EXPECT_NEAR(figures["jump_height"], apex_of(jump), 1e-6);
  EXPECT_NEAR(figures["air_time"], std::ceil(ticks_down_to(jump, 0)) / 60, 1e-6);
  EXPECT_NEAR(figures["highest_ledge"], apex_of(jump), thousandths);
  EXPECT_NEAR(figures["step_height"], 0.6, 1e-6);
  // A swept move leaves the edge on the level, which gains a tick. The body adds its width.
  EXPECT_NEAR(figures["longest_gap"], 0.6 + (1 + late_flight(jump)) * 7 / 60, thousandths);
  EXPECT_NEAR(figures["safe_fall"], 3, 1e-6);
}

TEST_F(Measure, WalkerAgreesWithItsParameters) {
  const nlohmann::json figures = report("voxstep measure --set preset=walker");
  const Arc jump{11.5, 28};
  EXPECT_NEAR(figures["walk_speed"], 4.3, 1e-6);
  EXPECT_NEAR(figures["jump_height"], apex_of(jump), 1e-6);
  EXPECT_NEAR(figures["highest_ledge"], apex_of(jump), thousandths);
  EXPECT_EQ(figures["step_height"], 0);
  EXPECT_EQ(figures["ledge_without_jump"], 1);
  // It moves along before it moves down, so its last tick counts whole.
  EXPECT_NEAR(figures["longest_gap"], 0.6 + std::ceil(late_flight(jump)) * 7 / 60, thousandths);
  EXPECT_TRUE(figures["safe_fall"].is_null());
}

TEST_F(Measure, InertialSlidesAsFarAsItsFrictionLets) {
  // It moves and then keeps two thirds of its speed, so the slide is a geometric series.
  const nlohmann::json figures = report("voxstep measure --set preset=inertial");
  EXPECT_NEAR(figures["stopping_distance"], 4.317 / 60 * 2, 1e-6);
  EXPECT_EQ(figures["coyote_time"], 0);
}

TEST_F(Measure, AJumpWithNoLimitHasNoFigures) {
  const nlohmann::json figures = report("voxstep measure --set preset=jetpack");
  EXPECT_TRUE(figures["jump_height"].is_null());
  EXPECT_TRUE(figures["longest_gap"].is_null());
}

TEST_F(Measure, AControllerAgreesWithItsSource) {
  const nlohmann::json figures =
      report("voxstep measure --controller 'python3 survivor.py' --supports boxes,health");
  const Arc jump{8.8, 28};
  EXPECT_NEAR(figures["walk_speed"], 4.3, 1e-6);
  EXPECT_NEAR(figures["sprint_speed"], 5.6, 1e-6);
  EXPECT_NEAR(figures["jump_height"], apex_of(jump), 1e-6);
  EXPECT_NEAR(figures["step_height"], 0.6, 1e-6);
  EXPECT_NEAR(figures["longest_gap"], 0.6 + std::ceil(ticks_down_to(jump, 0)) * 5.6 / 60,
              thousandths);
  EXPECT_NEAR(figures["safe_fall"], 3, 1e-6);
}

TEST_F(Measure, TickRatesStandSideBySide) {
  const nlohmann::json columns =
      report("voxstep measure --controller 'python3 walker.py' --set tick_rate=20,144")["columns"];
  ASSERT_EQ(columns.size(), 2);
  EXPECT_NEAR(columns[0]["jump_height"], apex_of({8.5, 28, 20}), 1e-6);
  EXPECT_NEAR(columns[1]["jump_height"], apex_of({8.5, 28, 144}), 1e-6);
  EXPECT_EQ(columns[1]["whole_cells"], true);
  EXPECT_EQ(columns[1]["highest_ledge"], 1);
}

TEST_F(Measure, AScenarioGivesItsTuning) {
  const nlohmann::json columns =
      report("voxstep measure two.json --versus physics.gravity=40")["columns"];
  EXPECT_NEAR(columns[0]["jump_height"], apex_of({7.25, 20, 20}), 1e-6);
  EXPECT_NEAR(columns[1]["jump_height"], apex_of({7.25, 40, 20}), 1e-6);
  EXPECT_EQ(columns[1]["label"], "physics.gravity=40");
}

TEST_F(Measure, AScenariosColumnsNameTheirPresets) {
  const std::string table = output("voxstep measure a.json --set preset=standard,walker");
  EXPECT_TRUE(mentions(table, "a.json, standard"));
  EXPECT_TRUE(mentions(table, "a.json, walker"));
}

TEST_F(Measure, TheManualShowsWhatItPrints) {
  EXPECT_TRUE(mentions(read_file(project_path("docs/measure.md")),
                       output("voxstep measure --set preset=standard,walker,inertial")));
}

}  // namespace
}  // namespace voxstep::test
