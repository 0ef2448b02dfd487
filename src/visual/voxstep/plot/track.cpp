#include "voxstep/plot/track.hpp"

#include <fstream>

#include <nlohmann/json.hpp>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/plot/drawable.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

using ColumnReader = std::function<std::optional<Datum>(const Column&)>;

constexpr double no_value = std::numeric_limits<double>::quiet_NaN();

/// Sees a scenario or a trace through the same calls.
class RunFollower : public Recorder {
 public:
  explicit RunFollower(const TickWindow& window) : window_(window) {}

  std::vector<Failure> follow(const PlottedRun& run) {
    if (const auto* scenario = std::get_if<Scenario>(run.source)) {
      return run_scenario(*scenario, *this, *run.engine).failures;
    }
    for (RunCursor cursor(*run.source); !cursor.finished(); cursor.advance()) {
      const ColumnReader read = [&](const Column& column) { return cursor.read(column); };
      if (contains(window_, cursor.tick())) {
        see(cursor.tick(), {number_in(read, "x"), number_in(read, "y"), number_in(read, "z")},
            read);
      }
    }
    return {};
  }

  void on_tick(Observation& now) override {
    if (contains(window_, now.tick())) {
      see(now.tick(), now.player().position,
          [&](const Column& column) { return column.read(now); });
    }
  }

 protected:
  virtual void see(Ticks tick, const Vec3& position, const ColumnReader& read) = 0;

  const TickWindow& window() const { return window_; }
  static double number_in(const ColumnReader& read, std::string_view column) {
    const Datum value = read(column_named(column)).value_or(Datum());
    return std::holds_alternative<double>(value) ? std::get<double>(value) : no_value;
  }

 private:
  TickWindow window_;
};

class TrackBuilder final : public RunFollower {
 public:
  TrackBuilder(Track& track, const std::vector<const Column*>& columns, SeenNames& names)
      : RunFollower(track.ticks),
        track_(track),
        columns_(columns),
        names_(names),
        series_(columns.size(), ThinnedSeries(track.ticks.last - track.ticks.first)) {}

  void on_event(const Event& event) override {
    mark(spec_of(event.type).name, {event.tick, event.position});
  }

  void on_tick(Observation& now) override {
    RunFollower::on_tick(now);
    if (now.tick() == window().last) {
      track_.last_world = now.world();
      track_.last_pose = now.player().pose;
    }
  }

  /// The events of a run folder. Marks are a help, so a line that is not an event is passed over.
  void read_events(const std::filesystem::path& file) {
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
      try {
        const auto event = nlohmann::json::parse(line);
        const auto& at = event.at("position");
        mark(event.at("type").get<std::string>(),
             {event.at("tick"),
              {at.at(0).get<double>(), at.at(1).get<double>(), at.at(2).get<double>()}});
      } catch (const nlohmann::json::exception&) {
        continue;
      }
    }
  }

  void finish() {
    for (ThinnedSeries& thinned : series_) {
      std::vector<Sample> samples = thinned.finish();
      const bool is_blank = std::ranges::all_of(
          samples, [](const Sample& sample) { return std::isnan(sample.value); });
      track_.series.push_back(is_blank ? std::vector<Sample>() : std::move(samples));
    }
    if (last_ && track_.path.back().tick != last_->tick) {
      track_.path.push_back(*last_);
    }
  }

 private:
  void see(Ticks tick, const Vec3& position, const ColumnReader& read) override {
    for (std::size_t index = 0; index < columns_.size(); ++index) {
      const Column& column = *columns_[index];
      const std::optional<Datum> datum = read(column);
      if (datum || column.field.name == "speed") {
        const double value =
            datum ? number_for(column, *datum) : derived_speed(tick, position, read);
        series_[index].add({tick, is_drawable(value) ? value : no_value});
      }
    }
    if (is_drawable(position)) {
      add_waypoint({tick, position, is_in_gap_});
    } else {
      track_.first_lost = track_.first_lost.value_or(Waypoint{tick, position});
      is_in_gap_ = true;
    }
  }

  double number_for(const Column& column, const Datum& datum) {
    const auto index_of_name = [&](std::string_view name) {
      std::vector<std::string>& names = names_[&column];
      const auto index = std::ranges::find(names, name) - names.begin();
      if (index == std::ssize(names)) {
        names.emplace_back(name);
      }
      return static_cast<double>(index);
    };
    return std::visit(Overloaded{[](bool flag) { return flag ? 1.0 : 0.0; },
                                 [](std::int64_t count) { return static_cast<double>(count); },
                                 [](double number) { return number; }, index_of_name,
                                 [](const auto&) { return no_value; }},
                      datum);
  }

  /// For a trace without that column: from its velocity, or else from its positions.
  double derived_speed(Ticks tick, const Vec3& position, const ColumnReader& read) const {
    const double speed = glm::length(glm::dvec2(number_in(read, "vx"), number_in(read, "vz")));
    if (!std::isnan(speed) || !last_) {
      return speed;
    }
    return glm::length(horizontal(position - last_->position)) /
           (seconds_at(track_, tick).value_or(no_value) -
            seconds_at(track_, last_->tick).value_or(no_value));
  }

  void add_waypoint(const Waypoint& point) {
    constexpr Ticks longest_path = 20'000;
    const Ticks stride = (track_.ticks.last - track_.ticks.first) / longest_path + 1;
    const Box here{point.position, point.position};
    track_.bounds = last_ ? hull(track_.bounds, here) : here;
    if (!last_ || point.tick - track_.path.back().tick >= stride) {
      track_.path.push_back(point);
      is_in_gap_ = false;
    } else {
      track_.is_path_whole = false;
    }
    last_ = point;
  }

  void mark(std::string_view type, const Waypoint& point) {
    if (contains(window(), point.tick) && is_drawable(point.position)) {
      EventMarks& events = track_.events[std::string(type)];
      if (++events.count <= EventMarks::most_marked) {
        events.marks.push_back(point);
      } else {
        events.marks.clear();
      }
    }
  }

  Track& track_;
  const std::vector<const Column*>& columns_;
  SeenNames& names_;
  std::vector<ThinnedSeries> series_;
  std::optional<Waypoint> last_;
  bool is_in_gap_ = false;
};

