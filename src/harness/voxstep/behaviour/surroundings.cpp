#include "voxstep/behaviour/surroundings.hpp"

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/collision/probe.hpp"

namespace voxstep::behaviour {
namespace {

/// A move that is refused whole, or turned back within a tick, leaves no trace of what it met.
bool has_room_around(const World& world, Box swept, const Vec3& stride) {
  const double soles = swept.min.y;
  swept = grown(swept, stride);
  swept.min.y = soles;
  bool is_clear = true;
  audit::for_each_block(world, cells_touching(world, swept),
                        [&](const Cell& /*at*/, const BlockType& /*type*/) { is_clear = false; });
  return is_clear;
}

/// Whether a block under these cells reaches up into them, as a fence does.
bool is_reached_from_below(const World& world, const CellRange& cells) {
  bool is_reached = false;
  const int below = cells.min.y - 1;
  audit::for_each_block(world,
                        {{cells.min.x, below, cells.min.z}, {cells.max.x, below, cells.max.z}},
                        [&](const Cell& /*at*/, const BlockType& type) {
                          is_reached = is_reached || reaches_above_its_cell(type);
                        });
  return is_reached;
}

bool is_open(const Testbed& testbed, const World& world, const Vec3& from, const Vec3& to,
             const Vec3& stride) {
  const double cell = testbed.cell();
  if (std::max(largest_magnitude(to - from), largest_magnitude(stride)) > 64 * cell) {
    return false;
  }
  const Body body = testbed.body();
  Box swept =
      grown(hull(body.box_at(from), body.box_at(to)), Vec3(cell / 2, testbed.touch(), cell / 2));
  const CellRange cells = cells_touching(world, swept);
  swept.min.y += 2 * testbed.touch();
  const int lowest_clear = world.cell_at(swept.min).y;
  bool is_clear = true;
  double ground = 0;
  audit::for_each_block(world, cells, [&](const Cell& at, const BlockType& type) {
    is_clear =
        is_clear && at.y < lowest_clear && traits_of(type) == Traits{Trait::present, Trait::solid};
    ++ground;
  });
  const double layer = cell_count({cells.min, {cells.max.x, cells.min.y, cells.max.z}});
  return is_clear && (ground == 0 || ground == layer) &&
         (ground > 0 || !is_reached_from_below(world, cells)) &&
         (stride == Vec3(0) || has_room_around(world, swept, stride));
}

}  // namespace

bool is_supported(const Testbed& testbed, const World& world, const Vec3& feet) {
  // Narrower, so that a wall which the body leans on is not taken for ground.
  const Body body = testbed.body();
  const Body soles(body.collider(),
                   std::max(body.width() - 0.01 * testbed.cell(), body.width() / 2),
                   testbed.touch());
  return !fits(world, soles, feet - Vec3(0, testbed.touch(), 0));
}

bool passes_over_block(const Testbed& testbed, const World& world, const Vec3& from,
                       const Vec3& to) {
  const Box way = hull(testbed.body().box_at(from), testbed.body().box_at(to));
  const Vec3 below(way.min.x, to.y - max_box_top * testbed.cell(), way.min.z);
  bool passes = false;
  audit::for_each_block(
      world, cells_touching(world, {below, {way.max.x, to.y, way.max.z}}),
      [&](const Cell& at, const BlockType& type) {
        for (const Box& fractions : type.boxes) {
          const Box box = world.place_box(at, fractions);
          passes =
              passes || (std::abs(box.max.y - to.y) < testbed.touch() &&
                         overlap_across(axis_y, grown(box, Vec3(-0.005 * testbed.cell())), way));
        }
      });
  return passes;
}

std::size_t ticks_in_the_open(const Testbed& testbed, const World& world,
                              std::span<const Vec3> path, const Vec3& stride) {
  std::size_t ticks = 0;
  while (ticks + 1 < path.size() && is_open(testbed, world, path[ticks], path[ticks + 1], stride)) {
    ++ticks;
  }
  return ticks;
}

double rounding_a_tick(const Testbed& testbed, const Vec3& feet) {
  return largest_magnitude(resolution_at(feet, testbed.engine().profile())) +
         largest_magnitude(feet) * 0x1p-50;
}

}  // namespace voxstep::behaviour
