#include <algorithm>
#include <functional>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "support/engines.hpp"
#include "support/files.hpp"
#include "voxstep/audit/passage.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/run/workers.hpp"

// Each invariant catches a fault of its kind, planted in an ordinary Character.

namespace voxstep::test {
namespace {

using Spoil = std::function<void(Player& after, const Player& before, const World& world)>;

/// Makes the real tick unheard, lets `spoil` change the outcome, and shows that to the audit.
struct Spoilt final : Variation<Spoilt> {
  explicit Spoilt(Spoil how) : spoil(std::move(how)) {}

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    const Player before = player;
    Listener no_listener;
    voxstep::step(player, input, rules, world, no_listener);
    spoil(player, before, world);
    listener.on_move(player, input);
  }

  Spoil spoil;
};

using BodyFor = std::function<Body(const Player&, const Rules&)>;

/// Moves another body than the one that the rules give.
struct OtherBody final : Variation<OtherBody> {
  explicit OtherBody(BodyFor choose) : body_for(std::move(choose)) {}

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    Rules changed = rules;
    changed.body = body_for(player, rules);
    voxstep::step(player, input, changed, world, listener);
  }

  BodyFor body_for;
};

using SpoilNext = std::function<void(Player&, const Input&, Rules&)>;

/// Lets `spoil` change the state or the rules, and then makes the real tick.
struct SpoiltBefore final : Variation<SpoiltBefore> {
  explicit SpoiltBefore(SpoilNext how) : spoil(std::move(how)) {}

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    Rules changed = rules;
    spoil(player, input, changed);
    voxstep::step(player, input, changed, world, listener);
  }

  SpoilNext spoil;
};

EngineOf<SpoiltBefore> spoiling_next(const SpoilNext& spoil) {
  return EngineOf(SpoiltBefore(spoil));
}
EngineOf<Spoilt> spoiling(const Spoil& spoil) { return EngineOf(Spoilt(spoil)); }
EngineOf<OtherBody> with_body(const BodyFor& body_for) { return EngineOf(OtherBody(body_for)); }

CampaignResult fuzz_with(const Engine& engine, Invariant invariant) {
  const TempFolder folder;
  CaseSpace space({"tick_rate=20", "physics.max_dt=0.05", "physics.collider=axis"}, actions_on_foot,
                  engine.profile());
  space.aim_at(aims_for({invariant}));
  Workers workers(1);
  return run_campaign(
      space, {.seed = 1, .cases = 100, .folder = folder.path(), .rules = {{{invariant}}, &engine}},
      workers);
}

void expect_caught(const Engine& engine, Invariant invariant) {
  EXPECT_TRUE(fuzz_with(built_in_engine(), invariant).failures.empty());
  const CampaignResult result = fuzz_with(engine, invariant);
  ASSERT_FALSE(result.failures.empty());
  EXPECT_EQ(result.failures.front().violation.invariant, invariant);
  EXPECT_LE(result.failures.front().blocks, 3);
}

TEST(PlantedFault, ABodyThatIsNarrowerAtNegativeCoordinates) {
  expect_caught(with_body([](const Player& player, const Rules& rules) {
                  return Body(rules.collider, rules.width - (player.position.x < 0 ? 1e-5 : 0),
                              rules.height);
                }),
                Invariant::never_inside);
}

TEST(PlantedFault, AColliderThatTestsOnlyWhereAMoveEnds) {
  expect_caught(with_body([](const Player&, const Rules& rules) {
                  return Body(Collider::discrete, rules.width, rules.height);
                }),
                Invariant::never_through);
}

TEST(PlantedFault, ADivisionByAZeroSpeed) {
  expect_caught(spoiling([](Player& after, const Player&, const World&) {
                  after.momentum = glm::normalize(after.momentum) * glm::length(after.momentum);
                }),
                Invariant::finite);
}

TEST(PlantedFault, ASeamAtEachChunksBorder) {
  expect_caught(spoiling([](Player& after, const Player& before, const World& world) {
                  if (before.on_ground && Chunk::containing(world.cell_at(after.position)).x >
                                              Chunk::containing(world.cell_at(before.position)).x) {
                    after.position = before.position;
                    after.contact_normals = {-1, 0, 0};
                  }
                }),
                Invariant::no_snag);
}

TEST(PlantedFault, AStepUpWithNothingToStepOn) {
  expect_caught(spoiling([](Player& after, const Player& before, const World&) {
                  after.position.y += before.on_ground && after.contact_normals.x != 0 ? 0.01 : 0;
                }),
                Invariant::rise_has_cause);
}

TEST(PlantedFault, AGroundFlagThatOutlastsTheLedge) {
  expect_caught(spoiling([](Player& after, const Player& before, const World&) {
                  after.on_ground = after.on_ground || (before.on_ground && after.momentum.y < 0);
                }),
                Invariant::ground_has_support);
}

