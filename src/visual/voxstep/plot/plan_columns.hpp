#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "voxstep/plot/floor_plan.hpp"

namespace voxstep {

/// What is seen down one column of cells, from some height.
struct ColumnView {
  enum class Kind : std::uint8_t { nothing, floor, liquid, wall };

  Kind kind = Kind::nothing;
  std::uint32_t color = 0;
  double height = 0;            ///< Of the top of that, in world units.
  BlockId fixture = air_block;  ///< A fence, a door or a pane, around which the floor shows.
  bool has_ladder = false;
  bool has_hazard = false;
};

/// Reads a world as a plan shows it: without barriers, and without what is above the cut.
class ColumnReader {
 public:
  ColumnReader(const World& world, const FloorPlan& plan);

  /// From the top of this cell. It is a wall if a solid fills it, and `may_be_wall`.
  ColumnView look_down(const Cell& from, bool may_be_wall) const;
  /// From the cut, or else the sky. `column` has no height.
  ColumnView look_from_the_top(const Cell& column) const;
  /// The solid in the place's own column whose top is at its height. Air is the endless floor.
  std::optional<BlockId> support_of(const PlanPlace& place) const;
  /// Its floor, as tinted by any liquid, and what stands in the body's cells.
  ColumnView look_at(const PlanPlace& place) const;
  /// The cell of the head, for feet at this height.
  int head_cell(double feet) const;

 private:
  /// The next cell from this one down that holds a block to draw, or a hazard.
  std::optional<Cell> next_block(Cell from) const;
  /// Notes a block that leaves the floor to be seen, and returns false for any other.
  bool note_in_passing(BlockId block, ColumnView& view) const;

  const World& world_;
  double body_height_;
  int highest_;
  int lowest_;
  std::vector<bool> is_hazard_;  ///< By block.
  /// By the X and Z of a column of chunks, the heights of those that are stored, in rising order.
  std::map<std::pair<int, int>, std::vector<int>> chunks_;
};

}  // namespace voxstep
