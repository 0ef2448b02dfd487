#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vector_relational.hpp>

#include "voxstep/math/glm_switches.hpp"

namespace voxstep {

using Vec3 = packed::vec<3, double>;
using Cell = packed::vec<3, int>;

constexpr int axis_x = 0;
constexpr int axis_y = 1;
constexpr int axis_z = 2;

template <class Number>
packed::vec<3, Number> along(int axis, Number length) {
  packed::vec<3, Number> vector(0);
  vector[axis] = length;
  return vector;
}

VOXSTEP_GLM_CONSTANT std::array<Cell, 3> axis_units{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};

/// Unlike `along`, it takes no branch.
inline const Cell& unit_along(int axis) { return axis_units[static_cast<std::size_t>(axis)]; }

/// The outward normal of the face that something travelling along `axis` meets.
inline Cell facing(int axis, double travel) { return along(axis, travel > 0 ? -1 : 1); }

/// A copy made number by number. A plain one reads sixteen bytes at a time, which stalls the
/// processor if they were just written eight at a time; and passing this, rather than the original,
/// to a rare call lets the original stay in registers.
template <class Number>
packed::vec<3, Number> copy_of(const packed::vec<3, Number>& vector) {
  return {vector.x, vector.y, vector.z};
}

inline bool is_finite(const Vec3& vector) {
  return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

inline Vec3 horizontal(const Vec3& vector) { return {vector.x, 0, vector.z}; }

inline double largest_magnitude(const Vec3& vector) {
  return std::max(std::max(std::abs(vector.x), std::abs(vector.y)), std::abs(vector.z));
}

/// A non-zero vector at length 1, even if its square would overflow or vanish.
inline Vec3 unit_vector(const Vec3& vector) {
  const Vec3 scaled = vector / largest_magnitude(vector);
  return scaled / glm::length(scaled);
}

}  // namespace voxstep
