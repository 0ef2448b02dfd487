#include <fmt/format.h>

#include "voxstep/plot/plan_sheet.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

struct SearchLook {
  std::string_view name;
  std::string_view shape;  ///< Of a point.
  std::string_view color;
  std::string_view dashes = "none";  ///< Of a box.
};

constexpr SearchLook spawn_look{"spawn", "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0", "#0050a0"};
constexpr SearchLook goal_look{
    "goal", "m0-8l2.2 5.2 5.6 .4-4.3 3.6 1.3 5.5-4.8-3-4.8 3 1.3-5.5-4.3-3.6 5.6-.4z", "#00694c"};
constexpr SearchLook via_look{"via", "m0-7l7 7-7 7-7-7z", "#0050a0", "2 4"};
constexpr SearchLook avoid_look{"avoid", "m-6-6h12v12h-12zl12 12m0-12l-12 12", "#b0003a", "7 4"};
constexpr SearchLook closest_look{"closest", "m0-7l7 12h-14z", "#b0003a"};

constexpr std::string_view way_style =
    R"(fill="none" stroke="#0050a0" stroke-width="2.2" stroke-linecap="round")";

struct SearchMark {
  const SearchLook* look;
  Box box;
  std::string label;
};

std::vector<SearchMark> search_marks(const FloorPlan& plan) {
  std::vector<SearchMark> marks;
  for (const Box& box : plan.avoid) {
    marks.push_back({&avoid_look, box, "avoid"});
  }
  if (plan.goal) {
    marks.push_back({&goal_look, *plan.goal, "goal"});
  }
  for (std::size_t index = 0; index < plan.via.size(); ++index) {
    marks.push_back({&via_look, plan.via[index], fmt::format("via {}", index + 1)});
  }
  marks.push_back({&spawn_look, {plan.spawn, plan.spawn}, "spawn"});
  if (plan.closest) {
    marks.push_back({&closest_look, {*plan.closest, *plan.closest}, "closest"});
  }
  return marks;
}

std::string where_it_is(const Box& box) {
  return box.min == box.max ? rounded(box.min) : rounded(box.min) + " to " + rounded(box.max);
}

