#pragma once

#include <limits>

#include "voxstep/math/vector.hpp"

namespace voxstep {

struct Box {
  Vec3 min{0};
  Vec3 max{0};

  friend bool operator==(const Box&, const Box&) = default;
};

/// Holds no point.
VOXSTEP_GLM_CONSTANT Box no_box{Vec3(std::numeric_limits<double>::infinity()),
                                Vec3(-std::numeric_limits<double>::infinity())};

VOXSTEP_GLM_CONSTANT Box all_space{no_box.max, no_box.min};

/// From two opposite corners, in either order.
inline Box spanned_by(const Vec3& a, const Vec3& b) { return {glm::min(a, b), glm::max(a, b)}; }

inline Box hull(const Box& a, const Box& b) {
  return {glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

inline Box intersection(const Box& a, const Box& b) {
  return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

inline Box shifted(const Box& box, const Vec3& offset) {
  return {box.min + offset, box.max + offset};
}

inline Box grown(const Box& box, const Vec3& margin) {
  return {box.min - margin, box.max + margin};
}

/// All the space that `box` could touch while it moves by `travel`.
inline Box stretched(const Box& box, const Vec3& travel) {
  return {box.min + glm::min(travel, 0.0), box.max + glm::max(travel, 0.0)};
}

inline bool overlap_on(int axis, const Box& a, const Box& b) {
  return a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis];
}

/// Whether the boxes overlap as seen along `axis`.
inline bool overlap_across(int axis, const Box& a, const Box& b) {
  return (axis == axis_x || overlap_on(axis_x, a, b)) &&
         (axis == axis_y || overlap_on(axis_y, a, b)) &&
         (axis == axis_z || overlap_on(axis_z, a, b));
}

inline bool overlap(const Box& a, const Box& b) {
  return overlap_on(axis_y, a, b) && overlap_across(axis_y, a, b);
}

/// All its faces count as inside.
inline bool encloses(const Box& outer, const Box& inner) {
  return outer.min.x <= inner.min.x && inner.max.x <= outer.max.x && outer.min.y <= inner.min.y &&
         inner.max.y <= outer.max.y && outer.min.z <= inner.min.z && inner.max.z <= outer.max.z;
}

inline bool encloses(const Box& box, const Vec3& point) { return encloses(box, {point, point}); }

/// A box owns its low faces and not its high ones, as a cell does.
inline bool contains(const Box& box, const Vec3& point) {
  return glm::all(glm::lessThanEqual(box.min, point)) && glm::all(glm::lessThan(point, box.max));
}

}  // namespace voxstep
