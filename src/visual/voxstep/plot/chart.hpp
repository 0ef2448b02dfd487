#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/math/interval.hpp"
#include "voxstep/plot/svg.hpp"

namespace voxstep {

/// The values at the left and the right of a chart, or at its bottom and its top.
struct Scale {
  double first = 0;
  double last = 1;
  std::string title{};
  std::vector<std::string> names{};  ///< If given, the labels of 0, 1, 2 and so on.
  bool is_whole = false;
};

/// A scale a little wider than `values`, and never of no length.
Scale scale_around(const Interval& values, std::string title);

/// The multiples of 1, 2 or 5 times a power of ten within a scale, `most` at most, with their
/// labels.
std::vector<std::pair<double, std::string>> round_marks(const Scale& scale, double most);

/// A frame, and what its sides measure.
struct Chart {
  Frame frame;
  Scale across;
  Scale up;
};

Point point_on(const Chart& chart, double across, double up);

/// The border, the labels and the titles. Without a title, `across` is left to the chart below.
void draw_axes(const Chart& chart, Svg& svg);
void draw_grid(const Chart& chart, Svg& svg);

/// The stroke of the run with this index: Okabe and Ito's colours, and dashes too.
std::string run_stroke(std::size_t index, double width);
std::string_view run_color(std::size_t index);

struct LegendEntry {
  std::string shape;  ///< Path data, from the middle of the sample.
  std::string style;
  std::string label;
};

/// In as many rows as they need.
void draw_legend(const std::vector<LegendEntry>& entries, Svg& svg);
void draw_heading(std::string_view title, Svg& svg);
/// All of it, on as many lines as it needs. It returns the middle of the room left by `indent`.
Point draw_note(std::string_view note, double indent, Svg& svg);

}  // namespace voxstep
