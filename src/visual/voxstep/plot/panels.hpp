#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/plot/chart.hpp"
#include "voxstep/plot/track.hpp"

namespace voxstep {

// The parts of a plot. plot.cpp puts them in order.

/// A tick that every panel points out: a failure, or where two runs part.
struct Highlight {
  const Track* track = nullptr;
  Ticks tick = 0;
  std::string note{};
};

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

// map_views.cpp
std::vector<LegendEntry> legend_of_marks(std::span<const Track> tracks);
void draw_maps(std::span<const Track> tracks, std::span<const Highlight> highlights, Svg& svg);

// map_blocks.cpp
/// The blocks that a scenario's track passes: from above, those under its head, and from the side,
/// those in a cut that follows it. Blocks that it changes are drawn faintly.
void draw_blocks(const MapView& view, const Track& track, Svg& svg);

// series_panels.cpp
void draw_series(std::span<const Track> tracks, const std::vector<const Column*>& columns,
                 const SeenNames& names, std::span<const Highlight> highlights, Svg& svg);

}  // namespace voxstep
