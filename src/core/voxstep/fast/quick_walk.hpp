#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>

#include "voxstep/collision/grid_walk.hpp"

// A faster way along a ray than GridWalk, for all but the rays that graze an edge of a cell.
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
constexpr auto longest_spacing = static_cast<Key>(longest * units_per_cell);
/// The limit on the ray's origin, in cells.
constexpr double range = 0x1p19;

/// The low 16 bits are the cell's slot in its chunk. Above a bit for them to borrow, it counts on
/// each axis the chunk's cells that lie behind: a full count says that the ray has left the chunk.
using PackedCell = std::uint32_t;
constexpr PackedCell borrowed_bit = 1U << 16U;
constexpr std::array<PackedCell, 3> one_count{1U << 17U, 1U << 22U, 1U << 27U};
constexpr PackedCell full_counts = (one_count[0] + one_count[1] + one_count[2]) * Chunk::size;

/// -1 for a negative number, and otherwise 0.
inline std::int64_t sign_mask(double number) { return std::bit_cast<std::int64_t>(number) >> 63U; }

/// What follows from the signs of a direction.
struct Heading {
  std::array<PackedCell, 3> steps{};  ///< What crossing a face adds to the spot.
  std::array<Cell, 3> moves{};
  PackedCell turned_counts = 0;  ///< All ones on the axes where the ray counts from the high side.
};

inline const Heading& heading_of(const Vec3& direction) {
  static constexpr auto headings = [] {
    std::array<Heading, 8> all{};
    for (std::size_t signs = 0; signs < all.size(); ++signs) {
      for (std::size_t axis = 0; axis < 3; ++axis) {
        const int sign = (signs >> axis & 1U) != 0 ? -1 : 1;
        all[signs].steps[axis] =
            one_count[axis] + static_cast<PackedCell>(sign * Chunk::slot_strides[axis]);
        all[signs].moves[axis] = {axis == 0 ? sign : 0, axis == 1 ? sign : 0, axis == 2 ? sign : 0};
        all[signs].turned_counts += sign < 0 ? one_count[axis] * (Chunk::size - 1) : 0;
      }
    }
    return all;
  }();
  return headings[static_cast<std::size_t>(
      -(sign_mask(direction.x) + 2 * sign_mask(direction.y) + 4 * sign_mask(direction.z)))];
}

inline PackedCell spot_of(const Cell& cell, const Heading& heading) {
  const glm::uvec3 local(Chunk::local(cell));
  const auto weight = [](std::size_t axis) {
    return one_count[axis] + static_cast<PackedCell>(Chunk::slot_strides[axis]);
  };
  return (borrowed_bit + local.x * weight(0) + local.y * weight(1) + local.z * weight(2)) ^
         heading.turned_counts;
}

inline Key whole(double units) { return static_cast<Key>(static_cast<std::int64_t>(units)); }

/// From one face to the next, in units.
inline Key spacing_of(double way) {
  return whole(units_per_cell / std::max(1 / range, std::abs(way)));
}

/// Rounded down, with 32 bits after the point.
inline std::int64_t fixed_point(double coordinate) {
  // A double of this size has just that many, so the sum holds the answer, rounded to the nearest.
  constexpr double anchor = 3 * range;
  const auto nearest = static_cast<std::int64_t>(std::bit_cast<std::uint64_t>(anchor + coordinate) -
                                                 std::bit_cast<std::uint64_t>(anchor));
  if (static_cast<std::uint32_t>(nearest) == 0) [[unlikely]] {
    return nearest - (coordinate < static_cast<double>(nearest >> half) ? 1 : 0);
  }
  return nearest;
}

/// The first face's key, or 0 (give up) if the ray is nearly parallel to it but may cross it.
inline Key first_key(Key axis, std::int64_t start, double way, Key spacing, double reach) {
  const auto to_face = static_cast<std::uint32_t>(~start ^ sign_mask(way));
  if (spacing < longest_spacing) [[likely]] {
    return (to_face * spacing >> half << half) + (spacing & ~axis_bits) + axis;
  }
  const bool meets_none = way == 0 || to_face * 0x1p-32 > std::abs(way) * reach + 0x1p-16;
  return meets_none ? std::numeric_limits<Key>::max() : 0;
}

/// Sorts two keys by XOR, since GCC compiles a pair of min and max to a branch.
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

/// Meets the blocks that a GridWalk would, in the same order, and perhaps one just past `length`.
/// It counts in whole numbers and takes no branch on the axis, which a processor cannot foresee.
/// That rounds its distances, so where two faces come nearly together it gives up, with false.
template <class Meet>
bool run(const World& world, const Vec3& origin, const Vec3& direction, double length,
         Meet&& meet) {
  // The divisions take longest, so they start first.
  const glm::vec<3, Key> spacing{spacing_of(direction.x), spacing_of(direction.y),
                                 spacing_of(direction.z)};
  const Vec3 from = world.in_cells(origin);
  double reach = length * world.cells_per_unit();
  const glm::vec<3, std::int64_t> start{fixed_point(from.x), fixed_point(from.y),
                                        fixed_point(from.z)};
  Key first = first_key(axis_x, start.x, direction.x, spacing.x, reach);
  Key second = first_key(axis_y, start.y, direction.y, spacing.y, reach);
  Key third = first_key(axis_z, start.z, direction.z, spacing.z, reach);
  if (!(largest_magnitude(from) < range - 1)) {
    return false;
  }
  if (!(reach <= Chunk::size && reach >= 0)) {
    reach = std::min(reach, distance_out_of(world.bounds(), from, direction));
    if (!(reach >= 0 && reach < longest)) {
      return reach < 0;
    }
  }
  const Heading& heading = heading_of(direction);
  const Cell cell(start >> std::int64_t{half});
  Cell chunk = Chunk::containing(cell);
  PackedCell spot = spot_of(cell, heading);
  const Key units = whole(reach * units_per_cell);
  // Eight units for each cell of the ray. A step is out by less than four, so two keys that lie
  // further apart than this are in their true order.
  const Key doubt = ((units >> 19U) + 64) << half;
  const Key end = (units << half) + doubt;

  put_in_order(second, third);
  // The last face's key plus the error bound. A smaller key may be out of order.
  for (Key sure_from = no_axis;;) {
    const Chunk::Slots blocks(world.find_chunk(chunk));
    do {
      put_in_order(first, second);
      put_in_order(second, third);
      if (first < sure_from) [[unlikely]] {
        return false;
      }
      if (const auto slot = static_cast<std::uint16_t>(spot); blocks[slot] != air_block)
          [[unlikely]] {
        if (meet(chunk * Chunk::size + Chunk::cell_in_slot(slot), blocks[slot],
                 static_cast<int>(sure_from & axis_bits))) {
          return true;
        }
      }
      if (first >= end) {
        return true;
      }
      spot += heading.steps[first & axis_bits];
      sure_from = first + doubt;
      first += first << half;
    } while ((spot & full_counts) == 0);
    spot -= heading.steps[sure_from & axis_bits] * Chunk::size;
    chunk += heading.moves[sure_from & axis_bits];
  }
}

}  // namespace voxstep::quick_walk
