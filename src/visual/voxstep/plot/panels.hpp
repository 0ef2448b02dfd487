#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/plot/chart.hpp"
#include "voxstep/plot/failure_scene.hpp"
#include "voxstep/plot/track.hpp"

namespace voxstep {

// The parts of a plot. plot.cpp puts them in order.

/// A tick that every panel points out: a failure, or where two runs part.
struct Highlight {
  const Track* track = nullptr;
  Ticks tick = 0;
  std::string note{};
  std::string_view label{};  ///< Beside its ring on the maps.
};

constexpr std::string_view highlight_color = "#b0003a";
constexpr std::string_view highlight_ring = "m-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0";
constexpr std::string_view highlight_style = R"(fill="none" stroke="#b0003a" stroke-width="2")";

/// A view along one of the world's axes.
struct MapView {
  Chart chart;
  int across_axis = axis_x;
  int up_axis = axis_y;
};

inline Point point_on(const MapView& view, const Vec3& position) {
  return point_on(view.chart, position[view.across_axis], position[view.up_axis]);
}

inline Frame frame_on(const MapView& view, const Box& box) {
  return frame_between(point_on(view, box.min), point_on(view, box.max));
}

/// An axis of `length` pixels around `middle`. `way` is 1 if it rises to the right or upward, and
/// otherwise -1.
inline Scale scale_about(double middle, double length, double pixels_a_unit, double way,
                         std::string title) {
  const double half = way * length / pixels_a_unit / 2;
  return {middle - half, middle + half, std::move(title)};
}

// map_views.cpp
std::vector<LegendEntry> legend_of_marks(std::span<const Track> tracks);
/// `scene` may be null.
void draw_maps(std::span<const Track> tracks, std::span<const Highlight> highlights,
               const FailureScene* scene, std::optional<double> cut_height, Svg& svg);

// map_blocks.cpp
/// The blocks around a path, of which there may be more than one view can show.
struct Surroundings {
  const World& first;
  const World& last;
  std::vector<Vec3> path;  ///< Of the feet. It is not empty.
  Box body;                ///< From the feet.
  std::optional<double> cut_height;
};

/// From the side, a cut as wide as the body that follows the path. From above, the ground under the
/// path, and faintly what is overhead. Blocks that differ between the two worlds are faint too.
void draw_blocks(const MapView& view, const Surroundings& around, Svg& svg);

// close_up.cpp
/// A failure from above and from the side, at one scale.
void draw_close_up(const FailureScene& scene, std::optional<double> cut_height, Svg& svg);
void draw_scene_mark(const MapView& view, const SceneMark& mark, Svg& svg);

// labels.cpp
struct Label {
  std::string text;
  std::string_view color;
  Frame subject;
};

/// Each beside its subject and within `room`, where it hides least.
void draw_labels(std::span<const Label> labels, const Frame& room, Svg& svg);

// series_panels.cpp
void draw_series(std::span<const Track> tracks, const std::vector<const Column*>& columns,
                 const SeenNames& names, std::span<const Highlight> highlights, Svg& svg);

}  // namespace voxstep
