#include "voxstep/diff/diff.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/judge/judge.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::string unknown_columns(const RunSource& run) {
  const auto* trace = std::get_if<Trace>(&run);
  return trace == nullptr || trace->ignored().empty()
             ? ""
             : printable(fmt::format("; these columns of {} are not recognised: {}", trace->name(),
                                     fmt::join(trace->ignored(), ", ")));
}

std::vector<const Column*> columns_to_compare(const RunSource& a, const RunSource& b,
                                              const DiffSettings& settings) {
  std::vector<const Column*> chosen = settings.columns;
  const EngineProfile& profile = settings.engine->profile();
  for (const Column* column : chosen) {
    if (!is_reported(*column, profile)) {
      throw InputError(Place{},
                       fmt::format("a {} does not report {}", profile.name, column->field.name));
    }
    if (!has_column(a, *column) || !has_column(b, *column)) {
      throw InputError(
          Place{}, fmt::format("{} has no column {}",
                               in_quotes(std::get<Trace>(has_column(a, *column) ? b : a).name()),
                               column->field.name));
    }
  }
  if (chosen.empty()) {
    const auto* trace = std::get_if<Trace>(std::holds_alternative<Trace>(a) ? &a : &b);
    chosen = trace != nullptr ? trace->recorded_columns()
                              : trajectory_columns(std::get<Scenario>(a).record);
  }
  std::erase_if(chosen, [&](const Column* column) {
    return column->field.name == "tick" || !has_column(b, *column) ||
           !is_reported(*column, profile) || std::ranges::count(settings.ignored, column) > 0;
  });
  const auto is_telling = [&](const Column* column) {
    return !is_clock(*column) || !settings.columns.empty();
  };
  if (std::ranges::none_of(chosen, is_telling)) {
    throw InputError(
        Place{},
        fmt::format("the two runs have no column in common to compare{}{}{}",
                    chosen.empty() ? "" : " but the time", unknown_columns(a), unknown_columns(b)),
        "name the columns as the trajectory does: x, y, z, vx, ...");
  }
  return chosen;
}

struct RunEnd {
  Ticks last_tick;
  Ticks next_due;
};

/// Rows with nothing to compare do not stand in for a trace's end.
RunEnd end_of(const RunSource& run, std::span<const Column* const> compared) {
  if (const auto* scenario = std::get_if<Scenario>(&run)) {
    return {scenario->script.ticks(), scenario->script.ticks() + 1};
  }
  const std::vector<Ticks> ticks = std::get<Trace>(run).ticks_with_values(compared);
  return {ticks.back(), next_tick_due(ticks)};
}

void compare_ends(const RunEnd& a, const RunEnd& b, const TickWindow& window,
                  Comparison& comparison) {
  const bool a_is_shorter = a.last_tick < b.last_tick;
  const RunEnd& shorter = a_is_shorter ? a : b;
  const Ticks longer_end = std::max(a.last_tick, b.last_tick);
  if (shorter.next_due <= std::min(longer_end, window.last)) {
    comparison.add_early_end({a_is_shorter, shorter.last_tick, longer_end}, shorter.next_due);
  }
}

}  // namespace

Comparison compare_runs(const RunSource& a, const RunSource& b, const DiffSettings& settings) {
  const std::vector<const Column*> compared = columns_to_compare(a, b, settings);
  Comparison comparison(compared, settings.tolerances);
  RunCursor left(a, *settings.engine);
  RunCursor right(b, *settings.engine);
  RowPair pair;
  while (!left.finished() && !right.finished() && left.tick() <= settings.window.last) {
    if (left.tick() == right.tick() && contains(settings.window, left.tick())) {
      pair.tick = left.tick();
      pair.a.clear();
      pair.b.clear();
      for (const Column* column : compared) {
        pair.a.push_back(left.read(*column));
        pair.b.push_back(right.read(*column));
      }
      comparison.add(pair);
    }
    (left.tick() <= right.tick() ? left : right).advance();
  }
  if (comparison.ticks_compared() == 0) {
    throw InputError(Place{}, "the two runs have no tick in common to compare",
                     "tick 0 is the spawn, and tick n follows n inputs");
  }
  compare_ends(end_of(a, compared), end_of(b, compared), settings.window, comparison);
  return comparison;
}

}  // namespace voxstep
