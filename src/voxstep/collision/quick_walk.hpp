#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

#include "voxstep/collision/grid_walk.hpp"

namespace voxstep::quick_walk {

/// The next face on one axis. The high half is its distance in units, the low half the distance on
/// to the face after it, and the two lowest bits are the axis. So the least key is the next step,
/// and adding its low half to its high half takes that step.
using Key = std::uint64_t;
constexpr unsigned half = 32;
constexpr Key axis_bits = 3;
constexpr double units_per_cell = 0x1p22;
/// In cells. It bounds both the ray and the way from one face to the next, whose sum must fit.
constexpr double longest = 500;
/// Of the origin, in cells.
constexpr double range = 0x1p19;

/// The low 16 bits are the cell's slot in its chunk. Above a bit for them to borrow, it counts on
/// each axis the chunk's cells that lie behind: a full count says that the ray has left the chunk.
using Place = std::uint32_t;
constexpr Place borrowed_bit = 1U << 16U;
constexpr std::array<Place, 3> one_count{1U << 17U, 1U << 22U, 1U << 27U};
constexpr Place full_counts = (one_count[0] + one_count[1] + one_count[2]) * Chunk::size;

/// What one axis gives to the start of a walk.
struct Start {
  int chunk;
  Place place;
  Place step;  ///< What crossing a face adds to the place.
  Key key;
};

inline Key whole(double units) { return static_cast<Key>(static_cast<std::int64_t>(units)); }

/// Rounded down, with 32 bits after the point.
inline std::int64_t fixed_point(double coordinate) {
  // A double of this size has just that many, so the sum holds the answer, rounded to the nearest.
  constexpr double anchor = 3 * range;
  const std::int64_t nearest =
      std::bit_cast<std::int64_t>(anchor + coordinate) - std::bit_cast<std::int64_t>(anchor);
  if (static_cast<std::uint32_t>(nearest) == 0) [[unlikely]] {
    return nearest - (coordinate < static_cast<double>(nearest >> half) ? 1 : 0);
  }
  return nearest;
}

template <int Axis>
Start start_on(double coordinate, double way, double reach) {
  const double spacing = units_per_cell / std::abs(way);
  const std::int64_t fixed = fixed_point(coordinate);
  const auto cell = static_cast<int>(fixed >> half);
  const auto flip = static_cast<int>(std::bit_cast<std::int64_t>(way) >> 63U);  // All ones if back.
  constexpr int last = Chunk::size - 1;
  constexpr int stride = Chunk::slot_strides[Axis];
  Start start{.chunk = cell >> Chunk::shift,
              .place = static_cast<Place>((cell ^ flip) & last) * one_count[Axis] +
                       static_cast<Place>((cell & last) * stride),
              .step = one_count[Axis] + static_cast<Place>((flip | 1) * stride),
              .key = 0};
  const auto to_face = static_cast<std::uint32_t>(~(fixed ^ flip));
  if (spacing < longest * units_per_cell) [[likely]] {
    start.key = (to_face * whole(spacing) >> half << half) + (whole(spacing) & ~axis_bits) + Axis;
  } else if (way == 0 || to_face * 0x1p-32 > std::abs(way) * reach + 0x1p-16) {
    // It meets no face on this axis. One that might keeps a key of 0, and the walk gives up.
    start.key = std::numeric_limits<Key>::max();
  }
  return start;
}

/// With std::max for the other, GCC makes a branch of the pair.
inline void put_in_order(Key& low, Key& high) {
  const Key least = std::min(low, high);
  high ^= low ^ least;
  low = least;
}

/// A little more than the distance past which a ray can meet none of the cells.
inline double distance_out_of(const CellRange& cells, const Vec3& start, const Vec3& direction) {
  const Vec3 out = glm::max((Vec3(cells.min) - 0.5 - start) / direction,
                            (Vec3(cells.max) + 1.5 - start) / direction);
  return std::min({out.x, out.y, out.z});
}

inline const BlockId* blocks_of(const Chunk* chunk) {
  static constexpr Chunk empty;
  return (chunk != nullptr ? chunk : &empty)->blocks().data();
}

/// Meets the blocks that a GridWalk would, in the same order, and perhaps one just past `length`.
/// It counts in whole numbers and takes no branch on the axis, which a processor cannot foresee.
/// That rounds its distances, so where two faces come nearly together it gives up, with false.
template <class Meet>
bool run(const World& world, const Vec3& origin, const Vec3& direction, double length,
         Meet&& meet) {
  const Vec3 from = world.in_cells(origin);
  double reach = length * world.cells_per_unit();
  if (reach > Chunk::size) {
    reach = std::min(reach, distance_out_of(world.bounds(), from, direction));
  }
  if (!(largest_magnitude(from) < range - 1 && reach < longest)) {
    return false;
  }
  if (reach < 0) {
    return true;
  }
  const Start x = start_on<axis_x>(from.x, direction.x, reach);
  const Start y = start_on<axis_y>(from.y, direction.y, reach);
  const Start z = start_on<axis_z>(from.z, direction.z, reach);
  const std::array steps{x.step, y.step, z.step};
  Cell chunk(x.chunk, y.chunk, z.chunk);
  Place place = borrowed_bit + x.place + y.place + z.place;
  // A step loses less than four units, so this is over twice what any key can be out by.
  const Key doubt = (whole(reach) * 8 + 64) << half;
  const Key end = (whole(reach * units_per_cell) << half) + doubt;

  Key first = x.key;
  Key second = y.key;
  Key third = z.key;
  put_in_order(second, third);
  // The last face crossed, moved on by the doubt.
  for (Key sure_from = no_axis;;) {
    const BlockId* blocks = blocks_of(world.find_chunk(chunk));
    do {
      put_in_order(first, second);
      put_in_order(second, third);
      if (first < sure_from) [[unlikely]] {
        return false;
      }
      if (const auto slot = static_cast<std::uint16_t>(place); blocks[slot] != air_block)
          [[unlikely]] {
        if (meet(chunk * Chunk::size + Chunk::cell_in_slot(slot), blocks[slot],
                 static_cast<int>(sure_from & axis_bits))) {
          return true;
        }
      }
      if (first >= end) {
        return true;
      }
      place += steps[first & axis_bits];
      sure_from = first + doubt;
      first += first << half;
    } while ((place & full_counts) == 0);
    const Place step = steps[sure_from & axis_bits];
    place -= step * Chunk::size;
    chunk += unit_along(static_cast<int>(sure_from & axis_bits)) *
             (static_cast<std::int16_t>(step) < 0 ? -1 : 1);
  }
}

}  // namespace voxstep::quick_walk
