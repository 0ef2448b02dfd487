#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class NearPlane : public Shell {
 protected:
  /// The player stands still against a wall to the east, unless the settings say more.
  int status_with(const std::string& settings) {
    folder.write("near.json", R"({
      "world": {"floor_y": 0, "blocks": [{"from": [1, 0, -4], "to": [1, 3, 4], "block": "stone"}]},
      "player": {"position": [0.7, 0, 0.5]}, "inputs": [{"ticks": 1}],
      "expect": [{"invariants": ["near_plane_clear"]}]})");
    const Outcome outcome = shell("voxstep run near.json " + settings);
    errors = outcome.err;
    return outcome.status;
  }

  std::string errors;
};

TEST_F(NearPlane, CutsAWallJustWhenItsCornerReachesIt) {
  // Looking along the wall, the corner is 0.1 * tan(fov / 2) * 16 / 9 aside: 0.3 at 118.7 degrees.
  EXPECT_EQ(status_with("--set camera.fov=118.6"), 0);
  EXPECT_EQ(status_with("--set camera.fov=118.8"), 1);
  EXPECT_TRUE(mentions(errors, "the near plane cuts the solid from [1, 1, 0] to [2, 2, 1]"));
  EXPECT_EQ(status_with("--set camera.fov=118.8 --set expect.0.invariants=all"), 0);
  EXPECT_EQ(status_with("--set camera.fov=118.8 --set world.blocks.0.block=flower"), 0);
  EXPECT_EQ(status_with("--set camera.fov=118.8 --set player.yaw=90"), 0);
}

TEST_F(NearPlane, CutsAFloorACeilingAndAPaneThatLiesBeforeIt) {
  EXPECT_EQ(status_with("--set physics.eye_height=0.11"), 0);
  EXPECT_EQ(status_with("--set physics.eye_height=0.09"), 1);
  EXPECT_TRUE(mentions(errors, "cuts the endless floor"));
  const std::string roof = "--set world.blocks.0.from=-4,2,-4 --set physics.eye_height=";
  EXPECT_EQ(status_with(roof + "1.89"), 0);
  EXPECT_EQ(status_with(roof + "1.91"), 1);
  const std::string through = "--set player.yaw=-90 --set camera.fov=1 --set camera.near=";
  EXPECT_EQ(status_with(through + "0.29"), 0);
  EXPECT_EQ(status_with(through + "3"), 1);
}

TEST_F(NearPlane, MissesAnEdgeThatOnlyItsBoundingBoxHolds) {
  // The view goes slantwise past the end of the wall.
  const std::string post =
      "--set world.blocks.0.from=1,0,1 --set player.position=0.7,0,0.7 "
      "--set camera.near=1 --set camera.fov=80 --set player.yaw=";
  EXPECT_EQ(status_with(post + "-45"), 0);
  EXPECT_EQ(status_with(post + "-75"), 1);
}

#if VOXSTEP_HAS_FUZZER
TEST_F(NearPlane, TheFuzzerBlamesTheGivenCameraAndNoBodyOfItsOwnMaking) {
  const std::string fuzz = "voxstep fuzz --seed 1 --cases 200 --invariants near_plane_clear ";
  EXPECT_TRUE(mentions(output(fuzz), "no failures"));
  EXPECT_TRUE(mentions(output(fuzz + "--out wide --set camera.fov=110", 1), "plane cuts"));
  EXPECT_TRUE(mentions(output(fuzz + "--out line --set preset=jetpack", 1), "plane cuts"));
}
#endif

}  // namespace
}  // namespace voxstep::test
