#include "voxstep/world/world.hpp"

#include <set>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/world/census.hpp"
#include "voxstep/world/terrain.hpp"

namespace voxstep {
namespace {

TEST(World, OnlyChunksThatHoldABlockExist) {
  World world;
  world.fill({{{-1, -1, -1}, {0, 0, 0}}, stone_block});
  EXPECT_EQ(world.chunk_count(), 8);
  world.fill({{{-100, 0, -100}, {100, 0, 100}}, air_block});
  EXPECT_EQ(world.chunk_count(), 4);
  world.fill({all_cells, air_block});
  EXPECT_EQ(world.chunk_count(), 0);
}

TEST(World, ALargeFillStoresEachDistinctChunkOnce) {
  World world;
  world.fill({{{-3, -1, -3}, {1020, 62, 1020}}, stone_block});
  std::set<const Chunk*> stored;
  world.for_each_chunk(all_cells, [&](const Chunk& chunk, auto&&...) { stored.insert(&chunk); });
  EXPECT_EQ(stored.size(), 27);
  EXPECT_EQ(take_census(world).blocks, 1024 * 64 * 1024);
}

TEST(World, AnEditTouchesNeitherACopyNorATwinChunk) {
  World original;
  original.fill({{{0, 0, 0}, {63, 15, 15}}, stone_block});
  World copy = original;
  copy.fill({{{1, 2, 3}, {1, 2, 3}}, air_block});
  EXPECT_EQ(copy.block_at({1, 2, 3}), air_block);
  EXPECT_EQ(copy.block_at({17, 2, 3}), stone_block);
  EXPECT_EQ(original.block_at({1, 2, 3}), stone_block);
}

TEST(World, CensusIsExactAfterBlocksGoAndLeavesOutTheFloor) {
  WorldSettings settings;
  settings.floor_y = 5;
  World world(settings);
  const Cell far(-max_cell_coordinate, 7, max_cell_coordinate);
  world.fill({{far, far}, bedrock_block});
  world.fill({{{0, 0, 0}, {39, 0, 1}}, stone_block});
  world.fill({{{30, 0, 0}, {39, 0, 1}}, air_block});
  const Census census = take_census(world);
  EXPECT_EQ(census.blocks, 61);
  EXPECT_EQ(census.blocks_by_type.at("stone"), 60);
  EXPECT_EQ(census.extent.min, Cell(far.x, 0, 0));
  EXPECT_EQ(census.extent.max, Cell(29, 7, far.z));
}

TEST(World, ALiquidFillsOnlyItsBoxes) {
  WorldSettings settings;
  const BlockId puddle =
      settings.types.define({"Puddle", BlockKind::liquid, 0, 0, {{Vec3(0), {1, 0.25, 1}}}});
  EXPECT_EQ(settings.types.find("pUDDLE"), puddle);
  settings.cell_size = 2;
  World world(settings);
  world.fill({{Cell(-1), Cell(-1)}, puddle});
  EXPECT_TRUE(world.is_liquid_at({-1, -1.6, -1}));
  EXPECT_FALSE(world.is_liquid_at({-1, -1.5, -1}));
}

TEST(Terrain, RollsGentlyWithinItsReliefAndFollowsItsSeed) {
  const Terrain hills{.cells = {{-100, 0, -100}, {100, 20, 100}}, .seed = 1, .relief = 8};
  Terrain other = hills;
  other.seed = 2;
  std::set<int> heights;
  int differences = 0;
  for_each_cell({{-100, 0, -100}, {100, 0, 100}}, [&](const Cell& at) {
    const int height = terrain_height(hills, at.x, at.z);
    heights.insert(height);
    differences += static_cast<int>(height != terrain_height(other, at.x, at.z));
    ASSERT_LE(std::abs(height - terrain_height(hills, at.x + 1, at.z)), 1);
  });
  EXPECT_GE(*heights.begin(), 12);
  EXPECT_LE(*heights.rbegin(), 20);
  EXPECT_GE(heights.size(), 7);
  EXPECT_GT(differences, 20'000);
}

TEST(Terrain, IsSolidFromItsBaseUpToASurfaceLayer) {
  const Terrain hills{.cells = {{-20, -3, -20}, {20, 9, 20}},
                      .relief = 9,
                      .wavelength = 6,
                      .surface = bedrock_block};
  World world;
  generate_terrain(hills, [&](const Fill& fill) { world.fill(fill); });
  for_each_cell({{-21, -4, -21}, {21, 10, 21}}, [&](const Cell& at) {
    const int top = terrain_height(hills, at.x, at.z);
    const BlockId ground = at.y == top ? bedrock_block : stone_block;
    ASSERT_EQ(world.block_at(at), contains(hills.cells, at) && at.y <= top ? ground : air_block)
        << at;
  });
}

}  // namespace
}  // namespace voxstep
