// The corners of movement. scenarios/mechanics holds the ordinary cases.

#include <gtest/gtest.h>

#include "core/rig.hpp"

namespace voxstep::test {
namespace {

TEST(Player, SpawnsOnTheGroundOnlyIfRestingOnIt) {
  for (const auto& [y, vy, grounded] :
       {std::tuple(0.0, 0.0, true), {1e-10, -1, true}, {1e-6, 0, false}, {0, 1, false}}) {
    Rig rig;
    rig.add_floor();
    rig.start.velocity.y = vy;
    rig.spawn({0, y, 0});
    EXPECT_EQ(rig.player().on_ground, grounded) << y << " " << vy;
  }
}

TEST(Player, CoyoteTimeIsCountedInSubsteps) {
  for (const int wait : {2, 3}) {
    Rig rig("standard", {.tick_rate = 10});
    rig.physics.coyote_time = 0.25;
    rig.put({0, -1, 0});
    rig.spawn();
    const Commands remove_ground{.edits = {{{{0, -1, 0}, {0, -1, 0}}, air_block}}};
    rig.tick({}, &remove_ground);
    rig.run(wait - 1);
    rig.tick({Action::jump});
    EXPECT_EQ(rig.count(EventType::jump), wait == 2 ? 1 : 0);
  }
}

TEST(Player, ModesToggleBackInOrderAndNeverTrap) {
  Rig rig("jetpack");
  rig.spawn();
  std::vector<Mode> modes;
  for (const Action key : {Action::hover, Action::fly, Action::fly, Action::hover, Action::hover,
                           Action::fly, Action::hover, Action::hover, Action::fly}) {
    rig.run(2, {key});
    rig.tick({});
    modes.push_back(rig.player().mode);
  }
  EXPECT_EQ(modes, (std::vector{Mode::hover, Mode::fly, Mode::hover, Mode::jetpack, Mode::hover,
                                Mode::fly, Mode::hover, Mode::fly, Mode::jetpack}));
}

TEST(Player, EveryModeRisesUnderEveryMotionAndCollider) {
  for (const Motion motion : {Motion::direct, Motion::inertial}) {
    for (const Collider collider :
         {Collider::swept, Collider::axis, Collider::column, Collider::discrete}) {
      for (const auto& [mode, speed] :
           {std::pair(Mode::jetpack, 12.0), {Mode::hover, 5}, {Mode::fly, 8.634}}) {
        Rig rig;
        rig.physics.motion = motion;
        rig.physics.collider = collider;
        rig.start.mode = mode;
        rig.add_floor();
        rig.spawn();
        rig.run_for(4, {Action::jump});
        EXPECT_NEAR(rig.velocity().y, speed, 1e-6);
      }
    }
  }
}

TEST(Player, InertialMotionReportsTheVelocityOfTheMoveAndComesToRest) {
  Rig rig("inertial");
  rig.add_floor();
  rig.spawn({0.5, 1, 0.5});
  rig.tick({});
  EXPECT_EQ(rig.velocity().y, 0);
  rig.tick({Action::forward});
  EXPECT_DOUBLE_EQ(rig.velocity().y, -32.0 / 60 * (1 - 0.4 / 60));
  rig.run_for(3);
  EXPECT_EQ(rig.velocity(), Vec3(0));
}

TEST(Player, InertialSwimmingHasNoAirGravityOrVerticalDrag) {
  Rig rig("inertial");
  rig.fill(Cell(-9), Cell(9), "water");
  rig.spawn();
  rig.run(15);
  EXPECT_NEAR(rig.velocity().y, -1, 1e-12);
}

TEST(Player, FallSpeedIsCapped) {
  Rig rig;
  rig.spawn();
  rig.run_for(3);
  EXPECT_EQ(rig.velocity().y, -50);
}

TEST(Player, AutoJumpMountsStairsOnlyIfItCannotStep) {
  for (const double step_height : {0.0, 0.6}) {
    Rig rig("walker");
    rig.physics.step_height = step_height;
    rig.add_floor();
    rig.put({0, 0, -2}, "stairs_north");
    rig.fill({0, 0, -9}, {0, 0, -3});
    rig.spawn();
    rig.run_for(1.5, {Action::forward});
    EXPECT_EQ(rig.position().y, 1);
    EXPECT_EQ(rig.count(EventType::auto_jump), step_height == 0 ? 1 : 0);
  }
}

TEST(Player, AutoJumpWorksUnderEveryPresetAndBesideAWall) {
  for (const Preset& preset : tunable_presets()) {
    Rig rig(preset.name);
    rig.physics.auto_jump = true;
    rig.physics.auto_jump_velocity = 9;
    rig.start.mode = Mode::walk;
    rig.add_floor();
    rig.fill({0, 0, -20}, {0, 0, -2});
    rig.fill({1, 0, -20}, {1, 5, 2});
    rig.spawn({0.7, 0, 0.5}, preset.name == "jetpack" ? 0 : -10);
    rig.run_for(2, {Action::forward});
    EXPECT_EQ(rig.position().y, 1) << preset.name;
  }
}

TEST(Player, AutoJumpSeesALedgeThatOneMoveOfAColumnWouldReach) {
  for (int start = 0; start < 35; ++start) {
    Rig rig("walker", {.tick_rate = 20});
    rig.physics.collider = Collider::column;
    rig.physics.auto_jump_velocity = 9;
    rig.add_floor();
    rig.fill({0, 0, -20}, {0, 0, -2});
    rig.spawn({0.5, 0, start / 100.0});
    rig.run_for(2, {Action::forward, Action::sprint});
    EXPECT_EQ(rig.position().y, 1) << start;
  }
}

double health_after_fall(Rig& rig, double height) {
  rig.add_floor();
  rig.spawn({0.5, height, 0.5});
  rig.run_for(4);
  return rig.player().health;
}

TEST(Health, AFallOfExactlyTheSafeDistanceIsFree) {
  Rig rig;
  rig.settings.floor_y = 1.4;
  EXPECT_EQ(health_after_fall(rig, 4.4), 10);
  EXPECT_EQ(rig.count(EventType::damage), 0);
}

TEST(Health, AFallIsMeasuredFromItsHighestPoint) {
  Rig rig;
  rig.start.velocity.y = 7.25 + 20.0 / 60;
  EXPECT_NEAR(health_after_fall(rig, 5), 10 - (5 + 1.375 - 3), 1e-9);
}

TEST(Health, WaterOneCellDeepBreaksAnyFall) {
  for (int height = 5; height < 60; ++height) {
    Rig rig;
    rig.put({0, 0, 0}, "water");
    EXPECT_EQ(health_after_fall(rig, height), 10) << height;
  }
}

TEST(Health, ThrustAndFlightRestartTheFall) {
  for (const Action rescue : {Action::jump, Action::hover, Action::fly}) {
    Rig rig("jetpack");
    rig.physics.fall_damage = true;
    rig.physics.jetpack_thrust = 1;
    rig.spawn({0.5, 20, 0.5});
    while (rig.position().y > 2) {
      rig.tick({});
    }
    rig.tick({rescue});
    rig.tick({});
    rig.tick({rescue});
    rig.run_for(2);
    EXPECT_TRUE(rig.player().on_ground);
    EXPECT_EQ(rig.player().health, 10);
  }
}

TEST(Health, SmallBlowsAddUpToDeathWhichCanComeAgain) {
  Rig rig;
  rig.start.health = 1;
  rig.spawn();
  const Commands blow{.damage = 0.1};
  const Commands cure{.heal = 1};
  for (std::size_t deaths = 1; deaths <= 2; ++deaths) {
    for (int count = 0; count < 10; ++count) {
      rig.tick({}, &blow);
    }
    EXPECT_EQ(rig.count(EventType::death), deaths);
    rig.tick({}, &cure);
  }
}

}  // namespace
}  // namespace voxstep::test