class PositionVisitor final : public RunFollower {
 public:
  PositionVisitor(const TickWindow& window, const std::function<void(const Vec3&)>& visit)
      : RunFollower(window), visit_(visit) {}

 private:
  void see(Ticks /*tick*/, const Vec3& position, const ColumnReader& /*read*/) override {
    visit_(position);
  }

  const std::function<void(const Vec3&)>& visit_;
};

}  // namespace

Track follow_run(const PlottedRun& run, const std::vector<const Column*>& columns,
                 const TickWindow& window, SeenNames& names) {
  Track track{&run};
  if (const auto* trace = std::get_if<Trace>(run.source)) {
    track.ticks = {trace->ticks().front(), trace->ticks().back()};
    track.tick_rate = trace->tick_rate();
  } else {
    track.ticks = {0, std::get<Scenario>(*run.source).script.ticks()};
    track.tick_rate = std::get<Scenario>(*run.source).tick_rate;
  }
  track.ticks = {std::max(track.ticks.first, window.first),
                 std::min(track.ticks.last, window.last)};
  if (track.ticks.first > track.ticks.last) {
    throw InputError(Place{}, in_quotes(run.label) + " has no tick in the range to plot");
  }
  TrackBuilder builder(track, columns, names);
  track.failures = builder.follow(run);
  builder.read_events(run.events_file);
  builder.finish();
  return track;
}

void visit_positions(const Track& track, const std::function<void(const Vec3&)>& visit) {
  PositionVisitor(track.ticks, visit).follow(*track.run);
}

std::optional<double> seconds_at(const Track& track, Ticks tick) {
  if (track.tick_rate) {
    return static_cast<double>(tick) / *track.tick_rate;
  }
  const auto& trace = std::get<Trace>(*track.run->source);
  const auto row = static_cast<std::size_t>(std::ranges::lower_bound(trace.ticks(), tick) -
                                            trace.ticks().begin());
  const Datum time =
      trace.at(std::min(row, trace.size() - 1), column_named("time")).value_or(Datum());
  const auto* seconds = std::get_if<double>(&time);
  return seconds != nullptr && is_drawable(*seconds) ? std::optional(*seconds) : std::nullopt;
}

std::optional<Vec3> position_at(const Track& track, Ticks tick) {
  if (track.path.empty()) {
    return std::nullopt;
  }
  const auto next = std::ranges::upper_bound(track.path, tick, {}, &Waypoint::tick);
  return (next == track.path.begin() ? next : next - 1)->position;
}

}  // namespace voxstep
