#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "voxstep/collision/solids.hpp"
#include "voxstep/fast/cubes.hpp"

namespace voxstep::fast {

/// The cubes around one body in one world. Most moves stay within the same cells, or
/// lean on the same floor or wall as the last, so what one move learns is kept for the next.
class ContactCache {
 public:
  /// Catches up with the body, which must come before any question below. False if it is too far
  /// from the origin for the answers to be exact.
  bool follow(const Body& body, const Vec3& position) {
    return follow_on<axis_x>(body, position.x) && follow_on<axis_y>(body, position.y) &&
           follow_on<axis_z>(body, position.z);
  }

  template <int Axis>
  bool follow_on(const Body& body, double coordinate) {
    if (is_within_cells<Axis>(coordinate)) {
      return true;
    }
    if (!(std::abs(coordinate) < least_margin_range)) {
      return false;
    }
    locate<Axis>(body, coordinate);
    return true;
  }

  /// Whether the body would overlap the same cells at this coordinate, and so gets there freely.
  template <int Axis>
  bool is_within_cells(double coordinate) const {
    return coordinate >= same_cells_.min[Axis] && coordinate <= same_cells_.max[Axis];
  }

  const CellRange& cells() const { return cells_; }

  /// The coordinate at which the body touches the next layer of cells. `Sign` is 1 or -1.
  template <int Axis, int Sign>
  double next_contact() const {
    return Sign > 0 ? contacts_.max[Axis] : contacts_.min[Axis];
  }

  /// Whether that layer has a cube straight across from the body.
  template <int Axis, int Sign>
  bool is_walled(const World& world) {
    constexpr unsigned side = 1U << (2 * Axis + (Sign > 0 ? 1 : 0));
    if (world.revision() != revision_) {
      revision_ = world.revision();
      known_sides_ = 0;
    }
    if ((known_sides_ & side) == 0) {
      known_sides_ |= side;
      walled_sides_ = has_cube<Axis>(world, next_layer<Axis, Sign>()) ? walled_sides_ | side
                                                                      : walled_sides_ & ~side;
    }
    return (walled_sides_ & side) != 0;
  }

  /// Where a move along one axis first touches a cube, or `end` if that comes sooner.
  template <int Axis, int Sign>
  double stop_toward(double end, const World& world, const Body& body) {
    if (!is_before<Sign>(next_contact<Axis, Sign>(), end)) {
      return end;
    }
    if (is_walled<Axis, Sign>(world)) {
      return next_contact<Axis, Sign>();
    }
    for (int layer = next_layer<Axis, Sign>() + Sign;
         is_before<Sign>(contact_with_layer<Axis, Sign>(body, layer), end); layer += Sign) {
      if (has_cube<Axis>(world, layer)) {
        return contact_with_layer<Axis, Sign>(body, layer);
      }
    }
    return end;
  }

  /// How many layers the body comes to before `end`.
  template <int Axis, int Sign>
  int layers_before(double end, const Body& body) const {
    int count = 0;
    for (double contact = next_contact<Axis, Sign>(); is_before<Sign>(contact, end);
         contact = contact_with_layer<Axis, Sign>(body, next_layer<Axis, Sign>() + Sign * count)) {
      ++count;
    }
    return count;
  }

 private:
  template <int Axis>
  void locate(const Body& body, double coordinate) {
    const int first = first_cube<Axis>(body, coordinate);
    const int last = last_cube<Axis>(body, coordinate);
    cells_.min[Axis] = first;
    cells_.max[Axis] = last;
    contacts_.min[Axis] = contact_with_layer<Axis, -1>(body, first - 1);
    contacts_.max[Axis] = contact_with_layer<Axis, 1>(body, last + 1);
    // The cells also change where the body leaves one behind.
    constexpr double spare = 4 * least_margin;
    same_cells_.min[Axis] =
        std::max(contacts_.min[Axis], contact_with_layer<Axis, 1>(body, last) + spare);
    same_cells_.max[Axis] =
        std::min(contacts_.max[Axis], contact_with_layer<Axis, -1>(body, first) - spare);
    known_sides_ = 0;
  }

  template <int Axis, int Sign>
  int next_layer() const {
    return Sign > 0 ? cells_.max[Axis] + 1 : cells_.min[Axis] - 1;
  }

  template <int Axis>
  bool has_cube(const World& world, int layer) const {
    CellRange across{copy_of(cells_.min), copy_of(cells_.max)};
    across.min[Axis] = across.max[Axis] = layer;
    return world.has_any(Trait::solid, across);
  }

  CellRange cells_;                            ///< The cells that the body overlaps.
  Box same_cells_{Vec3(never), Vec3(-never)};  ///< The positions at which it overlaps just those.
  Box contacts_;                               ///< Where it touches the next layer on each side.
  std::uint64_t revision_ = 0;                 ///< The world's, when the sides were looked at.
  unsigned known_sides_ = 0;  ///< A bit for each of the six sides, as in `walled_sides_`.
  unsigned walled_sides_ = 0;
};

}  // namespace voxstep::fast
