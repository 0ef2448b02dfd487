#include "voxstep/plot/plan_places.hpp"

#include <map>

namespace voxstep {
namespace {

/// The sides, and then the corners.
constexpr std::array<Cell, 8> cells_around{
    {{-1, 0, 0}, {1, 0, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, -1}, {1, 0, -1}, {-1, 0, 1}, {1, 0, 1}}};

PlanPlace place_at(const World& world, const Vec3& feet) {
  return {world.cell_at(feet + Vec3(0, 1e-6 * world.cell_size(), 0)), feet.y};
}

/// The place beside this one that has the floor which holds it up.
PlanPlace* place_that_holds(const PlanPlace& place, const PlaceIndex& index,
                            const ColumnReader& columns) {
  for (const Cell& offset : cells_around) {
    const auto column = index.in_column(place.cell + offset);
    const auto other = std::ranges::lower_bound(column, place.cell.y, {},
                                                [](const PlanPlace& it) { return it.cell.y; });
    if (other != column.end() && other->cell.y == place.cell.y &&
        (other->kind == place.kind || place.kind == PlaceKind::reachable) &&
        columns.support_of(*other)) {
      return &*other;
    }
  }
  return nullptr;
}

std::vector<PlanPlace> without_overhangs(std::vector<PlanPlace> places,
                                         const ColumnReader& columns) {
  const PlaceIndex index(places);
  std::vector<const PlanPlace*> kept;
  for (const PlanPlace& place : places) {
    if (PlanPlace* holder =
            columns.support_of(place) ? nullptr : place_that_holds(place, index, columns)) {
      holder->leads_out = holder->leads_out || place.leads_out;
    } else {
      kept.push_back(&place);
    }
  }
  std::vector<PlanPlace> result;
  result.reserve(kept.size());
  for (const PlanPlace* place : kept) {
    result.push_back(*place);
  }
  return result;
}

}  // namespace

std::vector<PlanPlace> places_to_draw(const World& world, const FloorPlan& plan,
                                      const ColumnReader& columns) {
  std::vector<PlanPlace> all = plan.places;
  for (const Vec3& feet : plan.way) {
    if (const PlanPlace place = place_at(world, feet); columns.support_of(place)) {
      all.push_back(place);
    }
  }
  std::erase_if(all, [&](const PlanPlace& place) {
    return plan.cut_height && place.height > *plan.cut_height;
  });
  std::vector<PlanPlace> places;
  for (const PlanPlace& place : without_overhangs(std::move(all), columns)) {
    PlanPlace* last = places.empty() ? nullptr : &places.back();
    if (last == nullptr || last->cell.x != place.cell.x || last->cell.z != place.cell.z ||
        place.height - last->height >= plan.body_height) {
      places.push_back(place);
      continue;
    }
    last->kind = last->kind == PlaceKind::reachable ? place.kind : last->kind;
    last->leads_out = last->leads_out || place.leads_out;
    last->costs_health = last->costs_health || place.costs_health;
  }
  return places;
}

std::vector<PlanPlace> floors_of_marks(const World& world, const FloorPlan& plan,
                                       const ColumnReader& columns, const CellRange& shown,
                                       const PlaceIndex& reached) {
  std::vector<PlanPlace> floors;
  const auto add = [&](const Vec3& feet) {
    const PlanPlace place = place_at(world, feet);
    if (contains(shown, {place.cell.x, 0, place.cell.z}) &&
        !reached.has_near(place.cell, place.height, plan.body_height) &&
        std::ranges::count(floors, place.cell, &PlanPlace::cell) == 0) {
      floors.push_back(place);
    }
  };
  const auto floor_under = [&](const Vec3& point) {
    const ColumnView view = columns.look_down(place_at(world, point).cell, false);
    return view.kind == ColumnView::Kind::floor ? std::optional(Vec3(point.x, view.height, point.z))
                                                : std::nullopt;
  };
  add(floor_under(plan.spawn).value_or(plan.spawn));
  std::vector<Box> marks = plan.via;
  if (plan.goal) {
    marks.push_back(*plan.goal);
  }
  for (const Box& mark : marks) {
    const auto floor = floor_under((mark.min + mark.max) / 2.0);
    if (floor && mark.min.y - floor->y <= plan.body_height &&
        mark.max.y - mark.min.y <= 2 * plan.body_height) {
      add(*floor);
    }
  }
  return floors;
}

void add_floors_around(std::vector<PlanPlace>& places, const World& world, const FloorPlan& plan,
                       const ColumnReader& columns, const CellRange& shown) {
  const std::size_t most = places.size() + 50'000;
  std::map<std::pair<int, int>, std::vector<double>> heights;
  const auto is_new = [&](const Cell& column, double height) {
    std::vector<double>& known = heights[{column.x, column.z}];
    const auto is_near = [&](double other) { return std::abs(other - height) < plan.body_height; };
    if (std::ranges::any_of(known, is_near)) {
      return false;
    }
    known.push_back(height);
    return true;
  };
  for (const PlanPlace& place : places) {
    is_new(place.cell, place.height);
  }
  for (std::size_t next = 0; next < places.size() && places.size() < most; ++next) {
    for (const Cell& step : std::span(cells_around).first(4)) {
      const double level = places[next].height;
      Cell cell = places[next].cell + step;
      cell.y = columns.head_cell(level);
      const ColumnView view = columns.look_down(cell, true);
      if (view.kind == ColumnView::Kind::floor && view.fixture == air_block &&
          std::abs(view.height - level) <= highest_step_of(world, plan) &&
          contains(shown, {cell.x, 0, cell.z}) && is_new(cell, view.height)) {
        cell.y = place_at(world, Vec3(view.height)).cell.y;
        places.push_back({cell, view.height});
      }
    }
  }
}

}  // namespace voxstep
