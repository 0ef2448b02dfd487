#include "voxstep/plot/plan_places.hpp"

#include "voxstep/plot/storeys.hpp"

namespace voxstep {
namespace {

PlanPlace place_at(const World& world, const Vec3& feet) {
  return {world.cell_at(feet + Vec3(0, 1e-6 * world.cell_size(), 0)), feet.y};
}

/// The place beside this one that has the floor which holds it up.
PlanPlace* place_that_holds(const PlanPlace& place, const PlaceIndex& index,
                            const ColumnReader& columns) {
  constexpr std::array<Cell, 8> around{{{-1, 0, 0},
                                        {1, 0, 0},
                                        {0, 0, -1},
                                        {0, 0, 1},
                                        {-1, 0, -1},
                                        {1, 0, -1},
                                        {-1, 0, 1},
                                        {1, 0, 1}}};
  for (const Cell& offset : around) {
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
                                       const ColumnReader& columns) {
  std::vector<PlanPlace> floors;
  const auto add = [&](const Box& box, double deepest) {
    Vec3 point = (box.min + box.max) / 2.0;
    const ColumnView view = columns.look_down(place_at(world, point).cell, false);
    if (view.kind == ColumnView::Kind::floor && box.min.y - view.height <= deepest &&
        box.max.y - box.min.y <= 2 * plan.body_height) {
      point.y = view.height;
      floors.push_back(place_at(world, point));
    }
  };
  add({plan.spawn, plan.spawn}, std::numeric_limits<double>::infinity());
  if (floors.empty()) {
    floors.push_back(place_at(world, plan.spawn));
  }
  for (const Box& box : plan.via) {
    add(box, plan.body_height);
  }
  if (plan.goal) {
    add(*plan.goal, plan.body_height);
  }
  return floors;
}

}  // namespace voxstep
