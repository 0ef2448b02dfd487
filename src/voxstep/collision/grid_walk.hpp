#pragma once

#include "voxstep/collision/solids.hpp"

namespace voxstep {

/// Visits the cells along a ray in order, after Amanatides and Woo. It crosses one face at a time:
/// through an exact edge or corner it goes by Y, then X, then Z.
class GridWalk {
 public:
  GridWalk(const World& world, const Vec3& origin, const Vec3& direction)
      : origin_(origin),
        direction_(direction),
        cell_size_(world.cell_size()),
        cell_(world.cell_at(origin)),
        exits_(exit_on(axis_x), exit_on(axis_y), exit_on(axis_z)) {}

  const Cell& cell() const { return cell_; }
  /// Where and through which face the ray came into the cell: 0 and no normal in the first.
  double distance() const { return distance_; }
  const Cell& normal() const { return normal_; }

  void advance() {
    if (exits_.y <= exits_.x && exits_.y <= exits_.z) {
      cross(axis_y);
    } else if (exits_.x <= exits_.z) {
      cross(axis_x);
    } else {
      cross(axis_z);
    }
  }

 private:
  /// Measured from the origin each time, so no error builds up along the ray.
  double exit_on(int axis) const {
    if (direction_[axis] == 0) {
      return never;
    }
    const double face = (cell_[axis] + (direction_[axis] > 0 ? 1 : 0)) * cell_size_;
    return (face - origin_[axis]) / direction_[axis];
  }

  void cross(int axis) {
    distance_ = std::max(0.0, exits_[axis]);
    normal_ = facing(axis, direction_[axis]);
    cell_ -= normal_;
    exits_[axis] = exit_on(axis);
  }

  Vec3 origin_;
  Vec3 direction_;
  double cell_size_;
  Cell cell_;
  Vec3 exits_;
  double distance_ = 0;
  Cell normal_{0};
};

}  // namespace voxstep
