#pragma once

#include <vector>

#include "voxstep/math/cell_range.hpp"

namespace voxstep {

/// A bounding volume hierarchy: says whether any of many ranges holds a cell, without trying each.
class RangeTree {
 public:
  explicit RangeTree(const std::vector<CellRange>& ranges);

  bool holds(const Cell& cell) const;

  struct Node {
    CellRange range;
    CellRange bounds;  ///< Of this range, and of all under it.
  };

 private:
  /// The middle of any subtree's nodes is its root, with a subtree on either side.
  std::vector<Node> nodes_;
};

}  // namespace voxstep
