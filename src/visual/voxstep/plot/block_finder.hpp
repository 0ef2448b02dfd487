#pragma once

#include <optional>
#include <vector>

#include "voxstep/plot/panels.hpp"

namespace voxstep {

/// What one place on a map shows.
struct BlocksSeen {
  std::optional<Cell> block{};
  std::optional<Cell> overhead{};  ///< From above: one that the path there is under.
};

/// Of all the blocks behind a place on a map, chooses those that matter to a path.
class BlockFinder {
 public:
  explicit BlockFinder(const Surroundings& around);

  /// `place` has no height.
  BlocksSeen from_above(const Cell& place) const;
  /// `place` has no depth, and stands for `stride` cells each way.
  BlocksSeen from_the_side(const Cell& place, int depth_axis, int stride) const;

  /// The block of the first world, or else of the last. One that is not drawn is air.
  BlockId block_ever_in(const Cell& cell) const;
  /// From 0 for ground that is well under the path, to 1 for the highest that it could stand on.
  double height_share(const Cell& cell) const;

 private:
  /// The first cell from `from`, as far as the height `last`, that has a block or else has none.
  std::optional<Cell> search_column(Cell from, int last, int way, bool for_block) const;
  bool is_stood_on(const Cell& cell) const;

  const Surroundings& around_;
  int highest_;                  ///< Of the cells that the cut leaves.
  Box body_;                     ///< In cells, as are all the rest.
  std::vector<Vec3> guides_;     ///< Points of the path.
  std::vector<double> heights_;  ///< Theirs, in rising order.
  CellRange bounds_;             ///< Of both worlds.
};

}  // namespace voxstep
