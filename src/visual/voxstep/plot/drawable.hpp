#pragma once

#include <cmath>
#include <string_view>

#include "voxstep/math/vector.hpp"

namespace voxstep {

/// A controller or a trace may hold anything, and one such number must not flatten the picture.
constexpr double furthest_drawn = 1e14;

inline bool is_drawable(double number) { return std::abs(number) < furthest_drawn; }

inline bool is_drawable(const Vec3& point) {
  return is_drawable(point.x) && is_drawable(point.y) && is_drawable(point.z);
}

inline std::string_view why_not_drawable(const Vec3& point) {
  if (glm::any(glm::isnan(point))) {
    return "not a number";
  }
  return is_finite(point) ? "too far out to draw" : "infinite";
}

}  // namespace voxstep
