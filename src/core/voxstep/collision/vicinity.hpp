#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "voxstep/collision/cubes.hpp"
#include "voxstep/collision/district.hpp"

namespace voxstep {

/// The cubes around one body in one world. Most moves stay within the same cells, or
/// lean on the same floor or wall as the last, so what one move learns is kept for the next.
class Vicinity {
 public:
  District& district() { return district_; }

  /// If so, every solid that this move could touch, or a cell's step up, is a cube of size 1.
  bool has_only_cubes(const World& world, const Body& body, const Vec3& position,
                      const Vec3& travel) {
    static_assert(District::reach > 1);
    return is_all_cubes(world) || (world.has_unit_cells() && glm::dot(travel, travel) < 1 &&
                                   !district_.may_have(Trait::shaped, world, body, position));
  }

  /// Catches up with the body. Null unless the short cuts of cubes.hpp hold for this move, and
  /// nothing below may be asked unless they do. `only_cubes` spares a look for other shapes.
  Vicinity* for_move(const World& world, const Body& body, const Vec3& position, const Vec3& travel,
                     bool only_cubes = false) {
    const bool holds = body.collider() != Collider::discrete &&
                       (only_cubes || is_among_cubes(world, body, position, travel)) &&
                       follow(body, position);
    return holds ? this : nullptr;
  }

  /// False if it is too far from the origin.
  bool follow(const Body& body, const Vec3& position) {
    return follow_on<axis_x>(body, position.x) && follow_on<axis_y>(body, position.y) &&
           follow_on<axis_z>(body, position.z);
  }

  template <int Axis>
  bool follow_on(const Body& body, double coordinate) {
    if (is_within_cells<Axis>(coordinate)) [[likely]] {
      return true;
    }
    if (!(std::abs(coordinate) < least_margin_range)) {
      return false;
    }
    locate<Axis>(body, coordinate);
    return true;
  }

  /// If so, the body gets there meeting nothing, and overlaps the same cells.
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
    if (world.revision() != revision_) [[unlikely]] {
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
         is_before<Sign>(contact_with_layer<Axis, Sign>(body, layer), end); layer += Sign)
      [[unlikely]] {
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

  District district_;

  CellRange cells_;                            ///< That the body overlaps.
  Box same_cells_{Vec3(never), Vec3(-never)};  ///< Of positions.
  Box contacts_;
  std::uint64_t revision_ = 0;  ///< Of the world, when the sides were looked at.
  unsigned known_sides_ = 0;
  unsigned walled_sides_ = 0;
};

}  // namespace voxstep
