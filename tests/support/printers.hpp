#pragma once

#include <ostream>

#include <glm/vec3.hpp>

namespace glm {

template <class Number>
std::ostream& operator<<(std::ostream& out, const vec<3, Number>& v) {
  out.precision(17);
  return out << '[' << v.x << ", " << v.y << ", " << v.z << ']';
}

}  // namespace glm
