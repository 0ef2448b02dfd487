#include "voxstep/math/angle.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace voxstep {
namespace {

/// Eight terms put the Taylor series' error below half an ulp up to 45 degrees.
using Series = std::array<double, 8>;

/// The coefficients -1/n!, +1/(n+2)!, ... that follow a series' leading term of degree n - 2.
constexpr Series taylor_tail(int leading_degree) {
  Series terms{};
  double factorial = 1;
  int degree = leading_degree;
  for (double& term : terms) {
    factorial *= -(degree + 1.0) * (degree + 2.0);
    degree += 2;
    term = 1 / factorial;
  }
  return terms;
}

/// Summed in pairs, which a processor overlaps better than Horner's single chain.
double evaluate(const Series& c, double x) {
  const double x2 = x * x;
  const double low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2;
  const double high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * x2;
  return low + high * (x2 * x2);
}

SinCos within_45(double degrees) {
  if (std::abs(degrees) == 45) {
    constexpr double diagonal = std::numbers::sqrt2 / 2;
    return {std::copysign(diagonal, degrees), diagonal};
  }
  static constexpr Series sin_tail = taylor_tail(1);
  static constexpr Series cos_tail = taylor_tail(0);
  const double x = degrees * (std::numbers::pi / 180);
  const double square = x * x;
  return {x + x * square * evaluate(sin_tail, square), 1 + square * evaluate(cos_tail, square)};
}

}  // namespace

SinCos sin_cos(double degrees) {
  // Both reductions are exact; fmod is slow, so it is kept for angles that need it.
  const double angle = std::abs(degrees) < 1e12 ? degrees : std::fmod(degrees, 360);
  const auto quarters = static_cast<std::int64_t>(angle / 90 + std::copysign(0.5, angle));
  const auto [sin, cos] = within_45(angle - 90 * static_cast<double>(quarters));
  switch (static_cast<std::uint64_t>(quarters) % 4) {
    case 0:
      return {sin, cos};
    case 1:
      return {cos, -sin};
    case 2:
      return {-sin, -cos};
    default:
      return {-cos, sin};
  }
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
