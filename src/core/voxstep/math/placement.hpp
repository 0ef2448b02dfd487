#pragma once

#include "voxstep/math/box.hpp"
#include "voxstep/math/cell_range.hpp"

namespace voxstep {

/// One way to set up a situation: mirrored in X, turned to the left about the Y axis, then moved.
/// Whatever is `placed` goes from the coordinates it was written in to the world's.
class Placement {
 public:
  Placement() = default;
  Placement(int quarter_turns, bool mirrored, const Cell& origin, double cell_size = 1)
      : quarter_turns_(quarter_turns),
        mirrored_(mirrored),
        origin_(origin),
        offset_(Vec3(origin) * cell_size) {}

  bool changes_nothing() const { return quarter_turns_ == 0 && !mirrored_ && origin_ == Cell(0); }
  bool mirrored() const { return mirrored_; }
  const Cell& origin() const { return origin_; }
  const Vec3& offset() const { return offset_; }

  Vec3 placed_direction(Vec3 direction) const;
  Vec3 placed_point(const Vec3& point) const { return placed_direction(point) + offset_; }
  Cell placed_cell(const Cell& cell) const;
  CellRange placed_cells(const CellRange& cells) const;
  /// A box given in fractions of its cell.
  Box placed_shape(const Box& fractions) const;
  double placed_yaw(double yaw) const { return (mirrored_ ? -yaw : yaw) + 90 * quarter_turns_; }
  /// A turned or moved grid cuts the world differently, so a chunk is followed by its middle cell.
  Cell placed_chunk(const Cell& chunk, const Cell& chunk_size) const;

  Vec3 written_direction(const Vec3& direction) const;
  Vec3 written_point(const Vec3& point) const { return written_direction(point - offset_); }
  Cell written_cell(const Cell& cell) const;
  double written_yaw(double yaw) const {
    return (yaw - 90 * quarter_turns_) * (mirrored_ ? -1 : 1);
  }
  Cell written_chunk(const Cell& chunk, const Cell& chunk_size) const;

 private:
  int quarter_turns_ = 0;
  bool mirrored_ = false;
  Cell origin_{0};
  Vec3 offset_{0};
};

}  // namespace voxstep
