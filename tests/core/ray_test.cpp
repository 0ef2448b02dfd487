#include "voxstep/collision/ray.hpp"

#include <limits>

#include <gtest/gtest.h>

#include "support/printers.hpp"

namespace voxstep {
namespace {

World world_with(const std::vector<Cell>& cells, std::string_view block = "stone",
                 const WorldSettings& settings = {}) {
  World world(settings);
  for (const Cell& cell : cells) {
    world.fill({{cell, cell}, world.types().find(block).value()});
  }
  return world;
}

std::optional<RayHit> cast(const World& world, const Vec3& from, const Vec3& toward,
                           double length = 10) {
  return cast_ray(world, {from, unit_vector(toward), length});
}

TEST(Ray, ZeroComponentsOfEitherSignKeepItStraight) {
  const World world = world_with({{0, 3, 0}, {0, 0, 1}, {0, 0, -1}});
  for (const Vec3 up : {Vec3(0, 1, 0), Vec3(-0.0, 1, -0.0), Vec3(0, 1, -0.0), Vec3(1e-320, 1, 0)}) {
    const RayHit hit = cast(world, Vec3(0.5), up).value();
    EXPECT_EQ(hit.cell, Cell(0, 3, 0));
    EXPECT_EQ(hit.distance, 2.5);
  }
}

TEST(Ray, FromABoundaryItMeetsTheNextCellAtOnce) {
  const World world = world_with({{-1, 0, 0}});
  const RayHit hit = cast(world, {0, 0.5, 0.5}, {-1, 0, 0}).value();
  EXPECT_EQ(hit.distance, 0);
  EXPECT_EQ(hit.normal, Cell(1, 0, 0));
  EXPECT_FALSE(cast(world, {0, 0.5, 0.5}, {1, 0, 0}));
  EXPECT_FALSE(cast(world, {0, 0.5, -3}, {0, 0, 1}));
}

TEST(Ray, FromInsideItHitsAtZeroWithNoNormal) {
  for (const char* block : {"stone", "slab", "flower"}) {
    const RayHit hit = cast(world_with({Cell(-1)}, block), Vec3(-0.75), {1, 2, 3}).value();
    EXPECT_EQ(hit.distance, 0);
    EXPECT_EQ(hit.normal, Cell(0));
  }
}

TEST(Ray, AnExactDiagonalHitsOneFaceAndNeverSlipsBetweenTwoBlocks) {
  const RayHit corner = cast(world_with({Cell(2)}), Vec3(0.5), Vec3(1)).value();
  EXPECT_EQ(corner.normal.x + corner.normal.y + corner.normal.z, -1);
  EXPECT_TRUE(cast(world_with({{1, 0, 0}, {0, 0, 1}}), Vec3(0.5), {1, 0, 1}));
}

TEST(Ray, ReachesExactlyItsLength) {
  const World world = world_with({{0, 0, -6}});
  EXPECT_TRUE(cast(world, {0.5, 0.5, 0.3}, {0, 0, -1}, 5.3));
  EXPECT_FALSE(cast(world, {0.5, 0.5, 0.3}, {0, 0, -1}, 5.2999));
}

TEST(Ray, OfEndlessLengthPassesWhatItMisses) {
  constexpr double endless = std::numeric_limits<double>::infinity();
  for (const char* block : {"water", "slab", "fence"}) {
    World world = world_with({{2, 0, 0}}, block);
    const Vec3 from(0.5, 0.9, 0.1);
    EXPECT_FALSE(cast(world, from, {1, 0, 0}, endless)) << block;
    world.fill({{{5, 0, 0}, {5, 0, 0}}, stone_block});
    EXPECT_EQ(cast(world, from, {1, 0, 0}, endless).value().distance, 4.5) << block;
  }
}

TEST(Ray, SeesOnlyThePartOfAFenceInItsCell) {
  const World world = world_with({Cell(0)}, "fence");
  EXPECT_FALSE(cast(world, {-2, 1.25, 0.5}, {1, 0, 0}));
  EXPECT_EQ(cast(world, {0.5, 3, 0.5}, {0, -1, 0}).value().distance, 2);
  EXPECT_EQ(cast(world, {-2, 0.5, 0.5}, {1, 0, 0}).value().distance, 2.375);
}

TEST(Ray, MeetsTheEndlessFloorInTheCellBelowItsTop) {
  WorldSettings settings;
  settings.cell_size = 0.5;
  settings.floor_y = -1;
  const World world = world_with({{0, -3, 0}}, "stone", settings);
  const RayHit hit = cast(world, Vec3(0.25), {0, -1, 0}).value();
  EXPECT_TRUE(hit.is_floor);
  EXPECT_EQ(hit.cell, Cell(0, -3, 0));
  EXPECT_EQ(hit.normal, Cell(0, 1, 0));
  EXPECT_EQ(hit.distance, 1.25);
  EXPECT_FALSE(cast(world, {0, -1, 0}, {1, 0, 0}));
  EXPECT_EQ(cast(world, {0, -7, 0}, {0, 1, 0}).value().distance, 0);
}

TEST(Ray, NeverSlipsDownASeamWhereFacesRound) {
  WorldSettings settings;
  settings.cell_size = 0.1;
  World world(settings);
  world.fill({{{-100, 0, 0}, {100, 0, 0}}, world.types().find("slab").value()});
  for (int tenths = -99; tenths < 100; ++tenths) {
    EXPECT_TRUE(cast(world, {tenths / 10.0, 1, 0.05}, {0, -1, 0})) << tenths;
  }
}

TEST(Ray, FromBeyondTheWorldItEnds) {
  EXPECT_FALSE(cast(world_with({Cell(0)}), {0, -1e15, 0}, {0, 1, 0}));
}

}  // namespace
}  // namespace voxstep
