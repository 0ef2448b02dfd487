#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace voxstep {

using Ticks = std::int64_t;

/// A ceiling that forgives rounding: 0.2 * 1.5 * 60 is 18 ticks, not 19.
inline Ticks whole_ticks(double ticks) {
  const double forgiven = ticks * (1 - 1e-14) - 1e-9;
  return static_cast<Ticks>(std::ceil(std::clamp(forgiven, 0.0, 1e18)));
}

/// The floor that goes with it.
inline Ticks ticks_within(double ticks) {
  const double forgiven = ticks * (1 + 1e-14) + 1e-9;
  return static_cast<Ticks>(std::clamp(forgiven, 0.0, 1e18));
}

}  // namespace voxstep