TEST(PlantedFault, FallDamageThatIsNotClamped) {
  expect_caught(spoiling([](Player& after, const Player& before, const World&) {
                  after.health -=
                      after.on_ground ? std::max(0.0, before.fall_peak - after.position.y - 3) : 0;
                }),
                Invariant::health_in_range);
}

TEST(PlantedFault, StateThatOutlivesATick) {
  int calls = 0;
  expect_caught(spoiling([&](Player& after, const Player&, const World&) {
                  after.speed += ++calls % 2 * 1e-12;
                }),
                Invariant::same_twice);
}

TEST(PlantedFault, PositionsKeptAsFloats) {
  expect_caught(spoiling([](Player& after, const Player&, const World&) {
                  after.position = Vec3(glm::vec3(after.position));
                }),
                Invariant::same_when_shifted);
}

TEST(PlantedFault, ARayThatNamesTheCellByTruncating) {
  struct Truncating final : Variation<Truncating> {
    std::optional<RayHit> cast_ray(const World& world, const Ray& ray) const override {
      auto hit = voxstep::cast_ray(world, ray);
      if (hit) {
        hit->cell = Cell((hit->point - Vec3(hit->normal) * 0.01) / world.cell_size());
      }
      return hit;
    }
  };
  expect_caught(EngineOf<Truncating>(), Invariant::ray_agrees);
}

TEST(PlantedFault, AFrustumThatForgetsTheSprintsWiderView) {
  struct Narrow final : Variation<Narrow> {
    std::vector<bool> cull(const Camera& camera, std::span<const Box> boxes) const override {
      Camera unwidened = camera;
      unwidened.fov = camera.settings.fov;
      return Character::cull(unwidened, boxes);
    }
  };
  expect_caught(EngineOf<Narrow>(), Invariant::frustum_keeps_visible);
}

TEST(PlantedFault, GripThatIsFeltAnewBeforeEachMove) {
  expect_caught(spoiling_next([](Player& player, const Input& input, Rules&) {
                  player.grip = input.commands != nullptr ? 1 : player.grip;
                }),
                Invariant::no_free_speed);
}

TEST(PlantedFault, WaterThatBreaksAFallOnlyForASwimmer) {
  expect_caught(spoiling_next([](Player& player, const Input&, Rules&) { player.fall_broken = 0; }),
                Invariant::liquid_breaks_fall);
}

TEST(PlantedFault, AStepDownOfHalfTheDepth) {
  expect_caught(spoiling_next([](Player&, const Input&, Rules& rules) { rules.step_down /= 2; }),
                Invariant::follows_step_down);
}

TEST(PlantedFault, AnEyeThatLeansForward) {
  struct Leaning final : Variation<Leaning> {
    Vec3 eye(const Player& player, const Rules& rules) const override {
      return Character::eye(player, rules) + orientation(player.yaw, 0).forward * 0.15;
    }
  };
  expect_caught(EngineOf<Leaning>(), Invariant::near_plane_clear);
}

bool is_passable(const std::vector<Box>& obstacles, const Vec3& to, double headroom,
                 bool is_line = false) {
  return audit::find_way(
             obstacles, {Vec3(0), to, {Vec3(0), to + Vec3(0, headroom, 0)}, Vec3(1e-6), is_line}) ==
         audit::Way::open;
}

TEST(Passage, AllowsAnyOrderOfAxesAndAStepButNoWall) {
  const Box across{{0.4, -9, -9}, {0.6, 0.5, 9}};
  EXPECT_FALSE(is_passable({across}, {1, 0, 1}, 0));
  EXPECT_FALSE(is_passable({across}, {1, 0, 1}, 0.4));
  EXPECT_TRUE(is_passable({across}, {1, 0, 1}, 0.5));
  EXPECT_TRUE(
      is_passable({{{0.2, -9, -9}, {0.4, 9, 0.9}}, {{0.6, -9, 0.1}, {0.8, 9, 9}}}, {1, 0, 1}, 0));
}

TEST(Passage, ASearchThatRunsOutOfBudgetDecidesNothing) {
  const std::vector<Box> wall{{{0.4, -9, -9}, {0.6, 9, 9}}};
  audit::Passage passage{Vec3(0), Vec3(1), {Vec3(0), Vec3(1)}, Vec3(1e-6), false};
  EXPECT_EQ(audit::find_way(wall, passage), audit::Way::barred);
  passage.budget = 3000;
  EXPECT_EQ(audit::find_way(wall, passage), audit::Way::unknown);
}

TEST(Passage, ALineUsesNeitherASeamNorTheEdgeBetweenTwoCorners) {
  const Box north{{0.5, -9, -9}, {0.6, 9, 0.5}};
  EXPECT_TRUE(is_passable({north}, {1, 0, 1}, 0, true));
  EXPECT_FALSE(is_passable({north, {{0.5, -9, 0.5}, {0.6, 9, 9}}}, {1, 0, 1}, 0, true));
  EXPECT_FALSE(is_passable({north, {{0.4, -9, 0.5}, {0.5, 9, 9}}}, {1, 0, 1}, 0, true));
}

}  // namespace

}  // namespace voxstep::test
