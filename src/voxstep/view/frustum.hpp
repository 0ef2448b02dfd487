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
