#pragma once

#include <cstddef>
#include <span>

#include "voxstep/behaviour/testbed.hpp"

// Where a body is, by geometry alone, so that no engine's own flags are trusted.

namespace voxstep::behaviour {

bool is_supported(const Testbed& testbed, const World& world, const Vec3& feet);

/// Whether a move that ends at the level of a top went over that top on its way.
bool passes_over_block(const Testbed& testbed, const World& world, const Vec3& from,
                       const Vec3& to);

/// For how many ticks from its start the path keeps half a cell clear of every block, but for
/// plain, unbroken ground underfoot.
/// Nor may any block stand within a `stride` beside or above that.
std::size_t ticks_in_the_open(const Testbed& testbed, const World& world,
                              std::span<const Vec3> path, const Vec3& stride = Vec3(0));

/// How far rounding to the engine's numbers could move the feet in one tick, at this point.
double rounding_a_tick(const Testbed& testbed, const Vec3& feet);

inline CellRange cells_touching(const World& world, const Box& box) {
  return {world.cell_at(box.min), world.cell_at(box.max)};
}

}  // namespace voxstep::behaviour
