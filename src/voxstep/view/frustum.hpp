#pragma once

#include <array>

#include "voxstep/math/box.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// The six planes of a camera's view, held relative to the eye so that they stay sharp far from
/// the origin.
class Frustum {
 public:
  explicit Frustum(const Camera& camera);

  /// Whether all eight corners are outside the same plane. A corner on a plane is inside.
  bool excludes(const Box& box) const;

  /// Narrows `first` to `last` to the boxes of a row that `excludes` would keep. They all match
  /// `section` on X and Y, and on Z box i runs from border(i) to border(i + 1).
  template <class Border>
  void trim_row(const Box& section, const Border& border, int& first, int& last) const {
    const Box relative = shifted(section, -eye_);
    for (const Plane& plane : planes_) {
      const Vec3 depth = glm::max(plane.inward * relative.min, plane.inward * relative.max);
      const bool opens_ahead = plane.inward.z > 0;
      const auto is_outside = [&](int index) {
        return depth.x + depth.y +
                   plane.inward.z * (border(opens_ahead ? index + 1 : index) - eye_.z) +
                   plane.offset <
               -margin_;
      };
      if (first > last || is_outside(opens_ahead ? last : first)) {
        last = first - 1;
        return;
      }
      for (int& end = opens_ahead ? first : last; is_outside(end);) {
        end += opens_ahead ? 1 : -1;
      }
    }
  }

 private:
  struct Plane {
    Vec3 inward;
    double offset;
  };

  Vec3 eye_;
  double margin_;
  std::array<Plane, 6> planes_{};
};

}  // namespace voxstep
