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
  for (const Preset& preset : presets()) {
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
