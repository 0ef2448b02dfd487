#pragma once

#include <vector>

#include "voxstep/plot/plan_columns.hpp"

namespace voxstep {

/// The places to draw: the plan's own and those where its way rests, up to the cut. One that hangs
/// over the edge of another is drawn as that one, and so are two that are too close in one column
/// for a floor to lie between them.
std::vector<PlanPlace> places_to_draw(const World& world, const FloorPlan& plan,
                                      const ColumnReader& columns);

/// The floor under the spawn and under each small mark, which a plan shows even if it was not
/// reached. There is at least one.
std::vector<PlanPlace> floors_of_marks(const World& world, const FloorPlan& plan,
                                       const ColumnReader& columns);

}  // namespace voxstep
