#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <tuple>
#include <vector>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/collision/grid_walk.hpp"
#include "voxstep/collision/ray.hpp"
#include "voxstep/collision/ray_cast.hpp"
#include "voxstep/fast/quick_walk.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::test {
namespace {

/// Often on a face, an edge or a corner, or a hair from one, and along an axis or a diagonal.
Ray any_ray(const Cell& middle, double cell_size, Rng& rng) {
  const bool is_awkward = rng.percent(50);
  const auto hair = [&] {
    return rng.sign() * rng.pick({0.0, 0.0, 1e-300, 1e-12, 1e-9, 1e-6, 1e-4, 2e-3});
  };
  Ray ray{.length = rng.pick({0.0, 1.0, 5.0, 17.0, 100.0, 499.0, 3000.0}) * cell_size};
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const double within = is_awkward ? rng.pick({0.0, 0.5, 0.25}) + hair() : rng.number(0, 1);
    ray.origin[axis] = (middle[axis] + rng.between(-20, 20) + within) * cell_size;
    ray.direction[axis] = is_awkward ? rng.between(-2, 2) + hair() : rng.number(-1, 1);
  }
  ray.direction = ray.direction != Vec3(0) ? unit_vector(ray.direction) : Vec3(0, -1, 0);
  return ray;
}

TEST(QuickWalk, MeetsTheCellsOfTheExactWalkOrGivesUp) {
  Rng rng(5);
  int finished = 0;
  int given_up = 0;
  for (int trial = 0; trial < 200; ++trial) {
    World world({.types = {},
                 .cell_size = rng.pick({1.0, 1.0, 0.1, 3.0}),
                 .floor_y = {},
                 .protected_ranges = {}});
    const Cell middle =
        rng.cell_in({Cell(-1), Cell(1)}) * rng.pick({0, 0, 1000, 524'260, 30'000'000});
    // Solid, so that every cell is reported, but for a tunnel of missing chunks.
    const Cell half = rng.pick({Cell(10), Cell(40), Cell(600, 40, 40)});
    world.fill({{middle - half, middle + half}, stone_block});
    world.fill({{middle + Cell(-600, 5, 5), middle + Cell(600, 37, 37)}, air_block});
    for (int cast = 0; cast < 200; ++cast) {
      const Ray ray = any_ray(middle, world.cell_size(), rng);
      using Meetings = std::vector<std::array<int, 4>>;
      const auto note_in = [](Meetings& meetings) {
        return [&](const Cell& cell, BlockId, int axis) {
          meetings.push_back({cell.x, cell.y, cell.z, axis});
          return false;
        };
      };
      Meetings exact;
      Meetings quick;
      GridWalk(world, ray.origin, ray.direction, ray.length).run(note_in(exact));
      const bool is_whole =
          quick_walk::run(world, ray.origin, ray.direction, ray.length, note_in(quick));
      // It may meet one more just past the end, and what it met before giving up must be right too.
      ASSERT_LE(quick.size(), exact.size() + 1) << ray.origin << ray.direction << ray.length;
      quick.resize(is_whole ? exact.size() : std::min(quick.size(), exact.size()));
      exact.resize(quick.size());
      ASSERT_EQ(quick, exact) << ray.origin << ray.direction << ray.length;
      ++(is_whole ? finished : given_up);
    }
  }
  EXPECT_GT(finished, 15'000);
  EXPECT_GT(given_up, 5'000);
}

TEST(Rays, HitWhatTheExactWalkHits) {
  Rng rng(7);
  int hits = 0;
  for (int trial = 0; trial < 100; ++trial) {
    World world;
    for (int left = 200; left > 0; --left) {
      const Cell at = rng.cell_in({Cell(-20), Cell(20)});
      const char* block = rng.pick({"stone", "water", "slab", "fence", "ladder"});
      world.fill({{at, at + rng.cell_in({Cell(0), Cell(5)})}, *world.types().find(block)});
    }
    if (rng.percent(30)) {
      world.set_floor_y(-10.5);
    }
    for (int cast = 0; cast < 200; ++cast) {
      Ray ray = any_ray(Cell(0), 1, rng);
      ray.length = rng.pick({ray.length, ray.length, -1.0, 1e300, never});
      const auto fields_of = [](const std::optional<RayHit>& found) {
        const RayHit hit = found.value_or(RayHit{});
        return std::tuple(found.has_value(), hit.cell, hit.normal, hit.point, hit.distance,
                          hit.block);
      };
      ASSERT_EQ(fields_of(cast_ray(world, ray)),
                fields_of(detail::cast_ray_by(detail::walk_exactly, world, ray)))
          << ray.origin << ray.direction << ray.length;
      hits += cast_ray(world, ray) ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 3000);
}

TEST(Rows, KeepJustTheChunksThatAreKeptOneByOne) {
  Rng rng(4);
  std::size_t kept_in_all = 0;
  for (int trial = 0; trial < 200; ++trial) {
    World world(
        {.types = {}, .cell_size = rng.pick({1.0, 0.3}), .floor_y = {}, .protected_ranges = {}});
    const Cell origin = rng.cell_in({Cell(-1), Cell(1)}) * rng.pick({0, 30'000'000});
    world.fill({{origin - 50, origin + 50}, stone_block});
    Camera camera{.settings = {}, .fov = rng.pick({30.0, 90.0, 170.0})};
    camera.feet = camera.eye =
        Vec3(origin + rng.cell_in({Cell(-8), Cell(8)}) * 4) * world.cell_size();
    camera.axes = orientation(rng.between(0, 23) * 15, rng.between(-6, 6) * 15);
    camera.settings = {.far_plane = rng.pick({16.0, 500.0}),
                       .chunk_size = rng.pick({Cell(16), Cell(16), Cell(9, 128, 12)}),
                       .render_distance = rng.pick({1.0, 2.5, 8.0}),
                       .distance_rule = rng.pick({DistanceRule::nearest, DistanceRule::center})};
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
