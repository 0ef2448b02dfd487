
#include "voxstep/plot/panels.hpp"

namespace voxstep {
namespace {

std::string title_of(const Column& column) {
  static const std::map<std::string_view, std::string_view> titles{
      {"time", "time (s)"},
      {"x", "x (units)"},
      {"y", "Height: y (units)"},
      {"z", "z (units)"},
      {"eye_y", "eye_y (units)"},
      {"vx", "vx (units/s)"},
      {"vy", "vy (units/s)"},
      {"vz", "vz (units/s)"},
      {"speed", "Horizontal speed (units/s)"},
      {"yaw", "yaw (degrees)"},
      {"pitch", "pitch (degrees)"},
      {"fov", "fov (degrees)"}};
  return std::string(titles.contains(column.field.name) ? titles.at(column.field.name)
                                                        : column.field.name);
}

/// Seconds if every run knows its times, and otherwise ticks.
class TimeAxis {
 public:
  explicit TimeAxis(std::span<const Track> tracks)
      : in_seconds_(std::ranges::all_of(tracks, [](const Track& track) {
          return seconds_at(track, track.ticks.first) < seconds_at(track, track.ticks.last + 1) &&
                 seconds_at(track, track.ticks.first);
        })) {
    scale_ = {time_of(tracks[0], tracks[0].ticks.first),
              time_of(tracks[0], tracks[0].ticks.last),
              in_seconds_ ? "time (s)" : "tick",
              {},
              !in_seconds_};
    for (const Track& track : tracks) {
      scale_.first = std::min(scale_.first, time_of(track, track.ticks.first));
      scale_.last = std::max(
          {scale_.last, time_of(track, track.ticks.last), time_of(track, track.ticks.first + 1)});
    }
  }

  double time_of(const Track& track, Ticks tick) const {
    return in_seconds_ ? seconds_at(track, tick).value_or(scale_.first) : static_cast<double>(tick);
  }
  const Scale& scale() const { return scale_; }

 private:
  bool in_seconds_;
  Scale scale_;
};

Scale scale_of(std::span<const Track> tracks, std::size_t index, const Column& column,
               const SeenNames& seen) {
  if (column.field.kind == DatumKind::flag || seen.contains(&column)) {
    const std::vector<std::string> names =
        seen.contains(&column) ? seen.at(&column) : std::vector<std::string>{"no", "yes"};
    return {-0.5, static_cast<double>(names.size()) - 0.5, title_of(column), names};
  }
  Interval values{any_number.max, any_number.min};
  for (const Track& track : tracks) {
    for (const Sample& sample : track.series[index]) {
      values = {std::fmin(values.min, sample.value), std::fmax(values.max, sample.value)};
    }
  }
  Scale scale = scale_around(values.min <= values.max ? values : Interval{}, title_of(column));
  scale.is_whole = column.field.kind == DatumKind::integer;
  return scale;
}

/// Flags and names change in steps, and each run's are set a little apart so that none hides
/// another.
std::string series_data(const Chart& chart, const TimeAxis& times, const Track& track,
                        const std::vector<Sample>& samples, double lane) {
  const bool is_stepped = !chart.up.names.empty();
  std::string data;
  Point last(0);
  bool is_drawing = false;
  for (const Sample& sample : samples) {
    if (std::isnan(sample.value)) {
      is_drawing = false;
      continue;
    }
    const Point point =
        point_on(chart, times.time_of(track, sample.tick), sample.value + (is_stepped ? lane : 0));
    if (is_stepped && is_drawing && last.y != point.y) {
      add_point(data, {point.x, last.y}, false);
    }
    add_point(data, point, !is_drawing);
    last = point;
    is_drawing = true;
  }
  return data;
}

/// Where the ticks are few, a line between them would suggest states that there never were.
std::string dots_data(const Chart& chart, const TimeAxis& times, const Track& track,
                      const std::vector<Sample>& samples) {
  constexpr std::size_t most_dots = 40;
  std::string data;
  for (const Sample& sample : samples) {
    if (samples.size() <= most_dots && chart.up.names.empty() && !std::isnan(sample.value)) {
      add_point(data, point_on(chart, times.time_of(track, sample.tick), sample.value), true);
    }
  }
  return data;
}

}  // namespace

void draw_series(std::span<const Track> tracks, const std::vector<const Column*>& columns,
                 const SeenNames& names, std::span<const Highlight> highlights, Svg& svg) {
  const TimeAxis times(tracks);
  for (std::size_t index = 0; index < columns.size(); ++index) {
    const Scale up = scale_of(tracks, index, *columns[index], names);
    const double height =
        up.names.empty() ? 110 : std::min(22.0 * static_cast<double>(up.names.size()), 300.0);
    Chart chart{svg.take_strip(height, 28), times.scale(), up};
    chart.across.title = index + 1 == columns.size() ? chart.across.title : "";
    draw_grid(chart, svg);
    draw_axes(chart, svg);
    for (std::size_t run = 0; run < tracks.size(); ++run) {
      const double lane =
          0.5 * (0.5 - (static_cast<double>(run) + 0.5) / static_cast<double>(tracks.size()));
      svg.path(series_data(chart, times, tracks[run], tracks[run].series[index], lane),
               run_stroke(run, 1.6));
      svg.path(dots_data(chart, times, tracks[run], tracks[run].series[index]), run_stroke(run, 5));
    }
    for (const Highlight& highlight : highlights) {
      const double time = times.time_of(*highlight.track, highlight.tick);
      svg.line(point_on(chart, time, up.first), point_on(chart, time, up.last),
               R"(stroke="#b0003a" stroke-dasharray="3 3")");
    }
  }
}

}  // namespace voxstep
