#include "voxstep/plot/floor_plan.hpp"

#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/plot/drawable.hpp"
#include "voxstep/plot/plan_layout.hpp"
#include "voxstep/plot/plan_places.hpp"
#include "voxstep/plot/plan_sheet.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

constexpr std::size_t most_panels = 24;

std::vector<Storey> storeys_to_draw(const World& world, const FloorPlan& plan,
                                    const ColumnReader& columns, const CellRange& shown,
                                    std::vector<PlanPlace> places, const PlaceIndex& reached) {
  std::ranges::copy(floors_of_marks(world, plan, columns, shown, reached),
                    std::back_inserter(places));
  std::vector<PlanPlace> floors = places;
  if (!plan.way.empty()) {
    add_floors_around(floors, world, plan, columns, shown);
  }
  std::vector<Storey> storeys = storeys_of(std::move(floors), highest_step_of(world, plan));
  const PlaceIndex wanted(places);
  std::erase_if(storeys, [&](const Storey& storey) {
    return std::ranges::none_of(storey.places, [&](const PlanPlace& place) {
      return wanted.has_near(place.cell, place.height, plan.body_height / 2);
    });
  });
  return storeys;
}

/// Scattered over heights, so that it has no place in the order of the storeys.
bool is_scattered(const Storey& storey, const FloorPlan& plan) {
  return storey.is_minor && storey.heights.max - storey.heights.min > 2 * plan.body_height;
}

/// Keeps those that have marks, and then the largest. It returns what to say of the rest.
std::string keep_most_telling(std::vector<Storey>& storeys) {
  if (storeys.size() <= most_panels) {
    return "";
  }
  std::ranges::stable_sort(storeys, std::greater(), [](const Storey& storey) {
    return std::pair(
        std::ranges::any_of(storey.places,
                            [](const PlanPlace& it) { return it.kind != PlaceKind::reachable; }),
        storey.places.size());
  });
  std::string note =
      fmt::format("Only {} of {} storeys are drawn. A cut leaves out the higher ones instead.",
                  most_panels, storeys.size());
  storeys.resize(most_panels);
  std::ranges::stable_sort(storeys, {}, &Storey::usual_height);
  return note;
}

std::string storey_title(const Storey& storey, const FloorPlan& plan) {
  // To half a unit, so that a carpet is level with its floor.
  const auto rough = [](double height) { return rounded(std::round(height * 2) / 2); };
  const std::string low = rough(storey.heights.min);
  const std::string high = rough(storey.heights.max);
  if (is_scattered(storey, plan)) {
    return fmt::format("Ledges, roofs and hollows at y {} to {}", low, high);
  }
  return low == high
             ? "Floor at y " + low
             : fmt::format("Floor at about y {} ({} to {})", rough(storey.usual_height), low, high);
}

std::string hazard_names(const World& world, const FloorPlan& plan) {
  std::set<std::string_view> names;
  for (const BlockId block : plan.hazards) {
    const std::string_view name = world.types()[block].name;
    names.insert(name.starts_with("minecraft:") ? name.substr(0, name.find('[')) : name);
  }
  return shortened(fmt::format("{}", fmt::join(names, ", ")), 80);
}

