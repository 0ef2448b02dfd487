#pragma once

#include <algorithm>
#include <cmath>

#include "voxstep/math/vector.hpp"

namespace voxstep {

/// Within `least_margin_range` of the origin, and a move beyond, the margin is exactly this.
constexpr double least_margin = 1e-9;
constexpr double least_margin_range = 1e6;

/// Surfaces this close at `coordinate` are touching, whichever way rounding fell: 1e-9 near the
/// origin, and four to eight ulps far from it.
inline double contact_margin(double coordinate) {
  return std::max(least_margin, std::abs(coordinate) * 0x1p-50);
}

/// Axis by axis, so that sliding along a face never changes the margin that applies to it.
inline Vec3 contact_margin(const Vec3& point) {
  return {contact_margin(point.x), contact_margin(point.y), contact_margin(point.z)};
}

}  // namespace voxstep
