#pragma once

#include <vector>

#include "voxstep/plot/plan_columns.hpp"
#include "voxstep/plot/storeys.hpp"

namespace voxstep {

/// The places to draw: the plan's own and those where its way rests, up to the cut. One that hangs
/// over the edge of another is drawn as that one, and so are two that are too close in one column
/// for a floor to lie between them.
std::vector<PlanPlace> places_to_draw(const World& world, const FloorPlan& plan,
                                      const ColumnReader& columns);

/// Floors within the columns `shown` that a plan shows though they were not reached: those under
/// the spawn and each small mark. With no places at all there is still one.
std::vector<PlanPlace> floors_of_marks(const World& world, const FloorPlan& plan,
                                       const ColumnReader& columns, const CellRange& shown,
                                       const PlaceIndex& reached);

/// Adds the floors that these are part of. A way alone seldom passes over itself, and so does not
/// tell one storey from another.
void add_floors_around(std::vector<PlanPlace>& places, const World& world, const FloorPlan& plan,
                       const ColumnReader& columns, const CellRange& shown);

/// The most that two places side by side differ in height, if they are on one surface.
inline double highest_step_of(const World& world, const FloorPlan& plan) {
  return std::max(0.7 * plan.body_height, 1.01 * world.cell_size());
}

}  // namespace voxstep
