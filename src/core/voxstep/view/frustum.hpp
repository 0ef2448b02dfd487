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
  /// `section` on X and Y, and on Z box i runs from cell i * `cells` to cell (i + 1) * `cells`.
  void trim_row(const Box& section, double cells, double cell_size, int& first, int& last) const;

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
