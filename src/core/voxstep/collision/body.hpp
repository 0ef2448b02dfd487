#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <limits>
#include <string_view>

#include "voxstep/math/contact.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

enum class Collider : std::uint8_t { swept, axis, column, discrete };

constexpr auto enum_names(Collider /*tag*/) {
  return std::to_array<std::string_view>({"swept", "axis", "column", "discrete"});
}

/// An upright box, or under `column` a vertical line, placed by the centre of its feet.
class Body {
 public:
  /// It may reach `skin` into a solid, and still only touch it.
  Body(Collider collider, double width, double height, double skin = 0)
      : collider_(collider),
        skin_(skin),
        width_(collider == Collider::column ? 0 : width),
        extent_{{-width_ / 2, 0, -width_ / 2}, {width_ / 2, height, width_ / 2}} {}

  Collider collider() const { return collider_; }
  bool is_line() const { return collider_ == Collider::column; }
  double width() const { return width_; }
  double height() const { return extent_.max.y; }
  double skin() const { return skin_; }
  Body with_height(double height) const { return {collider_, width_, height, skin_}; }

  /// The box, from the feet.
  const Box& extent() const { return extent_; }
  Box box_at(const Vec3& position) const { return shifted(extent_, position); }

  /// The box less the contact margin and the skin. Every overlap test uses this one, so a solid is
  /// always either overlapped or clear, and never slips between two tests that round differently.
  Box core_at(const World& world, const Vec3& position) const {
    Box core = grown(box_at(position), -(contact_margin(position) + skin_));
    if (is_line()) {
      // One ulp wide: it overlaps just the boxes that own the line's coordinates.
      const Vec3 line = world.within_own_cell(position);
      for (const int axis : {axis_x, axis_z}) {
        core.min[axis] = line[axis];
        core.max[axis] = std::nextafter(line[axis], std::numeric_limits<double>::max());
      }
    }
    return core;
  }

  /// The coordinate at which the body, travelling along `axis`, comes to touch `solid`.
  double contact_with(const Box& solid, int axis, double travel) const {
    return travel > 0 ? solid.min[axis] - extent_.max[axis] : solid.max[axis] - extent_.min[axis];
  }

 private:
  Collider collider_;
  double skin_;
  double width_;
  Box extent_;
};

/// Whether all of `solid` lies beyond `core` in the direction of `travel`.
inline bool is_ahead(const Box& solid, const Box& core, int axis, double travel) {
  return travel > 0 ? core.max[axis] <= solid.min[axis] : solid.max[axis] <= core.min[axis];
}

}  // namespace voxstep
