#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/trigonometric.hpp>
#include <gtest/gtest.h>

#include "core/rig.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::test {
namespace {

Vec3 project(const Camera& camera, const Vec3& point) {
  const glm::dvec4 clip = view_projection_matrix(camera) * glm::dvec4(point, 1);
  return Vec3(clip) / clip.w;
}

TEST(Camera, MatricesAreThoseOfOpenGl) {
  const Camera camera{{}, {}, {3, 4, -5}, orientation(40, -25), 70};
  const glm::dmat4 expected =
      glm::perspective(glm::radians(70.0), 1280.0 / 720, 0.1, 500.0) *
      glm::lookAt(camera.eye, camera.eye + camera.axes.forward, Vec3(0, 1, 0));
  for (int entry = 0; entry < 16; ++entry) {
    EXPECT_NEAR(view_projection_matrix(camera)[entry / 4][entry % 4],
                expected[entry / 4][entry % 4], 1e-12);
  }
}

TEST(Camera, StraightUpAndDownKeepTheYaw) {
  for (const double pitch : {90, -90}) {
    const Camera camera{{}, {}, {}, orientation(90, pitch), 90};
    const Vec3 west = project(camera, {-1, pitch / 45, 0});
    EXPECT_EQ(west.x, 0);
    EXPECT_EQ(west.y, pitch > 0 ? -0.5 : 0.5);
  }
}

TEST(Camera, TheEyeNeverJumpsDuringOrAfterAStep) {
  Rig rig;
  rig.add_floor();
  rig.fill({0, 0, -9}, {0, 0, -1}, "slab");
  rig.spawn();
  double last = 1.62;
  for (int tick = 0; tick < 10; ++tick) {
    rig.tick({Action::forward});
    for (const double alpha : {0.0, 0.25, 0.5, 0.75, 1.0}) {
      const double eye = camera_of(rig.player(), rig.physics, {}, alpha).eye.y;
      EXPECT_GE(eye, last - 1e-12);
      EXPECT_LE(eye, last + 8.0 / 60 / 4 + 1e-12);
      last = eye;
    }
  }
  EXPECT_DOUBLE_EQ(last, 2.12);
}

TEST(Camera, InterpolatesOverTheWholeTickNotTheLastSubstep) {
  Rig rig("walker", {.tick_rate = 10});
  rig.add_floor();
  rig.spawn();
  rig.tick({Action::forward});
  EXPECT_NEAR(camera_of(rig.player(), rig.physics, {}, 0.5).eye.z, 0.5 - 0.215, 1e-12);
}

TEST(Camera, EqualWalkAndSprintSpeedsAddNoFieldOfView) {
  Rig rig("jetpack");
  rig.spawn();
  rig.run(5, {Action::forward, Action::sprint});
  EXPECT_EQ(field_of_view(rig.player(), rig.physics, {}), 90);
}

TEST(Culling, TheCenterRuleCanDropTheGroundUnderfoot) {
  World world;
  world.fill({{{8, 1, 4}, {8, 1, 4}}, stone_block});
  Camera camera{{.chunk_size = {16, 128, 16}, .render_distance = 2}, {8, 0, 8}, {8, 1.6, 8}};
  EXPECT_EQ(Culler(world, camera).judge(Cell(0)), Verdict::kept);
  EXPECT_EQ(Culler(world, camera).judge({0, 0, -1}), Verdict::empty);
  camera.settings.distance_rule = DistanceRule::center;
  EXPECT_EQ(Culler(world, camera).judge(Cell(0)), Verdict::too_far);
}

TEST(Culling, AChunkExactlyAtTheRenderDistanceIsKept) {
  World world;
  world.fill({{{0, 0, -200}, {0, 0, 0}}, stone_block});
  std::vector<Cell> kept;
  Culler(world, {{}, {8, 8, 0}, {8, 8, 0}}).find_kept(kept);
  EXPECT_EQ(kept.front(), Cell(0, 0, -9));
  EXPECT_EQ(kept.back(), Cell(0, 0, -1));
}

}  // namespace
}  // namespace voxstep::test
