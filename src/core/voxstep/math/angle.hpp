#pragma once

#include "voxstep/math/vector.hpp"

namespace voxstep {

struct SinCos {
  double sin;
  double cos;
};

/// The same bits on every machine, which the C library's are not. Exact at multiples of 90, and
/// equal in size on the diagonals.
SinCos sin_cos(double degrees);

/// A yaw with its sine and cosine.
struct Facing {
  double yaw = 0;
  double sin = 0;
  double cos = 1;

  friend bool operator==(const Facing&, const Facing&) = default;
};

inline Facing facing_of(double yaw) {
  const auto [sin, cos] = sin_cos(yaw);
  return {yaw, sin, cos};
}

/// The unit axes of something turned by `yaw` and then tilted by `pitch`.
struct Orientation {
  Vec3 forward;
  Vec3 right;
  Vec3 up;
};

Orientation orientation(double yaw, double pitch);

/// The yaw of a direction, by bisection with our own sine, since atan2 differs between machines.
double yaw_toward(const Vec3& direction);

}  // namespace voxstep
