#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <numbers>

#include "voxstep/math/angle.hpp"

// The three steps of `sin_cos`: reduce the angle, sum the series, and restore the quadrant.

namespace voxstep::detail {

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
inline double evaluate(const Series& c, double x) {
  const double x2 = x * x;
  const double low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2;
  const double high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * x2;
  return low + high * (x2 * x2);
}

inline SinCos within_45(double degrees) {
  static constexpr Series sin_tail = taylor_tail(1);
  static constexpr Series cos_tail = taylor_tail(0);
  const double x = degrees * (std::numbers::pi / 180);
  const double square = x * x;
  return {x + x * square * evaluate(sin_tail, square), 1 + square * evaluate(cos_tail, square)};
}

/// An angle as right angles, and what is left over, which is within 45 degrees.
struct Reduced {
  std::int64_t quarters;
  double rest;
};

inline Reduced reduce(double degrees) {
  // Both reductions are exact; fmod is slow, so it is kept for angles that need it.
  const double angle = std::abs(degrees) < 1e12 ? degrees : std::fmod(degrees, 360);
  const auto quarters = static_cast<std::int64_t>(angle / 90 + std::copysign(0.5, angle));
  return {quarters, angle - 90 * static_cast<double>(quarters)};
}

/// The whole angle's sine and cosine, from those of its `rest`.
inline SinCos restore(const Reduced& angle, SinCos rest) {
  auto& [sin, cos] = rest;
  if (std::abs(angle.rest) == 45) {
    cos = std::numbers::sqrt2 / 2;
    sin = std::copysign(cos, angle.rest);
  }
  switch (static_cast<std::uint64_t>(angle.quarters) % 4) {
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

}  // namespace voxstep::detail
