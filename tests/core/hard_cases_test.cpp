// Each of scenarios/hard-cases, again at every turn, mirror, origin and tick rate.

#include <gtest/gtest.h>

#include "core/rig.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::test {
namespace {

constexpr Actions forward{Action::forward};
constexpr Actions forward_and_jump{Action::forward, Action::jump};
/// Rounding at 30,000,000 gathers over a run.
constexpr double slack = 1e-5;

template <class Check>
void in_every_setup(std::string_view preset, Check check) {
  for (const Setup& setup : all_setups()) {
    SCOPED_TRACE(describe(setup));
    Rig rig(preset, setup);
    check(rig);
    if (testing::Test::HasFailure()) {
      return;
    }
  }
}

TEST(HardCase, RoundingNeverLetsABodyIntoAWall) {
  for (const char* preset : {"standard", "walker", "inertial"}) {
    for (const int face : {2, 32, -2, -32}) {
      in_every_setup(preset, [&](Rig& rig) {
        rig.add_floor();
        rig.fill({face - 1, 0, 0}, {face - 1, 2, 0});
        rig.spawn({face + 2.5, 0, 0.5}, 90);
        rig.run_for(2, forward);
        EXPECT_NEAR(rig.bounds().min.x, face + 0.3, 1e-8);
        EXPECT_EQ(rig.position().x, rig.bounds().min.x);
      });
    }
  }
}

TEST(HardCase, AFallFromAnyHeightLandsOnOneBlock) {
  for (int height = 1; height <= 100; ++height) {
    for (const char* preset : {"standard", "walker", "inertial", "jetpack"}) {
      Rig rig(preset, all_setups().at(static_cast<std::size_t>(height) * 2 - 1));
      rig.settings.floor_y.reset();
      rig.put({0, -1, 0});
      rig.spawn({0.5, height, 0.5});
      rig.run_for(6);
      ASSERT_EQ(rig.position().y, 0) << preset << " from " << height;
    }
  }
}

TEST(HardCase, FailedJumpsNeverEnterABlocksSide) {
  in_every_setup("standard", [](Rig& rig) {
    rig.add_floor();
    rig.fill({0, 0, -2}, {0, 1, -2});
    rig.spawn();
    rig.run_for(10, forward_and_jump);
    EXPECT_NEAR(rig.bounds().min.z, -0.7, 1e-8);
  });
}

TEST(HardCase, SeamsNeverStopASlidingJumpingPlayer) {
  for (const Collider collider : {Collider::swept, Collider::axis}) {
    for (const double yaw : {0, -60}) {
      in_every_setup("standard", [&](Rig& rig) {
        rig.physics.collider = collider;
        rig.add_floor();
        rig.fill({1, 0, -20}, {1, 3, 1});
        rig.fill({-2, 3, -20}, {1, 3, 1});
        rig.spawn({0.7, 0, 0.3}, yaw);
        while (rig.simulation().time() < 2) {
          rig.tick(forward_and_jump);
          ASSERT_NEAR(rig.velocity().z, yaw == 0 ? -4.317 : -4.317 / 2, 1e-12);
        }
      });
    }
  }
}

TEST(HardCase, FlatGroundIsNeverALedge) {
  in_every_setup("walker", [](Rig& rig) {
    rig.add_floor();
    rig.spawn({0.5, 0.3, 0.5});
    rig.run_for(1.5, forward);
    EXPECT_EQ(rig.count(EventType::auto_jump), 0);
    EXPECT_EQ(rig.position().y, 0);
  });
}

void face_a_ledge(Rig& rig) {
  rig.add_floor();
  rig.fill({-1, 0, -20}, {1, 0, -1});
  rig.spawn();
}

TEST(HardCase, AutoJumpNeverWeakensARealJump) {
  in_every_setup("walker", [](Rig& rig) {
    face_a_ledge(rig);
    rig.tick(forward_and_jump);
    rig.run_for(1, forward);
    EXPECT_GT(rig.bounds().max.y, 2);
    EXPECT_EQ(rig.count(EventType::auto_jump), 0);
  });
}

TEST(HardCase, AutoJumpAllowsNoSecondJump) {
  in_every_setup("walker", [](Rig& rig) {
    face_a_ledge(rig);
    rig.tick(forward);
    rig.run_for(0.1, forward_and_jump);
    rig.run_for(1, forward);
    EXPECT_EQ(rig.count(EventType::auto_jump), 1);
    EXPECT_EQ(rig.count(EventType::jump), 0);
    EXPECT_EQ(rig.position().y, 1);
  });
}

TEST(HardCase, AutoJumpWaitsForRoomAboveThePlayerAndTheLedge) {
  for (const int roof_z : {0, -1}) {
    in_every_setup("walker", [&](Rig& rig) {
      rig.put({0, 2, roof_z});
      face_a_ledge(rig);
      rig.run_for(1, forward);
      EXPECT_EQ(rig.count(EventType::auto_jump), 0);
    });
  }
}

TEST(HardCase, TheGroundFlagNeverFlickersAtRest) {
  for (const Preset& preset : tunable_presets()) {
    in_every_setup(preset.name, [](Rig& rig) {
      rig.add_floor();
      for (rig.spawn(); rig.player().tick < 20; rig.tick({})) {
        ASSERT_TRUE(rig.player().on_ground);
      }
    });
  }
}

TEST(HardCase, StepUpNeedsSomethingToStepOn) {
  in_every_setup("inertial", [](Rig& rig) {
    rig.add_floor();
    rig.fill({-2, 0, -4}, {2, 2, -3});
    rig.spawn({0.5, 0, 0.5}, -32);
    rig.run_for(1.6, forward);
    EXPECT_EQ(rig.count(EventType::wall_hit), 1);
    EXPECT_EQ(rig.bounds().max.y, 0);
  });
}

TEST(HardCase, StepUpLiftsByTheStep) {
  for (const char* preset : {"standard", "inertial", "jetpack"}) {
    in_every_setup(preset, [](Rig& rig) {
      rig.add_floor();
      rig.fill({0, 0, -6}, {0, 0, -1}, "slab");
      rig.spawn();
      rig.run_for(1, forward);
      EXPECT_EQ(rig.position().y, 0.5);
      EXPECT_EQ(rig.bounds().max.y, 0.5);
    });
  }
}

TEST(HardCase, StepUpWorksWhileSlidingAlongAWall) {
  for (const Collider collider : {Collider::swept, Collider::axis, Collider::discrete}) {
    for (const Actions held : {forward, Actions{Action::forward, Action::sneak}}) {
      in_every_setup("standard", [&](Rig& rig) {
        rig.physics.collider = collider;
        rig.add_floor();
        rig.fill({1, 0, -6}, {1, 2, 0});
        rig.fill({0, 0, -6}, {0, 0, -2}, "slab");
        rig.spawn({0.7, 0, 0.5}, -45);
        rig.run_for(1.5, held);
        EXPECT_EQ(rig.count(EventType::step_up), 1);
        EXPECT_EQ(rig.position().y, 0.5);
      });
    }
  }
}

TEST(HardCase, AStairWithAirUnderItIsClimbed) {
  in_every_setup("standard", [](Rig& rig) {
    rig.add_floor();
    rig.put({0, 0, -1}, "stairs_north");
    rig.put({0, 1, -2}, "stairs_north");
    rig.fill({0, 1, -6}, {0, 1, -3});
    rig.spawn();
    rig.run_for(1, forward);
    EXPECT_EQ(rig.position().y, 2);
    EXPECT_NEAR(rig.position().z, -3.817, slack);
  });
}

TEST(HardCase, ABoxTallerThanItsCellIsCrossed) {
  in_every_setup("standard", [](Rig& rig) {
    rig.add_floor();
    rig.put({0, -1, -2}, "fence");
    rig.spawn();
    rig.run_for(1, forward);
    EXPECT_EQ(rig.bounds().max.y, 0.5);
    EXPECT_EQ(rig.position().y, 0);
    EXPECT_NEAR(rig.position().z, -3.817, slack);
  });
}

TEST(HardCase, APointCrossesItTooThoughOneMoveIsWiderThanThePost) {
  in_every_setup("jetpack", [](Rig& rig) {
    rig.physics.walk_speed = 7;
    rig.put({0, -1, -2}, "fence");
    rig.spawn({0.5, 0, 0.45});
    rig.run_for(1, forward);
    EXPECT_EQ(rig.bounds().max.y, 0.5);
    EXPECT_LT(rig.position().z, -6);
  });
}

TEST(HardCase, AOneBlockJumpWorksAtEveryTickRate) {
  in_every_setup("standard", [](Rig& rig) {
    face_a_ledge(rig);
    rig.tick(forward_and_jump);
    rig.run_for(0.9, forward);
    EXPECT_EQ(rig.position().y, 1);
  });
}

void swim_at_a_bank(Rig& rig, int bank_top) {
  rig.start.mode = Mode::walk;
  rig.settings.floor_y.reset();
  rig.fill({-5, -5, -40}, {5, bank_top - 1, 5});
  rig.fill({-1, -4, -1}, {1, 5, 1}, "air");
  rig.fill({-1, -4, -1}, {1, -1, 1}, "water");
  rig.spawn({0.5, -1.5, 0.5});
  rig.run_for(4, forward_and_jump);
  rig.run_for(1);
}

TEST(HardCase, ASwimmerGetsOntoALevelBank) {
  for (const Preset& preset : tunable_presets()) {
    in_every_setup(preset.name, [](Rig& rig) {
      rig.physics.climb_out = true;
      swim_at_a_bank(rig, 0);
      EXPECT_EQ(rig.position().y, 0);
      EXPECT_EQ(rig.count(EventType::climb_out), 1);
    });
  }
}

TEST(HardCase, ASwimmerStaysInWithoutClimbOutOrBelowAHighBank) {
  for (const int bank_top : {0, 1}) {
    in_every_setup("standard", [&](Rig& rig) {
      rig.physics.climb_out = bank_top == 1;
      swim_at_a_bank(rig, bank_top);
      EXPECT_LT(rig.bounds().max.y, -0.5);
    });
  }
}

TEST(HardCase, HoverStopsAtCeilingsAndFloors) {
  in_every_setup("jetpack", [](Rig& rig) {
    rig.put({0, 4, 0});
    rig.spawn();
    rig.run_for(1.5, {Action::hover, Action::jump});
    rig.run_for(1.5, {Action::sneak});
    EXPECT_NEAR(rig.bounds().max.y, 2.3, 1e-8);
    EXPECT_EQ(rig.position().y, 0);
  });
}

TEST(HardCase, APointNeverSlipsBetweenDiagonalBlocks) {
  for (const double yaw : {-45.0, -45.000000001, -44.9999999}) {
    in_every_setup("jetpack", [&](Rig& rig) {
      rig.fill({1, 0, 0}, {1, 2, 0});
      rig.fill({0, 0, -1}, {0, 2, -1});
      rig.spawn({0.5, 0, 0.5}, yaw);
      rig.run_for(2, forward);
      EXPECT_LE(rig.bounds().max.x, 1);
      EXPECT_GE(rig.bounds().min.z, 0);
    });
  }
}

TEST(HardCase, ABlockIsPlacedUnderfootOnlyOnceTheFeetAreClear) {
  for (int place_tick = 1; place_tick <= 40; ++place_tick) {
    in_every_setup("standard", [&](Rig& rig) {
      rig.fill({0, -1, 0}, {0, -1, 0});
      rig.spawn({0.5, 0, 0.5}, 0, -90);
      for (int tick = 1; tick <= place_tick; ++tick) {
        Actions held = tick == 1 ? Actions{Action::jump} : Actions{};
        if (tick == place_tick) {
          held.add(Action::place_block);
        }
        rig.tick(held);
      }
      const bool clear = rig.position().y > 1 - 1e-7;
      EXPECT_EQ(rig.count(EventType::place_block), clear ? 1 : 0);
      EXPECT_EQ(rig.count(EventType::place_refused), clear ? 0 : 1);
    });
  }
}

TEST(HardCase, TheRayComparesAllThreeBoundaryTimes) {
  in_every_setup("standard", [](Rig& rig) {
    rig.put({0, 0, 1});
    rig.spawn({9, 9, 9});
    const Ray ray{rig.point_in_world(Vec3(0.5)), rig.to_world(unit_vector({2, 1, 3})), 5};
    const RayHit hit = cast_ray(rig.simulation().world(), ray).value();
    EXPECT_EQ(hit.cell, rig.cell_in_world({0, 0, 1}));
    EXPECT_EQ(rig.to_plain(hit.normal), Vec3(0, 0, -1));
  });
}

TEST(HardCase, ThePlayersOwnChunkIsKept) {
  in_every_setup("standard", [](Rig& rig) {
    rig.put({8, 1, 4});
    rig.spawn({8.5, 0, 8.5});
    const CameraSettings settings{.chunk_size = {16, 128, 16}, .render_distance = 2};
    const Culler culler(rig.simulation().world(), camera_of(rig.player(), rig.physics, settings));
    EXPECT_EQ(culler.judge(floor_divide(rig.cell_in_world({8, 1, 4}), settings.chunk_size)),
              Verdict::kept);
  });
}

}  // namespace
}  // namespace voxstep::test
