#include <fmt/format.h>

#include "voxstep/plot/drawable.hpp"
#include "voxstep/plot/panels.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

struct Marker {
  std::string_view event;
  std::string_view shape;
};

// Shapes differ, and not colours, which say whose run it is.
constexpr std::string_view up_triangle = "m0-5l4.5 8h-9z";
constexpr std::string_view wave = "m-6-1l3-3 3 3 3-3 3 3v3l-3 3-3-3-3 3-3-3z";
constexpr auto markers = std::to_array<Marker>({
    {"jump", up_triangle},
    {"auto_jump", "m0-5l5 9-5-3-5 3z"},
    {"land", "m0 5l4.5-8h-9z"},
    {"wall_hit", "m-1.5-5h3v10h-3z"},
    {"ceiling_hit", "m-5-1.5h10v3h-10z"},
    {"step_up", "m-3.5 3.5v-3.5h3.5v-3.5h3.5v7z"},
    {"water_enter", wave},
    {"water_exit", "m-6 1l3 3 3-3 3 3 3-3-6-6z"},
    {"climb_start", "m-4-5h2v4h4v-4h2v10h-2v-4h-4v4h-2z"},
    {"mode_change", "m0-5l5 5-5 5-5-5z"},
    {"break", "m-5-3l2-2 3 3 3-3 2 2-3 3 3 3-2 2-3-3-3 3-2-2 3-3z"},
    {"place", "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z"},
    {"damage", "m0-8l2 6 6 2-6 2-2 6-2-6-6-2 6-2z"},
    {"death", "m-1.5-7h3v3h3v3h-3v8h-3v-8h-3v-3h3z"},
});
constexpr std::string_view start_shape = "m-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0";
constexpr std::string_view end_shape = "m-3.5-3.5h7v7h-7z";

std::string marker_style(std::string_view color, bool is_filled) {
  return fmt::format(R"(fill="{}" stroke="{}" stroke-width="1.2")", is_filled ? color : "#fff",
                     is_filled ? "#fff" : color);
}

const Scenario* scenario_of(const Track& track) { return std::get_if<Scenario>(track.run->source); }

Box region_shown(std::span<const Track> tracks) {
  std::optional<Box> region;
  for (const Track& track : tracks) {
    const Scenario* scenario = scenario_of(track);
    Box box = grown(track.bounds,
                    Vec3(scenario != nullptr
                             ? std::max(1.5 * scenario->world.cell_size(), scenario->physics.width)
                             : 1.5));
    box.max.y += scenario != nullptr ? scenario->physics.height : 0;
    if (!track.path.empty()) {
      region = region ? hull(*region, box) : box;
    }
  }
  return region.value_or(Box{});
}

/// The top view is turned so that the run's longer side lies across the page, from left to right.
std::array<MapView, 2> lay_out_views(const Box& region, const Vec3& travel, Svg& svg) {
  const Vec3 size = region.max - region.min;
  const Vec3 middle = (region.min + region.max) / 2.0;
  const int across = size.x >= size.z ? axis_x : axis_z;
  const int depth = axis_x + axis_z - across;
  const double heading = travel[across] < -size[across] / 4 ? -1 : 1;
  const double pixels =
      std::min({svg.take_strip(0, 0).size.x / size[across], 400 / size[depth], 400 / size.y, 60.0});

  const auto scale = [&](int axis, double length, double way, std::string title) {
    return scale_about(middle[axis], length, pixels, way, std::move(title));
  };
  const auto view = [&](int up, double way, std::string_view name, std::string across_title) {
    const Frame frame = svg.take_strip(std::max(std::ceil(size[up] * pixels), 110.0), 28);
    return MapView{{frame, scale(across, frame.size.x, heading, std::move(across_title)),
                    scale(up, frame.size.y, way, fmt::format("{}: {} (units)", name, "xyz"[up]))},
                   across,
                   up};
  };
  const MapView top = view(depth, across == axis_x ? -heading : heading, "From above", "");
  return {top, view(axis_y, 1, "From the side", fmt::format("{} (units)", "xyz"[across]))};
}

std::string path_data(const MapView& view, const Track& track) {
  if (!track.is_path_whole) {
    ThinnedPath thinned(view.chart.frame);
    visit_positions(track, [&](const Vec3& position) {
      if (is_drawable(position)) {
        thinned.add(point_on(view, position));
      } else {
        thinned.leave_gap();
      }
    });
    return thinned.data();
  }
  std::string data;
  for (const Waypoint& point : track.path) {
    add_point(data, point_on(view, point.position), data.empty() || point.follows_gap);
  }
  return data;
}

