#include <functional>
#include <string>

#include <gtest/gtest.h>

#include "core/rig.hpp"
#include "support/printers.hpp"
#include "voxstep/sim/presets.hpp"

namespace voxstep::test {
namespace {

/// Under each preset's collider and motion, on foot, in every set-up.
void in_every_rig(const std::function<void(Rig&)>& check) {
  for (const Preset& preset : tunable_presets()) {
    for (const Setup& setup : all_setups()) {
      SCOPED_TRACE(std::string(preset.name) + ", " + describe(setup));
      Rig rig(preset.name, setup);
      rig.start.mode = Mode::walk;
      rig.settings.floor_y.reset();
      rig.physics.auto_jump = false;
      check(rig);
      if (testing::Test::HasFailure()) {
        return;
      }
    }
  }
}

TEST(Ladders, AreClimbedByPushingHeldBySneakAndBreakAFall) {
  in_every_rig([](Rig& rig) {
    rig.add_floor();
    rig.fill({-3, 0, -20}, {3, 7, -2});
    rig.fill({0, 0, -1}, {0, 7, -1}, "ladder");
    rig.physics.fall_damage = true;
    rig.spawn();
    rig.run_for(2.5, {Action::forward});
    rig.run_for(0.5, {Action::sneak});
    const double held = rig.position().y;
    EXPECT_GT(held, 4);
    rig.run_for(1, {Action::sneak});
    EXPECT_EQ(rig.position().y, held);
    rig.run_for(4);
    EXPECT_NEAR(rig.position().y, 0, 1e-6);
    EXPECT_EQ(rig.count(EventType::damage), 0);
    rig.run_for(5, {Action::forward});
    EXPECT_NEAR(rig.position().y, 8, 1e-6);
    EXPECT_LT(rig.position().z, -2);
  });
}

TEST(Ladders, DoNotHoldOneWhoWalksPast) {
  Rig rig;
  rig.add_floor();
  rig.fill({0, 0, -2}, {0, 5, -2}, "ladder");
  rig.spawn();
  rig.run_for(2, {Action::forward});
  EXPECT_EQ(rig.count(EventType::climb_start), 0);
  EXPECT_EQ(rig.bounds().max.y, 0);
}

TEST(Ice, ScalesTheGripOfInertialMotionOnly) {
  const auto coast = [](const char* preset, const char* block) {
    Rig rig(preset);
    rig.fill({-2, -1, -60}, {2, -1, 2}, block);
    rig.start.velocity = {0, 0, -6};
    rig.spawn();
    rig.run_for(20);
    return 0.5 - rig.position().z;
  };
  // Each tick keeps 1 - f dt of the speed, so the moves add up to v / f.
  EXPECT_NEAR(coast("inertial", "stone"), 6.0 / 20, 1e-6);
  EXPECT_NEAR(coast("inertial", "ice"), 6.0 / 2, 1e-6);
  EXPECT_EQ(coast("standard", "ice"), 0);
}

TEST(Ice, NoGripOutrunsTheWalkingSpeed) {
  Rig rig("inertial");
  rig.settings.types.define({.name = "glue", .friction = 1000});
  rig.fill({-2, -1, -60}, {2, -1, 2}, "glue");
  rig.spawn();
  rig.run(30, {Action::forward});
  EXPECT_NEAR(rig.velocity().z, -4.317, 1e-9);
}

TEST(Ladders, CushionAFallHoweverItsTicksFall) {
  for (int height = 40; height < 60; ++height) {
    Rig rig("standard", {.tick_rate = 20});
    rig.add_floor();
    rig.put({0, 0, 0}, "ladder");
    rig.spawn({0.5, height, 0.5});
    rig.run_for(5);
    EXPECT_EQ(rig.player().health, 10) << height;
  }
}

TEST(Ice, GroundThatChangesUnderfootChangesNoSteadySpeed) {
  for (const double rate : {20, 30, 144}) {
    for (const auto& [was, becomes] :
         {std::pair("ice", "air"), {"ice", "stone"}, {"stone", "ice"}}) {
      Rig rig("inertial", {.tick_rate = rate});
      rig.fill({0, -1, -90}, {0, -1, 0}, was);
      rig.spawn();
      rig.run_for(15, {Action::forward});
      const Commands change{.edits = {{{{0, -1, -90}, {0, -1, 0}}, *BlockTypes().find(becomes)}}};
      for (int tick = 0; tick < 5; ++tick) {
        rig.tick({Action::forward}, tick == 0 ? &change : nullptr);
        ASSERT_NEAR(rig.velocity().z, -4.317, 1e-6) << was << " to " << becomes << " at " << rate;
      }
    }
  }
}

/// The health that a fall from `start` to y = 0 costs, with one block in its way.
double cost_of_fall(Rig rig, const Cell& cell, const char* block, double start) {
  rig.physics.fall_damage = true;
  rig.physics.max_health = 1000;
  rig.add_floor();
  rig.put(cell, block);
  rig.spawn({0.9, start, 0.5});
  rig.run_for(12);
  EXPECT_EQ(rig.position().y, 0);
  return 1000 - rig.player().health;
}

void at_any_size_and_rate(const std::function<void(const Rig&)>& check) {
  for (const char* preset : {"standard", "walker", "inertial"}) {
    for (const double rate : {10, 20, 60}) {
      for (const double height : {0.3, 1.8, 2.0, 9.0}) {
        SCOPED_TRACE(testing::Message()
                     << preset << " at " << rate << " Hz, " << height << " high");
        Rig rig(preset, {.tick_rate = rate});
        rig.physics.height = height;
        rig.physics.max_dt = 1;
        check(rig);
      }
    }
  }
}

TEST(Falls, EndingInAnyLiquidCostNothing) {
  at_any_size_and_rate([](Rig rig) {
    rig.settings.types.define(
        {.name = "puddle", .kind = BlockKind::liquid, .boxes = {{Vec3(0), {1, 0.1, 1}}}});
    for (const double start : {20.0, 60.0, 61.0, 62.0}) {
      EXPECT_EQ(cost_of_fall(rig, {0, 0, 0}, "water", start), 0);
      EXPECT_EQ(cost_of_fall(rig, {1, 0, 0}, "water", start), 0);
      EXPECT_EQ(cost_of_fall(rig, {0, 0, 0}, "puddle", start), 0);
      EXPECT_EQ(cost_of_fall(rig, {2, 0, 0}, "water", start), start - 3);
    }
  });
}

TEST(Falls, CountOnlyFromALiquidOrALadderOnTheWay) {
  at_any_size_and_rate([](const Rig& rig) {
    for (const double start : {60.0, 61.0, 62.0, 63.0}) {
      // Past the body's edge, so that it never swims.
      EXPECT_NEAR(cost_of_fall(rig, {1, 20, 0}, "water", start), 17 - rig.physics.height / 2, 1e-9);
      // A player who catches the ladder slides up to a move further.
      EXPECT_NEAR(cost_of_fall(rig, {0, 20, 0}, "ladder", start), 16.875 - rig.physics.height,
                  0.126);
    }
  });
}

TEST(Falls, AreNotBrokenByALiquidThatIsOnlyTouched) {
  Rig rig;
  rig.physics.width = 0.2;
  EXPECT_EQ(cost_of_fall(rig, {1, 0, 0}, "water", 10), 7);
}

/// Down by half a block in each cell, from z = 0 to y = -8.
void add_flight_down(Rig& rig) {
  rig.fill({-1, -1, 0}, {1, -1, 2});
  for (int step = 1; step <= 8; ++step) {
    rig.fill({-1, -step, 1 - 2 * step}, {1, -step, 1 - 2 * step}, "slab");
    rig.fill({-1, -step - 1, -2 * step}, {1, -step - 1, -2 * step});
  }
  rig.fill({-1, -9, -30}, {1, -9, -16});
}

TEST(StepDown, FollowsStairsAtAnySpeedWithoutLeavingTheGround) {
  for (const double speed : {4.0, 30.0}) {
    in_every_rig([&](Rig& rig) {
      rig.physics.step_down = 0.5;
      rig.physics.walk_speed = speed;
      add_flight_down(rig);
      rig.spawn();
      while (rig.position().z > -18) {
        rig.tick({Action::forward});
        ASSERT_TRUE(rig.player().on_ground);
      }
      EXPECT_NEAR(rig.position().y, -8, 1e-6);
      EXPECT_EQ(rig.count(EventType::land), 0);
    });
  }
}

TEST(StepDown, LeavesADeeperDropAJumpAndAFlightAlone) {
  const auto path_end = [](double step_down, Actions held, Mode mode) {
    Rig rig;
    rig.physics.step_down = step_down;
    rig.start.mode = mode;
    add_flight_down(rig);
    rig.spawn();
    rig.run_for(0.6, held);
    return rig.position();
  };
  const Actions ahead{Action::forward};
  const Actions leaping{Action::forward, Action::jump};
  EXPECT_NE(path_end(0.5, ahead, Mode::walk), path_end(0, ahead, Mode::walk));
  EXPECT_EQ(path_end(0.49, ahead, Mode::walk), path_end(0, ahead, Mode::walk));
  EXPECT_EQ(path_end(5, leaping, Mode::walk), path_end(0, leaping, Mode::walk));
  EXPECT_EQ(path_end(5, ahead, Mode::fly).y, 0);
  EXPECT_EQ(path_end(5, ahead, Mode::hover).y, 0);
}

TEST(SneakGuard, HoldsAtAnEdgeSlidesAlongItAndLetsAStepDown) {
  in_every_rig([](Rig& rig) {
    rig.fill({-1, -1, -1}, {3, -1, 1});
    rig.fill({-1, -1, -3}, {3, -1, -2}, "slab");
    rig.physics.step_height = 0.6;
    rig.physics.sneak_guard = true;
    rig.spawn({0.5, 0, 0.5}, -30);
    rig.run_for(8, {Action::forward, Action::sneak});
    EXPECT_NEAR(rig.position().y, -0.5, 1e-6);
    EXPECT_LT(rig.position().z, -2.7);
    EXPECT_GT(rig.position().x, 3.7);
    rig.run_for(2, {Action::forward});
    EXPECT_LT(rig.position().y, -2);
  });
}

TEST(SneakGuard, IsOffUnlessAskedFor) {
  Rig rig;
  rig.put({0, -1, 0});
  rig.spawn();
  rig.run_for(2, {Action::forward, Action::sneak});
  EXPECT_LT(rig.position().y, -2);
}

}  // namespace
}  // namespace voxstep::test
