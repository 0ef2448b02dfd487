#include "voxstep/math/angle.hpp"

#include <array>
#include <cmath>
#include <cstddef>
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

/// Two numbers that each instruction works on at once, rounding each as it would alone.
using Both = double __attribute__((vector_size(2 * sizeof(double))));

/// Summed in pairs, which a processor overlaps better than Horner's single chain.
template <class Number>
Number evaluate(const Series& c, Number x) {
  const Number x2 = x * x;
  const Number low = (c[0] + c[1] * x) + (c[2] + c[3] * x) * x2;
  const Number high = (c[4] + c[5] * x) + (c[6] + c[7] * x) * x2;
  return low + high * (x2 * x2);
}

/// The sine and the cosine, of a double or of Both.
template <class Number>
std::array<Number, 2> within_45(Number degrees) {
  static constexpr Series sin_tail = taylor_tail(1);
  static constexpr Series cos_tail = taylor_tail(0);
  const Number x = degrees * (std::numbers::pi / 180);
  const Number square = x * x;
  return {x + x * square * evaluate(sin_tail, square), 1 + square * evaluate(cos_tail, square)};
}

/// An angle as right angles, and what is left over, which is within 45 degrees.
struct Reduced {
  std::int64_t quarters;
  double rest;
};

Reduced reduce(double degrees) {
  // Both reductions are exact; fmod is slow, so it is kept for angles that need it.
  const double angle = std::abs(degrees) < 1e12 ? degrees : std::fmod(degrees, 360);
  const auto quarters = static_cast<std::int64_t>(angle / 90 + std::copysign(0.5, angle));
  return {quarters, angle - 90 * static_cast<double>(quarters)};
}

/// From the sine and cosine of the rest.
SinCos restore(const Reduced& angle, double sin, double cos) {
  if (std::abs(angle.rest) == 45) [[unlikely]] {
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

}  // namespace

SinCos sin_cos(double degrees) {
  const Reduced angle = reduce(degrees);
  const auto [sin, cos] = within_45(angle.rest);
  return restore(angle, sin, cos);
}

[[gnu::flatten]] void complete(Facings& facings, std::size_t count) {
  // In two passes, since a processor can overlap more of two short chains than of one long one.
  std::array<Reduced, std::tuple_size_v<Facings>> angles;
  const std::size_t even_count = count + count % 2;
  for (std::size_t index = 0; index < even_count; ++index) {
    angles[index] = reduce(facings[index].yaw);
  }
  for (std::size_t pair = 0; pair < even_count; pair += 2) {
    const auto [sines, cosines] = within_45(Both{angles[pair].rest, angles[pair + 1].rest});
    const SinCos first = restore(angles[pair], sines[0], cosines[0]);
    const SinCos second = restore(angles[pair + 1], sines[1], cosines[1]);
    facings[pair] = {facings[pair].yaw, first.sin, first.cos};
    facings[pair + 1] = {facings[pair + 1].yaw, second.sin, second.cos};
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
