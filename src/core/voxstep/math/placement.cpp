
#include "voxstep/math/placement.hpp"

namespace voxstep {
namespace {

Vec3 middle_of_chunk(const Cell& chunk, const Cell& size) {
  return (Vec3(chunk) + 0.5) * Vec3(size);
}

}  // namespace

Vec3 Placement::placed_direction(Vec3 direction) const {
  direction.x *= mirrored_ ? -1 : 1;
  for (int turn = 0; turn < quarter_turns_; ++turn) {
    direction = {direction.z, direction.y, -direction.x};
  }
  return direction;
}

Cell Placement::placed_cell(const Cell& cell) const {
  return floor_to_cell(placed_direction(Vec3(cell) + 0.5) + Vec3(origin_));
}

CellRange Placement::placed_cells(const CellRange& cells) const {
  if (is_empty(cells) || changes_nothing()) {
    return cells;
  }
  const Cell a = placed_cell(cells.min);
  const Cell b = placed_cell(cells.max);
  return spanned_by(a, b);
}

Box Placement::placed_shape(const Box& fractions) const {
  const Vec3 flipped(glm::lessThan(placed_direction(Vec3(1)), Vec3(0)));
  const Vec3 a = placed_direction(fractions.min) + flipped;
  const Vec3 b = placed_direction(fractions.max) + flipped;
  return spanned_by(a, b);
}

Cell Placement::placed_chunk(const Cell& chunk, const Cell& chunk_size) const {
  return floor_to_cell((placed_direction(middle_of_chunk(chunk, chunk_size)) + Vec3(origin_)) /
                       Vec3(chunk_size));
}

Vec3 Placement::written_direction(const Vec3& direction) const {
  return {glm::dot(direction, placed_direction({1, 0, 0})), direction.y,
          glm::dot(direction, placed_direction({0, 0, 1}))};
}

Cell Placement::written_cell(const Cell& cell) const {
  return floor_to_cell(written_direction(Vec3(cell) + 0.5 - Vec3(origin_)));
}

Cell Placement::written_chunk(const Cell& chunk, const Cell& chunk_size) const {
  return floor_to_cell(written_direction(middle_of_chunk(chunk, chunk_size) - Vec3(origin_)) /
                       Vec3(chunk_size));
}

}  // namespace voxstep