std::string picture_of(const World& world, const FloorPlan& plan, std::span<const PlanPanel> panels,
                       const Tiling& tiling) {
  TileMarks marks;
  for (const PlanPanel& panel : panels) {
    for (const Tile& tile : panel.sheet.values()) {
      marks.add_all(tile.marks);
    }
  }
  if (plan.places.empty()) {
    // Then every floor is in its own colour.
    marks.remove(TileMark::reached);
  }
  Svg svg;
  draw_heading(plan.title, svg);
  for (const std::string& note : plan.notes) {
    draw_note(note, 0, svg);
  }
  if (plan.cut_height) {
    draw_note(fmt::format("What is above y {} is left out.", rounded(*plan.cut_height)), 0, svg);
  }
  if (tiling.stride > 1) {
    draw_note(fmt::format("A square stands for {0} x {0} cells.", tiling.stride), 0, svg);
  }
  std::vector<LegendEntry> legend = legend_of_tiles(marks, hazard_names(world, plan));
  if (std::ranges::any_of(panels,
                          [&](const PlanPanel& it) { return shows_heights(it.sheet, tiling); })) {
    legend.push_back(
        {"m-7-5h14v10h-14z", R"(fill="#fff" stroke="#888")", "height of a level patch"});
  }
  draw_legend(legend, svg);
  draw_legend(legend_of_search(plan), svg);
  define_tile_patterns(marks, tiling, svg);

  const std::vector<Frame> frames = lay_out_panels(panels, tiling, svg);
  for (std::size_t index = 0; index < panels.size(); ++index) {
    const Sheet& sheet = panels[index].sheet;
    const auto [low, high] = area_of(sheet.tiles(), tiling);
    const MapView view{
        {frames[index], {low.x, high.x, "x across, z down"}, {high.z, low.z, panels[index].title}},
        axis_x,
        axis_z};
    svg.begin_clip(frames[index]);
    paint_sheet(sheet, world, tiling, frames[index], svg);
    write_heights(sheet, tiling, frames[index], svg);
    draw_search(plan, panels, index, tiling, view, svg);
    svg.end_clip();
    draw_axes(view.chart, svg);
  }
  return svg.finish(plan.title);
}

/// A controller may have lost the player.
FloorPlan drawable_part(FloorPlan plan) {
  std::erase_if(plan.way, [](const Vec3& feet) { return !is_drawable(feet); });
  std::erase_if(plan.places, [](const PlanPlace& place) { return !is_drawable(place.height); });
  if (plan.closest && !is_drawable(*plan.closest)) {
    plan.closest.reset();
  }
  return plan;
}

std::string picture_of_storeys(const World& world, FloorPlan plan) {
  const ColumnReader columns(world, plan);
  std::vector<PlanPlace> places = places_to_draw(world, plan, columns);
  const PlaceIndex reached(places);
  const CellRange shown = columns_to_show(world, plan, places);

  std::vector<Storey> storeys = storeys_to_draw(world, plan, columns, shown, places, reached);
  if (const std::string note = keep_most_telling(storeys); !note.empty()) {
    plan.notes.push_back(note);
  }
  std::ranges::stable_sort(storeys, {}, [&](const Storey& it) { return is_scattered(it, plan); });

  const Tiling tiling = tiling_for(shown, world.cell_size(), storeys.size());
  const CellRange frame = tiles_of(tiling, shown);
  const SheetSource source{columns, reached, tiling, plan.body_height, !plan.places.empty()};
  std::vector<PlanPanel> panels;
  panels.reserve(storeys.size());
  for (const Storey& storey : storeys) {
    panels.push_back({storey_title(storey, plan), levels_of(storey, tiling, frame), Sheet({})});
  }
  for (std::size_t index = 0; index < panels.size(); ++index) {
    panels[index].sheet = sheet_of(storeys[index], panels[index].levels,
                                   crop_for(index, storeys[index], panels, plan, tiling), source);
  }
  return picture_of(world, plan, panels, tiling);
}

}  // namespace

std::string floor_plan_svg(const World& world, const FloorPlan& plan) {
  return picture_of_storeys(world, drawable_part(plan));
}

std::string overview_svg(const World& world, const FloorPlan& plan) {
  const CellRange shown = columns_of_world(world, plan.spawn);
  const Tiling tiling = tiling_for(shown, world.cell_size(), 1);
  const CellRange frame = tiles_of(tiling, shown);
  const PlanPanel panel{"From above", TileGrid<Level>(frame),
                        overview_sheet(ColumnReader(world, plan), tiling, frame)};
  return picture_of(world, plan, {&panel, 1}, tiling);
}

}  // namespace voxstep
