#pragma once

#include "voxstep/collision/solids.hpp"

namespace voxstep {

constexpr int no_axis = 3;

/// How far a ray goes to a face of the grid. Measured from the origin, so no error builds up.
inline double distance_to_face(int face, double cell_size, double origin, double direction) {
  return (face * cell_size - origin) / direction;
}

/// Visits the cells along a ray in order, after Amanatides and Woo. It crosses one face at a time:
/// through an exact edge or corner it goes by Y, then X, then Z.
class GridWalk {
 public:
  GridWalk(const World& world, const Vec3& origin, const Vec3& direction, double length)
      : world_(world),
        origin_(origin),
        direction_(direction),
        length_(length),
        cell_(world.cell_at(origin)),
        exits_(exit_on(axis_x), exit_on(axis_y), exit_on(axis_z)) {}

  /// Calls meet(cell, block, axis) for each block, until that returns true. `axis` is that of the
  /// face crossed, or `no_axis` in the first cell.
  template <class Meet>
  void run(Meet&& meet) {
    for (int axis = no_axis; !has_left(world_.bounds());) {
      const Cell index = Chunk::containing(cell_);
      const Chunk* chunk = world_.find_chunk(index);
      do {
        const BlockId block = chunk != nullptr ? chunk->at(Chunk::local(cell_)) : air_block;
        if (block != air_block && meet(cell_, block, axis)) {
          return;
        }
        axis = next_axis();
        if (!(exits_[axis] <= length_)) {
          return;
        }
        cell_[axis] += direction_[axis] > 0 ? 1 : -1;
        exits_[axis] = exit_on(axis);
      } while (cell_[axis] >> Chunk::shift == index[axis]);
    }
  }

 private:
  double exit_on(int axis) const {
    const double way = direction_[axis];
    return way == 0 ? never
                    : distance_to_face(cell_[axis] + (way > 0 ? 1 : 0), world_.cell_size(),
                                       origin_[axis], way);
  }

  int next_axis() const {
    if (exits_.y <= exits_.x && exits_.y <= exits_.z) {
      return axis_y;
    }
    return exits_.x <= exits_.z ? axis_x : axis_z;
  }

  /// Whether it is outside the range and cannot come to it.
  bool has_left(const CellRange& range) const {
    const auto is_past = [&](int axis) {
      return (cell_[axis] < range.min[axis] && direction_[axis] <= 0) ||
             (cell_[axis] > range.max[axis] && direction_[axis] >= 0);
    };
    return is_past(axis_x) || is_past(axis_y) || is_past(axis_z);
  }

  const World& world_;
  Vec3 origin_;
  Vec3 direction_;
  double length_;
  Cell cell_;
  Vec3 exits_;
};

}  // namespace voxstep
