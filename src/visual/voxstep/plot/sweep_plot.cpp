#include "voxstep/plot/sweep_plot.hpp"

#include <fmt/format.h>

#include "voxstep/plot/thinning.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/text/numbers.hpp"

namespace voxstep {
namespace {

/// The values' own scale if they are evenly spaced numbers, and else one slot each, by name.
class SweepAxis {
 public:
  explicit SweepAxis(const SweepPicture::Variable& variable)
      : scale_{0, 0, variable.name, variable.values} {
    const std::vector<std::string>& values = variable.values;
    const auto last = static_cast<double>(values.size() - 1);
    const double first = parse_number(values.front()).value_or(0);
    const double step = (parse_number(values.back()).value_or(first) - first) / std::max(last, 1.0);
    bool is_even = step != 0 && std::abs(step) < 1e12;
    for (std::size_t index = 0; index < values.size() && is_even; ++index) {
      const auto value = parse_number(values[index]);
      is_even = value && std::abs(*value - first - step * static_cast<double>(index)) <
                             std::abs(step) * 1e-6;
    }
    if (is_even) {
      first_ = first;
      step_ = step;
      scale_.names.clear();
      scale_.is_whole = first == std::round(first) && step == std::round(step);
    }
    scale_.first = at(-0.5);
    scale_.last = at(last + 0.5);
  }

  double at(double slot) const { return first_ + step_ * slot; }
  const Scale& scale() const { return scale_; }

 private:
  Scale scale_;
  double first_ = 0;
  double step_ = 1;
};

std::string outcome_fill(Outcome outcome) {
  constexpr std::array colors{"#ffffff", "#777777", "#fbe3c8", "#56b4e9"};
  return fmt::format(R"(fill="{}")", colors[static_cast<std::size_t>(outcome)]);
}

/// One row of outcomes, as a rectangle for each run of like ones.
void draw_outcomes(const Chart& chart, const SweepAxis& across, const Interval& band,
                   std::size_t count, const std::function<Outcome(std::size_t)>& outcome_at,
                   Svg& svg) {
  for (std::size_t start = 0, end = 1; start < count; ++end) {
    if (end == count || outcome_at(end) != outcome_at(start)) {
      const Point a = point_on(chart, across.at(static_cast<double>(start) - 0.5), band.min);
      const Point b = point_on(chart, across.at(static_cast<double>(end) - 0.5), band.max);
      svg.rect(frame_between(a, b),
               outcome_fill(outcome_at(start)) + R"( shape-rendering="crispEdges")");
      start = end;
    }
  }
}

Chart draw_line(const SweepPicture& sweep, const SweepAxis& across, Svg& svg) {
  ThinnedSeries thinned(std::ssize(sweep.measures));
  Interval values{any_number.max, any_number.min};
  for (std::size_t index = 0; index < sweep.measures.size(); ++index) {
    if (sweep.outcomes[index] >= Outcome::failed) {
      thinned.add({static_cast<Ticks>(index), sweep.measures[index]});
      values = {std::min(values.min, sweep.measures[index]),
                std::max(values.max, sweep.measures[index])};
    }
  }
  Chart chart{svg.take_strip(320, 30), across.scale(),
              scale_around(values.min <= values.max ? values : Interval{}, sweep.measure)};
  draw_outcomes(
      chart, across, {chart.up.first, chart.up.last}, sweep.outcomes.size(),
      [&](std::size_t index) { return sweep.outcomes[index]; }, svg);
  std::string line;
  std::string dots;
  for (const Sample& sample : thinned.finish()) {
    const Point point = point_on(chart, across.at(static_cast<double>(sample.tick)), sample.value);
    add_point(line, point, line.empty());
    add_point(dots, point, true);
  }
  svg.path(across.scale().names.empty() ? line : "",
           R"(fill="none" stroke="#222" stroke-width="1.5")");
  svg.path(sweep.measures.size() <= 200 ? dots : "",
           R"(stroke="#222" stroke-width="5" stroke-linecap="round")");
  return chart;
}

Chart draw_pass_map(const SweepPicture& sweep, const SweepAxis& across, Svg& svg) {
  const SweepAxis up(sweep.variables[1]);
  const std::size_t rows = sweep.variables[1].values.size();
  Chart chart{svg.take_strip(std::clamp(30.0 * static_cast<double>(rows), 120.0, 520.0), 30),
              across.scale(), up.scale()};
  for (std::size_t row = 0; row < rows; ++row) {
    const Interval band{up.at(static_cast<double>(row) - 0.5),
                        up.at(static_cast<double>(row) + 0.5)};
    draw_outcomes(
        chart, across, band, sweep.variables[0].values.size(),
        [&](std::size_t index) { return sweep.outcomes[index * rows + row]; }, svg);
  }
  return chart;
}

}  // namespace

std::string sweep_svg(const SweepPicture& sweep) {
  Svg svg;
  draw_heading(sweep.title, svg);
  std::vector<LegendEntry> legend;
  for (const auto& [outcome, label] : {std::pair(Outcome::passed, "passed"),
                                       {Outcome::failed, "failed"},
                                       {Outcome::invalid, "not a valid scenario"},
                                       {Outcome::not_run, "in another shard"}}) {
    if (const auto count = std::ranges::count(sweep.outcomes, outcome); count > 0) {
      legend.push_back({"m-6-6h12v12h-12z", outcome_fill(outcome) + R"( stroke="#888")",
                        fmt::format("{} {}", count, label)});
    }
  }
  draw_legend(legend, svg);
  const SweepAxis across(sweep.variables[0]);
  const Chart chart = sweep.variables.size() == 1 ? draw_line(sweep, across, svg)
                                                  : draw_pass_map(sweep, across, svg);
  draw_grid(chart, svg);
  draw_axes(chart, svg);
  return svg.finish(sweep.title);
}

}  // namespace voxstep
