#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "voxstep/plot/plan_sheet.hpp"

// What part of a world a plan shows, how large, and where on the page. Ranges have no height.

namespace voxstep {

CellRange columns_of_world(const World& world, const Vec3& spawn);
/// Around the places and the way. A mark is taken in as far as that leaves them large enough to
/// read: whole, or else its nearest edge, or else not at all.
CellRange columns_to_show(const World& world, const FloorPlan& plan,
                          const std::vector<PlanPlace>& places);

Tiling tiling_for(const CellRange& columns, double cell_size, std::size_t panels);

inline CellRange tiles_of(const Tiling& tiling, const CellRange& columns) {
  return {tile_of(tiling, columns.min), tile_of(tiling, columns.max)};
}

/// A small storey is cropped to its places, and to the way and the marks that are drawn on it.
CellRange crop_for(std::size_t own, const Storey& storey, std::span<const PlanPanel> panels,
                   const FloorPlan& plan, const Tiling& tiling);

/// Side by side for as long as they fit.
std::vector<Frame> lay_out_panels(std::span<const PlanPanel> panels, const Tiling& tiling,
                                  Svg& svg);

}  // namespace voxstep
