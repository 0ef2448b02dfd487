#include "voxstep/plot/plan_layout.hpp"

#include "voxstep/world/census.hpp"

namespace voxstep {
namespace {

constexpr double plan_width = 880;
constexpr double panel_gap = 64;

CellRange columns_at(const Cell& low, const Cell& high) {
  return {{low.x, 0, low.z}, {high.x, 0, high.z}};
}

CellRange widened(const CellRange& columns, int margin) {
  return columns_at(columns.min - margin, columns.max + margin);
}

int longer_side(const CellRange& columns) {
  const Vec3 size = Vec3(columns.max) - Vec3(columns.min) + 1.0;
  return floor_to_cell(std::max(size.x, size.z));
}

Point size_of(const PlanPanel& panel, const Tiling& tiling) {
  const Cell tiles = panel.sheet.tiles().max - panel.sheet.tiles().min + 1;
  return Point(tiles.x, tiles.z) * tiling.pixels;
}

}  // namespace

CellRange columns_of_world(const World& world, const Vec3& spawn) {
  const Cell cell = world.cell_at(spawn);
  return widened(hull(take_census(world).extent, {cell, cell}), 2);
}

CellRange columns_to_show(const World& world, const FloorPlan& plan,
                          const std::vector<PlanPlace>& places) {
  const auto columns_of = [&](const Box& box) {
    return columns_at(world.cell_at(box.min), world.cell_at(box.max));
  };
  CellRange frame = columns_of({plan.spawn, plan.spawn});
  for (const PlanPlace& place : places) {
    frame = hull(frame, columns_at(place.cell, place.cell));
  }
  for (const Vec3& feet : plan.way) {
    frame = hull(frame, columns_of({feet, feet}));
  }
  if (plan.closest) {
    frame = hull(frame, columns_of({*plan.closest, *plan.closest}));
  }
  const int body = std::max(floor_to_cell(plan.body_height / world.cell_size()), 1);
  const CellRange core = frame;
  const CellRange limit = widened(core, std::min(longer_side(core), 1 << 20) + 24 * body);
  std::vector<Box> marks = plan.via;
  marks.insert(marks.end(), plan.avoid.begin(), plan.avoid.end());
  if (plan.goal) {
    marks.push_back(*plan.goal);
  }
  for (const Box& mark : marks) {
    const CellRange whole = columns_of(mark);
    const CellRange edge{glm::clamp(core.min, whole.min, whole.max),
                         glm::clamp(core.max, whole.min, whole.max)};
    if (hull(limit, whole) == limit || hull(limit, edge) == limit) {
      frame = hull(frame, hull(limit, whole) == limit ? whole : edge);
    }
  }
  return widened(frame, (plan.places.size() > 1 ? 2 : 4) * body);
}

Tiling tiling_for(const CellRange& columns, double cell_size, std::size_t panels) {
  constexpr double least_pixels = 2;
  constexpr double most_pixels = 28;
  const Vec3 size = Vec3(columns.max) - Vec3(columns.min) + 1.0;
  const double cells = std::max(size.x, size.z);
  // Two tiles are spared for those that the frame's edges cut.
  const double stride = std::ceil(cells / (plan_width / least_pixels - 2));
  const double tiles = stride == 1 ? cells : cells / stride + 2;
  double pixels = std::min(plan_width / tiles, most_pixels);
  // Two abreast, if they are still easy to read.
  if (const double halved = (plan_width - panel_gap) / 2 / size.x; panels > 1 && halved >= 14) {
    pixels = std::min(pixels, halved);
  }
  return {static_cast<int>(stride), stride * cell_size,
          pixels >= 5 ? std::floor(pixels) : std::floor(pixels * 4) / 4};
}

CellRange crop_for(std::size_t own, const Storey& storey, std::span<const PlanPanel> panels,
                   const FloorPlan& plan, const Tiling& tiling) {
  const CellRange& frame = panels[own].levels.tiles();
  CellRange crop;
  for (const PlanPlace& place : storey.places) {
    crop = hull(crop, tiles_of(tiling, {place.cell, place.cell}));
  }
  for (const Box& box : boxes_of_search(plan)) {
    if (nearest_panel(box, panels, tiling) == own) {
      crop = hull(crop, tiles_under(box, tiling, frame));
    }
  }
  crop = intersection(widened(crop, std::max(3, floor_to_cell(50 / tiling.pixels))), frame);
  return panels.size() == 1 || cell_count(crop) > 0.4 * cell_count(frame) ? frame : crop;
}

std::vector<Frame> lay_out_panels(std::span<const PlanPanel> panels, const Tiling& tiling,
                                  Svg& svg) {
  std::vector<Frame> frames;
  while (frames.size() < panels.size()) {
    const std::size_t first = frames.size();
    double left = 0;
    double height = 0;
    for (const PlanPanel& panel : panels.subspan(first)) {
      const Point size = size_of(panel, tiling);
      const double width = std::max(size.x, 1.1 * text_width(panel.title));
      if (left > 0 && left + width > plan_width) {
        break;
      }
      frames.push_back({{left, 0}, size});
      left += std::ceil(width) + panel_gap;
      height = std::max(height, std::ceil(size.y));
    }
    const Frame strip = svg.take_strip(height, first == 0 ? 32 : 68);
    for (Frame& frame : std::span(frames).subspan(first)) {
      frame.corner += strip.corner;
    }
  }
  return frames;
}

}  // namespace voxstep
