#include "voxstep/plot/plot.hpp"

#include <fmt/format.h>

#include "voxstep/diff/diff.hpp"
#include "voxstep/plot/drawable.hpp"
#include "voxstep/plot/panels.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

/// Health is worth a panel only if it may explain a failure.
bool is_idle_health(const Column& column, const Track& first, std::ptrdiff_t index) {
  const std::vector<Sample>& samples = first.series.begin()[index];
  return column.field.name == "health" &&
         (first.failures.empty() || std::ranges::adjacent_find(samples, std::not_equal_to(),
                                                               &Sample::value) == samples.end());
}

/// Drops the usual columns that have nothing to show. It is an error if no run has one that was
/// asked for by name.
void drop_absent_columns(std::vector<Track>& tracks, std::vector<const Column*>& columns,
                         bool were_named) {
  for (std::ptrdiff_t index = std::ssize(columns) - 1; index >= 0; --index) {
    const Column& column = *columns.begin()[index];
    const bool is_present = std::ranges::any_of(tracks, [&](const Track& track) {
      return has_column(*track.run->source, column) || !track.series.begin()[index].empty();
    });
    if (is_present && (were_named || !is_idle_health(column, tracks.front(), index))) {
      continue;
    }
    if (were_named) {
      throw InputError(Place{}, fmt::format("no run has the column {}", column.field.name));
    }
    columns.erase(columns.begin() + index);
    for (Track& track : tracks) {
      track.series.erase(track.series.begin() + index);
    }
  }
}

/// By the position and the plotted columns, so that the mark is on something that can be seen.
Highlight divergence(const Track& first, const Track& other, std::vector<const Column*> columns,
                     const PlotSettings& settings) {
  const std::string name = shortened(other.run->label, 50);
  const std::vector<const Column*> position = parts_of(column_named("position"));
  std::erase_if(columns,
                [&](const Column* column) { return std::ranges::count(position, column) > 0; });
  columns.insert(columns.begin(), position.begin(), position.end());
  std::erase_if(columns, [&](const Column* column) {
    return !has_column(*first.run->source, *column) || !has_column(*other.run->source, *column);
  });
  // A trace's times may be rounded to hundredths.
  const auto ticks = static_cast<double>(
      std::min(first.ticks.last - first.ticks.first, other.ticks.last - other.ticks.first));
  const bool rates_differ = first.tick_rate && other.tick_rate &&
                            std::abs(*first.tick_rate / *other.tick_rate - 1) > 0.001 &&
                            std::abs(ticks / *first.tick_rate - ticks / *other.tick_rate) > 0.01;
  if (rates_differ) {
    return {nullptr, 0, name + " has another tick rate, and is not compared tick by tick."};
  }
  try {
    const Comparison comparison =
        compare_runs(*first.run->source, *other.run->source,
                     {settings.tolerances, columns, {}, settings.window, first.run->engine});
    if (const RowPair* row = comparison.first_difference()) {
      std::size_t index = 0;
      while (!comparison.differs(*row, index)) {
        ++index;
      }
      const Column& column = *comparison.errors()[index].column;
      return {&other, row->tick,
              fmt::format("{} first differs at tick {}: {} is off by {:.3g}.", name, row->tick,
                          column.field.name, error_between(column, row->a[index], row->b[index]))};
    }
    return {nullptr, 0, name + " agrees with the first run on every tick that both have."};
  } catch (const InputError&) {
    return {nullptr, 0, name + " has nothing in common with the first run to compare."};
  }
}

void add_failures(const Track& track, std::vector<Highlight>& highlights) {
  constexpr std::size_t most_shown = 3;
  for (const Failure& failure :
       std::span(track.failures).first(std::min(track.failures.size(), most_shown))) {
    const Mismatch& mismatch = failure.mismatch;
    const bool is_shown = mismatch.tick && contains(track.ticks, *mismatch.tick);
    highlights.push_back({is_shown ? &track : nullptr, mismatch.tick.value_or(0),
                          fmt::format("{}: {}.", mismatch.is_undecided ? "Undecided" : "Failed",
                                      failure_text(failure))});
  }
  if (track.failures.size() > most_shown) {
    highlights.push_back({nullptr, 0,
                          fmt::format("And {}.", counted(static_cast<std::int64_t>(
                                                             track.failures.size() - most_shown),
                                                         "more failure"))});
  }
}

