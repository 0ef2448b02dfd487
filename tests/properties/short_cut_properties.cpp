#include <array>
#include <cstddef>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/collision/ray.hpp"
#include "voxstep/math/dice.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/tick.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::test {
namespace {

/// The same clutter twice: of whole cubes, and of blocks whose one cube is listed twice, which
/// keeps every short cut from applying.
std::array<World, 2> twin_worlds(const Cell& origin, Dice& dice) {
  WorldSettings settings{.types = {}, .cell_size = 1, .floor_y = {}, .protected_ranges = {}};
  const BlockId twice = settings.types.define({.name = "twice", .boxes = {whole_cell, whole_cell}});
  if (dice.percent(30)) {
    settings.floor_y = origin.y + dice.pick({0.0, 0.5, -1.0});
  }
  std::array worlds{World(settings), World(settings)};
  for (int left = 40; left >= 0; --left) {
    const Cell at = origin + dice.cell_in({{-5, -1, -5}, {5, 4, 5}});
    const CellRange cells = left > 0
                                ? CellRange{at, at + dice.cell_in({Cell(0), {2, 1, 2}})}
                                : CellRange{origin - Cell(30, 2, 30), origin + Cell(30, -1, 30)};
    worlds[0].fill({cells, stone_block});
    worlds[1].fill({cells, twice});
  }
  return worlds;
}

Physics any_physics(Dice& dice) {
  Physics physics = dice.pick_from(presets()).physics;
  physics.width = dice.pick({0.6, 0.6, 1.0, 0.2, 2.0});
  physics.height = dice.pick({1.8, 1.0, 2.0});
  physics.step_height = dice.pick({0.0, 0.6, 1.0, 1.5});
  physics.walk_speed = dice.pick({4.3, 5.0, 30.0, 200.0});
  return physics;
}

TEST(Cubes, ShortCutsGiveTheBitsOfTheGeneralSearch) {
  Dice dice(9);
  Listener deaf;
  int contacts = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const Cell origin = dice.cell_in({Cell(-1), Cell(1)}) * dice.pick({0, 16, 1000, 999'990});
    std::array<World, 2> worlds = twin_worlds(origin, dice);
    const Rules rules = make_rules(any_physics(dice), dice.pick({20.0, 60.0, 144.0}));
    const Spawn spawn{.position = Vec3(origin) + Vec3(dice.pick({0.0, 0.5, 0.3}), 6, 0.5),
                      .mode = dice.pick({Mode::walk, Mode::walk, Mode::walk, Mode::fly})};
    std::array players{spawn_player(worlds[0], rules, spawn),
                       spawn_player(worlds[1], rules, spawn)};
    Input input;
    for (int tick = 0; tick < 200; ++tick) {
      if (dice.percent(8)) {
        input = {.held = {Action::forward, dice.pick({Action::jump, Action::sneak, Action::left})},
                 .yaw = dice.between(0, 23) * 15.0};
      }
      step(players[0], input, rules, worlds[0], deaf);
      step(players[1], input, rules, worlds[1], deaf);
      ASSERT_TRUE(players[0] == players[1])
          << "trial " << trial << ", tick " << tick << ": " << players[0].position << " and "
          << players[1].position;
      contacts += players[0].contact_normals.x != 0 ? 1 : 0;
    }
    const Ray ray{players[0].position + Vec3(0, 0.5, 0),
                  orientation(input.yaw, dice.between(-6, 6) * 15.0).forward, 40};
    const auto hit = [&](const World& world) {
      const RayHit found = cast_ray(world, ray).value_or(RayHit{});
      return std::tuple(found.cell, found.normal, found.distance);
    };
    ASSERT_EQ(hit(worlds[0]), hit(worlds[1]));
  }
  EXPECT_GT(contacts, 3000);
}

TEST(Rows, KeepJustTheChunksThatAreKeptOneByOne) {
  Dice dice(4);
  std::size_t kept_in_all = 0;
  for (int trial = 0; trial < 200; ++trial) {
    World world(
        {.types = {}, .cell_size = dice.pick({1.0, 0.3}), .floor_y = {}, .protected_ranges = {}});
    const Cell origin = dice.cell_in({Cell(-1), Cell(1)}) * dice.pick({0, 30'000'000});
    world.fill({{origin - 50, origin + 50}, stone_block});
    Camera camera{.settings = {}, .fov = dice.pick({30.0, 90.0, 170.0})};
    camera.feet = camera.eye =
        Vec3(origin + dice.cell_in({Cell(-8), Cell(8)}) * 4) * world.cell_size();
    camera.axes = orientation(dice.between(0, 23) * 15, dice.between(-6, 6) * 15);
    camera.settings = {.far_plane = dice.pick({16.0, 500.0}),
                       .chunk_size = dice.pick({Cell(16), Cell(16), Cell(9, 128, 12)}),
                       .render_distance = dice.pick({1.0, 2.5, 8.0}),
                       .distance_rule = dice.pick({DistanceRule::nearest, DistanceRule::center})};
    const Culler culler(world, camera);
    std::vector<Cell> singly;
    for_each_cell({floor_divide(origin - 50, camera.settings.chunk_size),
                   floor_divide(origin + 50, camera.settings.chunk_size)},
                  [&](const Cell& chunk) {
                    if (culler.judge(chunk) == Verdict::kept) {
                      singly.push_back(chunk);
                    }
                  });
    std::vector<Cell> by_rows;
    culler.find_kept(by_rows);
    ASSERT_EQ(by_rows, singly) << "trial " << trial;
    kept_in_all += singly.size();
  }
  EXPECT_GT(kept_in_all, 2000);
}

}  // namespace
}  // namespace voxstep::test
