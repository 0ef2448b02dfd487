
#include <algorithm>
#include <cstdint>
#include <functional>
#include <string_view>
#include <vector>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "voxstep/audit/passage.hpp"
#include "voxstep/audit/subject.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/invariant.hpp"

// Each invariant catches a fault of its kind, planted in a copy of the simulation's own step.

namespace voxstep::test {
namespace {

/// Runs the real step unheard, lets `spoil` change the outcome, and shows that to the audit.
Subject spoiling(
    const std::function<void(Player& after, const Player& before, const World& world)>& spoil) {
  Subject subject;
  subject.step = [spoil](Player& player, const Input& input, const Rules& rules, World& world,
                         Listener& listener) {
    const Player before = player;
    Listener no_listener;
    step(player, input, rules, world, no_listener);
    spoil(player, before, world);
    listener.on_move(player, input);
  };
  return subject;
}

Subject with_body(const std::function<Body(const Player&, const Rules&)>& body_for) {
  Subject subject;
  subject.step = [body_for](Player& player, const Input& input, Rules rules, World& world,
                            Listener& listener) {
    rules.body = body_for(player, rules);
    step(player, input, rules, world, listener);
  };
  return subject;
}

CampaignResult fuzz_with(const Subject& subject, Invariant invariant, std::uint64_t cases) {
  const TempFolder folder;
  const CaseSpace space({"tick_rate=20", "physics.max_dt=0.05", "physics.collider=axis"},
                        actions_on_foot, nullptr);
  Workers workers(1);
  return run_campaign(space,
                      {.seed = 1,
                       .cases = cases,
                       .folder = folder.path(),
                       .rules = {{{invariant}}, nullptr, &subject}},
                      workers, [](const CampaignResult&, std::string_view) {});
}

void expect_caught(const Subject& subject, Invariant invariant, std::uint64_t cases = 100) {
  EXPECT_TRUE(fuzz_with(voxstep_itself(), invariant, cases).failures.empty());
  const CampaignResult result = fuzz_with(subject, invariant, cases);
  ASSERT_FALSE(result.failures.empty());
  EXPECT_EQ(result.failures.front().invariant, invariant);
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
  Subject subject;
  subject.cast_ray = [](const World& world, const Ray& ray) {
    auto hit = cast_ray(world, ray);
    if (hit) {
      hit->cell = Cell((hit->point - Vec3(hit->normal) * 0.01) / world.cell_size());
    }
    return hit;
  };
  expect_caught(subject, Invariant::ray_agrees);
}

TEST(PlantedFault, AFrustumThatForgetsTheSprintsWiderView) {
  Subject subject;
  subject.culls = [](Camera camera, const Box& box) {
    camera.fov = camera.settings.fov;
    return Frustum(camera).excludes(box);
  };
  expect_caught(subject, Invariant::frustum_keeps_visible);
}

bool is_passable(const std::vector<Box>& obstacles, const Vec3& to, double headroom,
                 bool is_line = false) {
  return audit::has_free_path(
      obstacles, {Vec3(0), to, {Vec3(0), to + Vec3(0, headroom, 0)}, Vec3(1e-6), is_line});
}

TEST(Passage, AllowsAnyOrderOfAxesAndAStepButNoWall) {
  const Box across{{0.4, -9, -9}, {0.6, 0.5, 9}};
  EXPECT_FALSE(is_passable({across}, {1, 0, 1}, 0));
  EXPECT_FALSE(is_passable({across}, {1, 0, 1}, 0.4));
  EXPECT_TRUE(is_passable({across}, {1, 0, 1}, 0.5));
  EXPECT_TRUE(
      is_passable({{{0.2, -9, -9}, {0.4, 9, 0.9}}, {{0.6, -9, 0.1}, {0.8, 9, 9}}}, {1, 0, 1}, 0));
}

TEST(Passage, ALineUsesNeitherASeamNorTheEdgeBetweenTwoCorners) {
  const Box north{{0.5, -9, -9}, {0.6, 9, 0.5}};
  EXPECT_TRUE(is_passable({north}, {1, 0, 1}, 0, true));
  EXPECT_FALSE(is_passable({north, {{0.5, -9, 0.5}, {0.6, 9, 9}}}, {1, 0, 1}, 0, true));
  EXPECT_FALSE(is_passable({north, {{0.4, -9, 0.5}, {0.5, 9, 9}}}, {1, 0, 1}, 0, true));
}

}  // namespace

}  // namespace voxstep::test
