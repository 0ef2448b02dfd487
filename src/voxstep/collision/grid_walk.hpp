#pragma once

#include <algorithm>
#include <utility>

#include "voxstep/collision/solids.hpp"

namespace voxstep {

/// Visits the cells along a ray in order, after Amanatides and Woo. It crosses one face at a time:
/// through an exact edge or corner it goes by Y, then X, then Z.
class GridWalk {
 public:
  GridWalk(const World& world, const Vec3& origin, const Vec3& direction, const Cell& first)
      : x_(origin.x, direction.x, world.cell_size(), first.x),
        y_(origin.y, direction.y, world.cell_size(), first.y),
        z_(origin.z, direction.z, world.cell_size(), first.z) {}

  Cell cell() const { return {x_.cell, y_.cell, z_.cell}; }
  /// Where and through which face the ray came into the cell: 0 and no normal in the first.
  double distance() const { return std::max(0.0, distance_); }
  Cell normal() const {
    return {axis_ == axis_x ? -x_.step : 0, axis_ == axis_y ? -y_.step : 0,
            axis_ == axis_z ? -z_.step : 0};
  }

  /// Says whether it passed into another chunk.
  bool advance() {
    if (y_.exit <= x_.exit && y_.exit <= z_.exit) {
      return cross(y_, axis_y);
    }
    return x_.exit <= z_.exit ? cross(x_, axis_x) : cross(z_, axis_z);
  }

  /// Whether it is outside the range and cannot come to it.
  bool has_left(const CellRange& range) const {
    const auto is_past = [](const Progress& axis, int low, int high) {
      return (axis.cell < low && axis.direction <= 0) || (axis.cell > high && axis.direction >= 0);
    };
    return is_past(x_, range.min.x, range.max.x) || is_past(y_, range.min.y, range.max.y) ||
           is_past(z_, range.min.z, range.max.z);
  }

 private:
  struct Progress {
    Progress(double start, double way, double size, int first)
        : origin(start),
          direction(way),
          cell_size(size),
          cell(first),
          step(way > 0 ? 1 : -1),
          face(first + (way > 0 ? 1 : 0)) {
      if (way != 0) {
        exit = distance_to_face();
        face += step;
        next_exit = distance_to_face();
      }
    }

    /// Measured from the origin each time, so no error builds up along the ray.
    double distance_to_face() const { return (face * cell_size - origin) / direction; }

    double origin;
    double direction;
    double cell_size;
    int cell;
    int step;
    int face;
    double exit = never;
    double next_exit = never;  ///< One ahead, so that no step waits for a division.
  };

  bool cross(Progress& progress, int axis) {
    axis_ = axis;
    distance_ = std::exchange(progress.exit, progress.next_exit);
    const int before = std::exchange(progress.cell, progress.cell + progress.step);
    progress.face += progress.step;
    progress.next_exit = progress.distance_to_face();
    return (before ^ progress.cell) >> Chunk::shift != 0;
  }

  Progress x_;
  Progress y_;
  Progress z_;
  double distance_ = 0;
  int axis_ = -1;
};

}  // namespace voxstep
