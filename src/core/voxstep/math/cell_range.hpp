#pragma once

#include <algorithm>

#include "voxstep/math/vector.hpp"

namespace voxstep {

/// Blocks exist only within this many cells of the origin on each axis.
constexpr int max_cell_coordinate = 1'000'000'000;

/// floor(), for a coordinate that is known to fit an int.
inline int floor_within_grid(double coordinate) {
  const int truncated = static_cast<int>(coordinate);
  return truncated - static_cast<int>(coordinate < truncated);
}

/// floor(), held to a range that is past every block and safe to cast and to count in.
inline int floor_to_cell(double coordinate) {
  return floor_within_grid(std::min(std::max(coordinate, -1.05e9), 1.05e9));
}

inline Cell floor_to_cell(const Vec3& point) {
  return {floor_to_cell(point.x), floor_to_cell(point.y), floor_to_cell(point.z)};
}

/// Division that rounds down, for a positive divisor.
inline Cell floor_divide(const Cell& cell, const Cell& divisor) {
  return cell / divisor - Cell(glm::lessThan(cell % divisor, Cell(0)));
}

/// The cells from `min` to `max`, both included.
struct CellRange {
  Cell min{0};
  Cell max{-1};

  friend bool operator==(const CellRange&, const CellRange&) = default;
};

VOXSTEP_GLM_CONSTANT CellRange all_cells{Cell(-max_cell_coordinate), Cell(max_cell_coordinate)};

/// From two opposite corners, in either order.
inline CellRange spanned_by(const Cell& a, const Cell& b) {
  return {glm::min(a, b), glm::max(a, b)};
}

inline bool is_empty(const CellRange& range) {
  return range.min.x > range.max.x || range.min.y > range.max.y || range.min.z > range.max.z;
}

inline CellRange intersection(const CellRange& a, const CellRange& b) {
  return {glm::max(a.min, b.min), glm::min(a.max, b.max)};
}

inline CellRange hull(const CellRange& a, const CellRange& b) {
  return is_empty(a) ? b : CellRange{glm::min(a.min, b.min), glm::max(a.max, b.max)};
}

inline CellRange shifted(const CellRange& range, const Cell& offset) {
  return {range.min + offset, range.max + offset};
}

inline bool contains(const CellRange& range, const Cell& cell) {
  return !is_empty(intersection(range, {cell, cell}));
}

/// A double, because the count can pass 64 bits.
inline double cell_count(const CellRange& range) {
  const Vec3 size = glm::max(Vec3(range.max) - Vec3(range.min) + 1.0, 0.0);
  return size.x * size.y * size.z;
}

template <class Visit>
void for_each_cell(const CellRange& range, Visit&& visit) {
  for (int x = range.min.x; x <= range.max.x; ++x) {
    for (int y = range.min.y; y <= range.max.y; ++y) {
      for (int z = range.min.z; z <= range.max.z; ++z) {
        visit(Cell(x, y, z));
      }
    }
  }
}

/// Sorts by X, then Y, then Z.
struct CellOrder {
  bool operator()(const Cell& a, const Cell& b) const {
    if (a.x != b.x) {
      return a.x < b.x;
    }
    return a.y != b.y ? a.y < b.y : a.z < b.z;
  }
};

}  // namespace voxstep
