#pragma once

#include "voxstep/math/box.hpp"

namespace voxstep {

/// Where the feet must get to: within `radius` of a box, which may be a point.
struct Goal {
  Box box;
  double radius = 0;
};

inline Vec3 nearest_point(const Goal& goal, const Vec3& feet) {
  return glm::clamp(feet, goal.box.min, goal.box.max);
}

inline double distance_to(const Goal& goal, const Vec3& feet) {
  return glm::distance(feet, nearest_point(goal, feet));
}

}  // namespace voxstep