void draw_marks(const MapView& view, const Track& track, std::string_view color, Svg& svg) {
  const auto mark = [&](std::string_view shape, bool is_filled, std::string_view what,
                        const Waypoint& point) {
    svg.path(shape, marker_style(color, is_filled), point_on(view, point.position),
             fmt::format("{} at tick {}, {}", what, point.tick, rounded(point.position)));
  };
  if (const Scenario* scenario = scenario_of(track)) {
    svg.rect(frame_on(view, body_in(track.last_pose, make_rules(scenario->physics, 1))
                                .box_at(track.path.back().position)),
             fmt::format(R"(fill="{0}" fill-opacity=".15" stroke="{0}")", color));
  }
  for (const auto& [event, shape] : markers) {
    if (const auto found = track.events.find(event); found != track.events.end()) {
      for (const Waypoint& point : found->second.marks) {
        mark(shape, false, event, point);
      }
    }
  }
  mark(start_shape, false, "start", track.path.front());
  mark(end_shape, true, "end", track.path.back());
}

Surroundings surroundings_of(const Track& track, std::optional<double> cut_height) {
  constexpr std::size_t most_points = 1500;
  const Scenario& scenario = *scenario_of(track);
  std::vector<Vec3> path;
  for (std::size_t index = 0; index < track.path.size();
       index += track.path.size() / most_points + 1) {
    path.push_back(track.path[index].position);
  }
  path.push_back(track.path.back().position);
  return {scenario.world, *track.last_world, std::move(path),
          make_rules(scenario.physics, 1).body.extent(), cut_height};
}

void draw_highlights(const MapView& view, std::span<const Highlight> highlights, Svg& svg) {
  std::vector<Label> labels;
  for (const Highlight& highlight : highlights) {
    if (const auto position = position_at(*highlight.track, highlight.tick)) {
      const Point middle = point_on(view, *position);
      svg.path(highlight_ring, highlight_style, middle, highlight.note);
      labels.push_back({std::string(highlight.label), highlight_color, {middle - 9.0, Point(18)}});
    }
  }
  draw_labels(labels, view.chart.frame, svg);
}

}  // namespace

std::vector<LegendEntry> legend_of_marks(std::span<const Track> tracks) {
  const std::string_view color = tracks.size() == 1 ? run_color(0) : "#444";
  std::vector<LegendEntry> entries{{std::string(start_shape), marker_style(color, false), "start"},
                                   {std::string(end_shape), marker_style(color, true), "end"}};
  for (const auto& [event, shape] : markers) {
    std::size_t marked = 0;
    std::size_t unmarked = 0;
    for (const Track& track : tracks) {
      if (const auto found = track.events.find(event); found != track.events.end()) {
        (found->second.marks.empty() ? unmarked : marked) += found->second.count;
      }
    }
    if (marked + unmarked > 0) {
      entries.push_back(
          {std::string(shape), marker_style(color, false),
           std::string(event) + (unmarked > 0 ? fmt::format(" ({} unmarked)", unmarked) : "")});
    }
  }
  return entries;
}

void draw_maps(std::span<const Track> tracks, std::span<const Highlight> highlights,
               const FailureScene* scene, std::optional<double> cut_height, Svg& svg) {
  const auto has_path = [](const Track& track) { return !track.path.empty(); };
  const Track& first = *std::ranges::find_if(tracks, has_path);
  const auto with_world = std::ranges::find_if(
      tracks, [&](const Track& track) { return has_path(track) && scenario_of(track) != nullptr; });
  const Box region =
      scene != nullptr ? hull(region_shown(tracks), scene->frame) : region_shown(tracks);
  for (const MapView& view :
       lay_out_views(region, first.path.back().position - first.path.front().position, svg)) {
    svg.begin_clip(view.chart.frame);
    if (with_world != tracks.end()) {
      draw_blocks(view, surroundings_of(*with_world, cut_height), svg);
    }
    draw_grid(view.chart, svg);
    for (const SceneMark& mark : scene != nullptr ? scene->marks : std::span<const SceneMark>()) {
      if (mark.kind == MarkKind::box) {
        draw_scene_mark(view, mark, svg);
      }
    }
    for (std::size_t index = 0; index < tracks.size(); ++index) {
      if (const Track& track = tracks[index]; has_path(track)) {
        svg.path(path_data(view, track), track.is_path_whole
                                             ? run_stroke(index, 2)
                                             : run_stroke(index, 1) + R"( stroke-opacity=".6")");
        draw_marks(view, track, run_color(index), svg);
      }
    }
    draw_highlights(view, highlights, svg);
    svg.end_clip();
    draw_axes(view.chart, svg);
  }
  svg.take_strip(0, 30);
}

}  // namespace voxstep
