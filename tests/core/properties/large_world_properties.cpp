// What keeps the work in proportion when a body or a list is large.

#include <map>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/collision/move.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/collision/standing_place.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::test {
namespace {

TEST(Chunk, HoldsWhatWasWrittenHoweverItsColumnsAreShared) {
  Rng rng(3);
  const BlockTypes types;
  for (int trial = 0; trial < 20; ++trial) {
    Chunk chunk;
    std::map<Cell, BlockId, CellOrder> written;
    for (int left = 1500; left > 0; --left) {
      const Cell at = rng.cell_in(Chunk::whole());
      const CellRange range =
          rng.percent(99 - trial) ? CellRange{at, at} : spanned_by(at, rng.cell_in(Chunk::whole()));
      const auto block = static_cast<BlockId>(rng.between(0, 11));
      chunk.fill(range, block, traits_of(types[block]));
      for_each_cell(range, [&](const Cell& cell) { written[cell] = block; });
    }
    for_each_cell(Chunk::whole(), [&](const Cell& cell) {
      ASSERT_EQ(chunk.at(cell), written[cell]);
      ASSERT_EQ(chunk.has_any(Trait::solid, {cell, cell}),
                types[written[cell]].kind == BlockKind::solid);
    });
    EXPECT_FALSE(chunk.is_empty());
    chunk.fill(Chunk::whole(), air_block, {});
    EXPECT_TRUE(chunk.is_empty());
  }
}

TEST(World, ProtectsJustTheCellsOfItsRanges) {
  Rng rng(4);
  const CellRange area{Cell(-40), Cell(40)};
  for (const int count : {0, 1, 2, 7, 500}) {
    WorldSettings settings;
    for (int left = count; left > 0; --left) {
      const Cell at = rng.cell_in(area);
      settings.protected_ranges.push_back({at, at + rng.cell_in({Cell(0), Cell(400 / count + 6)})});
    }
    const World world(settings);
    int protected_cells = 0;
    for (int left = 3000; left > 0; --left) {
      const Cell cell = rng.cell_in(area);
      const bool is_listed = std::ranges::any_of(
          settings.protected_ranges, [&](const CellRange& range) { return contains(range, cell); });
      ASSERT_EQ(world.is_protected(cell), is_listed);
      protected_cells += is_listed ? 1 : 0;
    }
    EXPECT_EQ(protected_cells > 0, count > 0);
  }
}

/// The same blocks, with neighbours taking turns between two like types, so that no patch joins
/// them.
World chequered(const World& world, const std::vector<Fill>& fills) {
  WorldSettings settings;
  settings.cell_size = world.cell_size();
  const auto count = static_cast<BlockId>(settings.types.all().size());
  for (BlockId block = 0; block < count; ++block) {
    BlockType twin = settings.types[block];
    twin.name += "_twin";
    settings.types.define(twin);
  }
  World made(settings);
  for (const Fill& fill : fills) {
    for_each_cell(fill.cells, [&](const Cell& cell) {
      const int turn = (cell.x + cell.y + cell.z) & 1;
      made.fill({{cell, cell}, static_cast<BlockId>(fill.block + turn * count)});
    });
  }
  return made;
}

TEST(WideBody, MeetsPatchesJustAsItWouldTheirBlocks) {
  Rng rng(5);
  int steps = 0;
  int walls = 0;
  for (int trial = 0; trial < 12; ++trial) {
    World world({.types = {}, .cell_size = 0.3, .floor_y = {}, .protected_ranges = {}});
    std::vector<Fill> fills{{{{-30, -1, -30}, {30, -1, 30}}, stone_block}};
    for (int left = 12; left > 0; --left) {
      const Cell at = rng.cell_in({{-34, 0, -34}, {30, 0, 30}});
      const char* block = rng.pick({"stone", "stone", "slab", "fence", "stairs_east", "water"});
      fills.push_back({{at, at + rng.cell_in({Cell(0), {6, 3, 6}})}, *world.types().find(block)});
    }
    fills.push_back({{{-18, 0, -18}, {18, 4, 18}}, air_block});
    std::ranges::for_each(fills, [&](const Fill& fill) { world.fill(fill); });
    const World apart = chequered(world, fills_of(world));
    const Body body(rng.pick({Collider::swept, Collider::axis}), 10, 3);
    ASSERT_TRUE(suits_patches(world, body.width()));
    Vec3 feet(0);
    for (int left = 8; left > 0; --left) {
      const Vec3 travel = Vec3(rng.cell_in({{-9, -2, -9}, {9, 0, 9}})) * 0.11;
      const Move joined = move_body(world, body, feet, travel, 0.7, true);
      const Move single = move_body(apart, body, feet, travel, 0.7, true);
      ASSERT_EQ(joined.position, single.position);
      ASSERT_EQ(joined.normals, single.normals);
      ASSERT_EQ(joined.on_ground, single.on_ground);
      feet = joined.position;
      steps += joined.step_rise > 0 ? 1 : 0;
      walls += hit_wall(joined) ? 1 : 0;
    }
  }
  EXPECT_GT(steps, 3);
  EXPECT_GT(walls, 3);
}

World wide_floor() {
  World world;
  world.fill({{{-600, -1, -600}, {600, -1, 600}}, stone_block});
  return world;
}

TEST(WideBody, IsShownAChunkOfEvenGroundAsOneBox) {
  int boxes = 0;
  const Body body(Collider::swept, 1000, 1000);
  for_each_solid(wide_floor(), body.box_at(Vec3(0)), body.width(), [&](const Box&) { ++boxes; });
  EXPECT_EQ(boxes, 64 * 64);
}

TEST(WideBody, StandsOnTheHighestBlockUnderIt) {
  World world = wide_floor();
  world.fill({{{200, 0, 200}, {200, 6, 200}}, stone_block});
  EXPECT_EQ(find_standing_place(world, Body(Collider::swept, 1000, 1000)).value().y, 7);
}

TEST(WideBody, IsSparedByAnEditAsOneBox) {
  Simulation run(wide_floor(), make_rules({.width = 1000, .height = 1000}, 60), {});
  const Commands bury{.edits = {{{{-502, 0, -502}, {501, 1001, 501}}, stone_block}}};
  Input input;
  input.commands = &bury;
  Listener no_listener;
  run.step(input, no_listener);
  EXPECT_TRUE(fits(run.world(), run.rules().body, Vec3(0)));
  for (const Cell& cell :
       {Cell(-501, 0, 0), {500, 9, 0}, {0, 9, -501}, {0, 9, 500}, {0, 1000, 0}}) {
    EXPECT_TRUE(run.world().is_solid(cell)) << cell;
  }
}

}  // namespace
}  // namespace voxstep::test