std::string point_style(const SearchLook& look) {
  return fmt::format(R"(fill="#fff" stroke="{}" stroke-width="2.2")", look.color);
}

/// In the middle of the part of the box that is within the frame.
const Level& level_at(const Box& box, const PlanPanel& panel, const Tiling& tiling) {
  const CellRange tiles = tiles_under(box, tiling, panel.levels.tiles());
  return panel.levels[tiles.min + (tiles.max - tiles.min) / 2];
}

/// How far a box is from a storey. Under it counts for more, as a jump is always over its floor.
double gap_to_level(const Box& box, const Level& level) {
  return std::max({box.min.y - level.height, 3 * (level.height - box.max.y), 0.0}) +
         0.4 * level.distance;
}

/// Returns what its label belongs beside. A mark that is out of the picture is put at its edge.
Label draw_search_mark(const SearchMark& mark, const MapView& view, Svg& svg) {
  constexpr double radius = 9;
  const Frame& room = view.chart.frame;
  const Frame whole = frame_on(view, mark.box);
  const Point far = whole.corner + whole.size;
  const Point room_far = room.corner + room.size;
  const bool is_outside = glm::any(glm::greaterThan(whole.corner, room_far)) ||
                          glm::any(glm::lessThan(far, room.corner));
  const SearchLook& look = *mark.look;
  if (is_outside || std::max(whole.size.x, whole.size.y) < radius) {
    const Point middle =
        glm::clamp((whole.corner + far) / 2.0, room.corner + radius, room_far - radius);
    svg.path(look.shape, point_style(look), middle, mark.label + " at " + where_it_is(mark.box));
    return {mark.label + (is_outside ? ", further out" : ""),
            look.color,
            {middle - radius, Point(2 * radius)}};
  }
  const Frame seen =
      frame_between(glm::max(whole.corner, room.corner - radius), glm::min(far, room_far + radius));
  const Frame area{seen.corner, glm::max(seen.size, 1.0)};
  svg.rect(area, R"(fill="none" stroke="#fff" stroke-width="4.5")");
  svg.rect(area, fmt::format(R"(fill="{0}" fill-opacity=".16" stroke="{0}" stroke-width="2.2" )"
                             R"(stroke-dasharray="{1}")",
                             look.color, look.dashes));
  const Point middle = seen.corner + seen.size / 2.0;
  svg.path(look.shape, point_style(look), middle, mark.label + " at " + where_it_is(mark.box));
  return {mark.label, look.color, {middle - radius, Point(2 * radius)}};
}

/// Where the way is on another storey, it is dotted.
void draw_way(const std::vector<Vec3>& way, std::span<const PlanPanel> panels, std::size_t own,
              const Tiling& tiling, const MapView& view, Svg& svg) {
  ThinnedPath here(view.chart.frame);
  ThinnedPath elsewhere(view.chart.frame);
  std::string line;
  bool was_here = false;
  constexpr std::size_t most_drawn_whole = 20'000;
  for (const Vec3& feet : way) {
    const bool is_here = nearest_panel({feet, feet}, panels, tiling) == own;
    const Point point = point_on(view, feet);
    if (way.size() > most_drawn_whole) {
      is_here ? here.add(point) : here.leave_gap();
    } else if (is_here || was_here) {
      add_point(line, point, !was_here);
    }
    elsewhere.add(point);
    was_here = is_here;
  }
  line += here.data();
  if (panels.size() > 1) {
    svg.path(elsewhere.data(),
             R"(fill="none" stroke="#fff" stroke-opacity=".6" stroke-width="2.5")");
    svg.path(elsewhere.data(),
             R"(fill="none" stroke="#0050a0" stroke-width="1.2" stroke-dasharray="2 3")");
  }
  svg.path(line, R"(fill="none" stroke="#fff" stroke-width="4.6" stroke-linecap="round")");
  svg.path(line, way_style);
}

}  // namespace

std::size_t nearest_panel(const Box& box, std::span<const PlanPanel> panels, const Tiling& tiling) {
  const auto nearest = std::ranges::min_element(panels, {}, [&](const PlanPanel& panel) {
    return gap_to_level(box, level_at(box, panel, tiling));
  });
  return static_cast<std::size_t>(nearest - panels.begin());
}

std::vector<Box> boxes_of_search(const FloorPlan& plan) {
  std::vector<Box> boxes;
  for (const SearchMark& mark : search_marks(plan)) {
    boxes.push_back(mark.box);
  }
  for (const Vec3& feet : plan.way) {
    boxes.push_back({feet, feet});
  }
  return boxes;
}

std::vector<LegendEntry> legend_of_search(const FloorPlan& plan) {
  std::vector<LegendEntry> entries;
  if (!plan.way.empty()) {
    entries.push_back({"m-12 0h24", std::string(way_style), "way"});
  }
  const std::vector<SearchMark> marks = search_marks(plan);
  for (const SearchLook* look : {&spawn_look, &via_look, &goal_look, &closest_look, &avoid_look}) {
    constexpr int most_listed = 6;
    const auto add = [&](std::string label) {
      entries.push_back({std::string(look->shape), point_style(*look), std::move(label)});
    };
    if (std::ranges::count(marks, look, &SearchMark::look) > most_listed) {
      add(std::string(look->name));
      continue;
    }
    for (const SearchMark& mark : marks) {
      if (mark.look == look) {
        add(mark.label + (look == &via_look ? " at " : " ") + where_it_is(mark.box));
      }
    }
  }
  return entries;
}

void draw_search(const FloorPlan& plan, std::span<const PlanPanel> panels, std::size_t own,
                 const Tiling& tiling, const MapView& view, Svg& svg) {
  constexpr std::size_t most_labels = 40;
  draw_way(plan.way, panels, own, tiling, view, svg);
  std::vector<Label> labels;
  for (const SearchMark& mark : search_marks(plan)) {
    const Vec3 size = mark.box.max - mark.box.min;
    const double level = level_at(mark.box, panels[own], tiling).height;
    const bool crosses_storey =
        size.y > plan.body_height && mark.box.min.y <= level && level <= mark.box.max.y &&
        overlap_across(axis_y, mark.box, area_of(panels[own].sheet.tiles(), tiling));
    if (crosses_storey || nearest_panel(mark.box, panels, tiling) == own) {
      labels.push_back(draw_search_mark(mark, view, svg));
    }
  }
  draw_labels(std::span(labels).last(std::min(labels.size(), most_labels)), view.chart.frame, svg);
}

}  // namespace voxstep
