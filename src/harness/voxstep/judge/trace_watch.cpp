#include <algorithm>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/judge/watch.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/trace/comparison.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep {
namespace {

class TraceWatch final : public Watch {
 public:
  explicit TraceWatch(const TraceExpectation& rule)
      : rule_(rule), trace_(*rule.trace), comparison_(rule.columns, rule.tolerances) {
    pair_.a.resize(rule.columns.size());
    pair_.b.resize(rule.columns.size());
  }

  TickWindow window() const override { return rule_.window; }

  void see_tick(Observation& now) override {
    while (row_ < trace_.size() && trace_.ticks()[row_] < now.tick()) {
      ++row_;
    }
    if (row_ == trace_.size() || trace_.ticks()[row_] != now.tick()) {
      return;
    }
    pair_.tick = now.tick();
    for (std::size_t index = 0; index < rule_.columns.size(); ++index) {
      pair_.a[index] = trace_.at(row_, *rule_.columns[index]);
      pair_.b[index] = rule_.columns[index]->read(now);
    }
    comparison_.add(pair_);
  }

  std::optional<Mismatch> verdict(const EventLog& /*log*/, Ticks last_tick) const override {
    if (const RowPair* pair = comparison_.first_difference()) {
      return describe_difference(*pair);
    }
    // Rows with nothing to compare do not stand in for the run's end.
    const std::vector<Ticks> ticks = trace_.ticks_with_values(rule_.columns);
    const Ticks trace_end = ticks.empty() ? 0 : ticks.back();
    const Ticks due = ticks.empty() ? 0 : next_tick_due(ticks);
    if (std::min(trace_end, rule_.window.last) <= last_tick &&
        due > std::min(last_tick, rule_.window.last)) {
      return std::nullopt;
    }
    return Mismatch{
        fmt::format("the run to end at tick {}, as {}{} does", trace_end,
                    trace_end < trace_.ticks().back() ? "the last value in " : "",
                    printable(trace_.name())),
        fmt::format("it ends at tick {}; to compare a part, give a range as \"tick\"", last_tick),
        std::min(due, last_tick)};
  }

  std::vector<std::string> not_checked() const override {
    std::vector<std::string> notes;
    const std::string name = printable(trace_.name());
    if (!rule_.has_chosen_columns && !trace_.ignored().empty()) {
      notes.push_back(printable(fmt::format("the columns of {} that are not recognised: {}", name,
                                            fmt::join(trace_.ignored(), ", "))));
    }
    const std::vector<Ticks> ticks = trace_.ticks_with_values(rule_.columns);
    const Ticks last = ticks.empty() ? 0 : std::min(ticks.back(), rule_.window.last);
    for (const Column* column : rule_.columns) {
      const std::vector<Ticks> own = trace_.ticks_with_values({&column, 1});
      if (!own.empty() && next_tick_due(own) <= last) {
        notes.push_back(fmt::format("{} after tick {}, for which {} has no value",
                                    column->field.name, own.back(), name));
      }
    }
    return notes;
  }

 private:
  Mismatch describe_difference(const RowPair& pair) const {
    std::vector<std::string> expected;
    std::vector<std::string> actual;
    for (std::size_t index = 0; index < rule_.columns.size(); ++index) {
      if (comparison_.differs(pair, index)) {
        const ColumnError& error = comparison_.errors()[index];
        const std::string slack =
            error.tolerance > 0 ? fmt::format(" (within {})", error.tolerance) : "";
        expected.push_back(
            fmt::format("{} = {}{}", error.column->field.name, describe(*pair.a[index]), slack));
        actual.push_back(
            fmt::format("{} = {}", error.column->field.name, describe(*pair.b[index])));
      }
    }
    const auto row = static_cast<std::size_t>(std::ranges::lower_bound(trace_.ticks(), pair.tick) -
                                              trace_.ticks().begin());
    const ColumnError& largest = *comparison_.largest_error();
    return {
        fmt::format("{} at tick {}, from {}:{}", fmt::join(expected, ", "), pair.tick,
                    printable(trace_.name()), trace_.line(row)),
        fmt::format("{}; {} of {} differ, most by {:.3g} in {} at tick {}", fmt::join(actual, ", "),
                    comparison_.ticks_differing(), counted(comparison_.ticks_compared(), "tick"),
                    largest.largest, largest.column->field.name, largest.tick),
        pair.tick};
  }

  const TraceExpectation& rule_;
  const Trace& trace_;
  Comparison comparison_;
  RowPair pair_;
  std::size_t row_ = 0;
};

}  // namespace

std::unique_ptr<Watch> make_watch(const TraceExpectation& rule) {
  return std::make_unique<TraceWatch>(rule);
}

}  // namespace voxstep
