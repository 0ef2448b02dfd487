#include "voxstep/diff/diff.hpp"

#include <fmt/format.h>

#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

std::vector<const Column*> columns_to_compare(const RunSource& a, const RunSource& b,
                                              const DiffSettings& settings) {
  std::vector<const Column*> chosen = settings.columns;
  for (const Column* column : chosen) {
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
           std::ranges::count(settings.ignored, column) > 0;
  });
  if (chosen.empty()) {
    throw InputError(Place{}, "the two runs have no column in common to compare",
                     "name the columns as the trajectory does: x, y, z, vx, ...");
  }
  return chosen;
}

Ticks last_tick_of(const RunSource& run) {
  const auto* trace = std::get_if<Trace>(&run);
  return trace != nullptr ? trace->ticks().back() : std::get<Scenario>(run).script.ticks();
}

void compare_ends(const RunSource& a, const RunSource& b, const TickWindow& window,
                  Comparison& comparison) {
  const bool a_is_shorter = last_tick_of(a) < last_tick_of(b);
  const RunSource& shorter = a_is_shorter ? a : b;
  const Ticks longer_end = last_tick_of(a_is_shorter ? b : a);
  const auto* trace = std::get_if<Trace>(&shorter);
  const Ticks due = trace != nullptr ? next_tick_due(trace->ticks()) : last_tick_of(shorter) + 1;
  if (due <= std::min(longer_end, window.last)) {
    comparison.add_early_end({a_is_shorter, last_tick_of(shorter), longer_end}, due);
  }
}

}  // namespace

Comparison compare_runs(const RunSource& a, const RunSource& b, const DiffSettings& settings) {
  const std::vector<const Column*> compared = columns_to_compare(a, b, settings);
  Comparison comparison(compared, settings.tolerances);
  RunCursor left(a);
  RunCursor right(b);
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
  compare_ends(a, b, settings.window, comparison);
  return comparison;
}

}  // namespace voxstep
