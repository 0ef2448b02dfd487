#include "voxstep/math/angle.hpp"

#include "voxstep/math/sine.hpp"

namespace voxstep {

SinCos sin_cos(double degrees) {
  const detail::Reduced angle = detail::reduce(degrees);
  return restore(angle, detail::within_45(angle.rest));
}

double yaw_toward(const Vec3& direction) {
  double yaw = 0;
  double step = 90;
  for (int halvings = 0; halvings < 30; ++halvings, step /= 2) {
    yaw += glm::dot(orientation(yaw, 0).right, direction) > 0 ? -step : step;
  }
  return yaw;
}

Orientation orientation(double yaw, double pitch) {
  const SinCos turn = sin_cos(yaw);
  const SinCos tilt = sin_cos(pitch);
  return {.forward = {-turn.sin * tilt.cos, tilt.sin, -turn.cos * tilt.cos},
          .right = {turn.cos, 0, -turn.sin},
          .up = {turn.sin * tilt.sin, tilt.cos, turn.cos * tilt.sin}};
}

}  // namespace voxstep