/// The earliest of those in the plot come first, so that the close-up's message is always shown.
void sort_failures(Track& track) {
  std::ranges::stable_sort(track.failures, {}, [&](const Failure& failure) {
    const Ticks tick = failure.mismatch.tick.value_or(all_ticks.last);
    return contains(track.ticks, tick) ? tick : all_ticks.last;
  });
}

std::optional<FailureScene> first_scene(const Track& track) {
  const auto* scenario = std::get_if<Scenario>(track.run->source);
  if (track.failures.empty() || scenario == nullptr) {
    return std::nullopt;
  }
  return failure_scenes(*scenario, *track.run->engine, std::span(track.failures).first(1),
                        track.ticks)
      .front();
}

void draw_notes(std::span<const Highlight> highlights, Svg& svg) {
  for (const Highlight& highlight : highlights) {
    const bool has_ring = highlight.track != nullptr;
    const Point middle = draw_note(highlight.note, has_ring ? 23 : 0, svg);
    svg.path(has_ring ? "m-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0" : "", highlight_style, middle);
  }
}

LegendEntry legend_of_run(const Track& track, std::size_t index, bool is_alone) {
  const auto* scenario = std::get_if<Scenario>(track.run->source);
  const std::string facts = fmt::format(
      "{}{}{}{}",
      track.ticks.first == track.ticks.last
          ? fmt::format("tick {}", track.ticks.first)
          : fmt::format("ticks {} to {}", track.ticks.first, track.ticks.last),
      track.tick_rate ? fmt::format(" at {} Hz", rounded(*track.tick_rate)) : "",
      scenario == nullptr                          ? ""
      : !track.run->engine->profile().name.empty() ? ", by a " + track.run->engine->profile().name
                                                   : fmt::format(", preset {}", scenario->preset),
      track.is_path_whole ? "" : ", thinned");
  return {"m-12 0h24", run_stroke(index, 2),
          is_alone ? facts : fmt::format("{} ({})", shortened(track.run->label, 60), facts)};
}

}  // namespace

std::string plot_svg(std::span<const PlottedRun> runs, const PlotSettings& settings) {
  std::vector<const Column*> columns = settings.columns;
  if (columns.empty()) {
    columns = {&column_named("y"), &column_named("speed"), &column_named("on_ground"),
               &column_named("health")};
  }
  SeenNames names;
  std::vector<Track> tracks;
  for (const PlottedRun& run : runs) {
    tracks.push_back(follow_run(run, columns, settings.window, names));
  }
  tracks.front().failures = settings.failures.value_or(tracks.front().failures);
  sort_failures(tracks.front());
  drop_absent_columns(tracks, columns, !settings.columns.empty());
  const bool has_maps =
      std::ranges::any_of(tracks, [](const Track& track) { return !track.path.empty(); });
  if (columns.empty() && !has_maps) {
    throw InputError(Place{}, "there is no position, speed or ground contact to plot",
                     "name the columns with --columns");
  }

  std::vector<Highlight> highlights;
  std::vector<LegendEntry> legend;
  add_failures(tracks.front(), highlights);
  for (std::size_t index = 0; index < tracks.size(); ++index) {
    legend.push_back(legend_of_run(tracks[index], index, tracks.size() == 1));
    if (const Track& track = tracks[index]; track.first_lost && !track.path.empty()) {
      highlights.push_back(
          {&track, track.first_lost->tick,
           fmt::format("{} has positions that are missing or not finite, first at tick {}.",
                       shortened(track.run->label, 50), track.first_lost->tick),
           why_not_drawable(track.first_lost->position)});
    }
    if (index > 0) {
      highlights.push_back(divergence(tracks.front(), tracks[index], columns, settings));
    }
  }

  Svg svg;
  draw_heading(runs.front().label, svg);
  draw_legend(legend, svg);
  if (has_maps) {
    draw_legend(legend_of_marks(tracks), svg);
  }
  draw_notes(highlights, svg);
  std::erase_if(highlights, [](const Highlight& highlight) { return highlight.track == nullptr; });
  const std::optional<FailureScene> scene = first_scene(tracks.front());
  if (scene) {
    draw_close_up(*scene, settings.cut_height, svg);
  }
  if (has_maps) {
    draw_maps(tracks, highlights, scene ? &*scene : nullptr, settings.cut_height, svg);
  }
  draw_series(tracks, columns, names, highlights, svg);
  return svg.finish(runs.front().label);
}

}  // namespace voxstep
