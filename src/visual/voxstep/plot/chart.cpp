#include "voxstep/plot/chart.hpp"

#include <fmt/format.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::vector<std::pair<double, std::string>> marks_across(const Chart& chart) {
  const auto marks = round_marks(chart.across, chart.frame.size.x / 55);
  std::size_t longest = 0;
  for (const auto& [value, label] : marks) {
    longest = std::max(longest, character_count(label));
  }
  return round_marks(
      chart.across,
      chart.frame.size.x / std::max(55.0, static_cast<double>(longest + 2) * Svg::letter_width));
}

std::vector<std::pair<double, std::string>> marks_up(const Chart& chart) {
  return round_marks(chart.up, chart.frame.size.y / (chart.up.names.empty() ? 20 : 12));
}

}  // namespace

Scale scale_around(const Interval& values, std::string title) {
  const double size = std::max(std::abs(values.min), std::abs(values.max));
  // Rounding noise is not blown up into a curve.
  const bool is_flat = values.max - values.min <= std::max(1e-9, size * 1e-13);
  const double margin = is_flat ? std::max(1.0, size * 1e-9) : (values.max - values.min) * 0.08;
  return {values.min - margin, values.max + margin, std::move(title)};
}

std::vector<std::pair<double, std::string>> round_marks(const Scale& scale, double most) {
  const auto [low, high] = std::minmax(scale.first, scale.last);
  const double least_step =
      std::max((high - low) / most, scale.is_whole || !scale.names.empty() ? 1 : 1e-12);
  double power = 1e12;
  int decimals = -12;
  for (; power > least_step; ++decimals) {
    power /= 10;
  }
  const double ratio = least_step / power;
  const double step = power * (ratio <= 1   ? 1
                               : ratio <= 2 ? 2
                               : ratio <= 5 ? 5
                                            : std::ceil(ratio / 10) * 10);
  decimals = std::max(0, ratio > 5 ? decimals - 1 : decimals);

  std::vector<std::pair<double, std::string>> marks;
  const double first = std::ceil(low / step - 1e-9);
  for (int index = 0; index <= most + 1 && (first + index) * step <= high + step * 1e-9; ++index) {
    const double value = (first + index) * step + 0.0;
    if (scale.names.empty()) {
      marks.emplace_back(value, fmt::format("{:.{}f}", value, decimals));
    } else if (value >= 0 && value < static_cast<double>(scale.names.size())) {
      marks.emplace_back(value, shortened(scale.names[static_cast<std::size_t>(value)], 11));
    }
  }
  return marks;
}

Point point_on(const Chart& chart, double across, double up) {
  const Point share((across - chart.across.first) / (chart.across.last - chart.across.first),
                    (chart.up.last - up) / (chart.up.last - chart.up.first));
  return chart.frame.corner + chart.frame.size * share;
}

void draw_grid(const Chart& chart, Svg& svg) {
  constexpr std::string_view style = R"(stroke="#000" stroke-opacity=".09")";
  for (const auto& [value, label] : marks_across(chart)) {
    svg.line(point_on(chart, value, chart.up.first), point_on(chart, value, chart.up.last), style);
  }
  for (const auto& [value, label] : marks_up(chart)) {
    svg.line(point_on(chart, chart.across.first, value), point_on(chart, chart.across.last, value),
             style);
  }
}

void draw_axes(const Chart& chart, Svg& svg) {
  const Frame& frame = chart.frame;
  svg.rect(frame, R"(fill="none" stroke="#888")");
  svg.text(frame.corner - Point(0, 6), chart.up.title, R"(font-weight="bold")");
  for (const auto& [value, label] : marks_up(chart)) {
    svg.text(point_on(chart, chart.across.first, value) + Point(-6, 4), label,
             R"(text-anchor="end")");
  }
  if (chart.across.title.empty()) {
    return;
  }
  for (const auto& [value, label] : marks_across(chart)) {
    svg.text(point_on(chart, value, chart.up.first) + Point(0, 15), label,
             R"(text-anchor="middle")");
  }
  svg.text(frame.corner + Point(frame.size.x / 2, frame.size.y + 32), chart.across.title,
           R"(text-anchor="middle")");
}

std::string_view run_color(std::size_t index) {
  constexpr std::array<std::string_view, 7> colors{"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                                   "#000000", "#e69f00", "#56b4e9"};
  return colors[index % colors.size()];
}

std::string run_stroke(std::size_t index, double width) {
  constexpr std::array<std::string_view, 4> dashes{"none", "7 5", "1 4", "9 4 1 4"};
  return fmt::format(
      R"(fill="none" stroke="{}" stroke-width="{}" stroke-dasharray="{}" stroke-linecap="round")",
      run_color(index), width, dashes[index % dashes.size()]);
}

void draw_legend(const std::vector<LegendEntry>& entries, Svg& svg) {
  Frame row;
  for (const auto& [shape, style, label] : entries) {
    const double width = 40 + static_cast<double>(character_count(label)) * Svg::letter_width;
    if (width > row.size.x) {
      row = svg.take_strip(14, 6);
    }
    svg.path(shape, style, row.corner + Point(12, 7));
    svg.text(row.corner + Point(shape.starts_with("m-12") ? 30 : 23, 11), label);
    row.corner.x += width;
    row.size.x -= width;
  }
}

void draw_heading(std::string_view title, Svg& svg) {
  constexpr double widening = 1.55;
  const std::string shown = shortened(title, 250);
  const auto lines = wrapped(shown, svg.take_strip(0, 0).size.x / widening);
  const Frame strip = svg.take_strip(20 * static_cast<double>(lines.size()), 14);
  svg.paragraph(strip.corner + Point(0, 15), lines, 20, R"(font-size="17" font-weight="bold")");
}

Point draw_note(std::string_view note, double indent, Svg& svg) {
  const auto lines = wrapped(note, svg.take_strip(0, 0).size.x - indent);
  const Frame strip = svg.take_strip(16 * static_cast<double>(lines.size()) - 2, 6);
  svg.paragraph(strip.corner + Point(indent, 11), lines, 16);
  return strip.corner + Point(indent / 2, 7);
}

}  // namespace voxstep
