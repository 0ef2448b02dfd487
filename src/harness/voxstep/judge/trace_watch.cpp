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
    const Ticks trace_end = std::min(trace_.ticks().back(), rule_.window.last);
    const Ticks due = next_tick_due(trace_.ticks());
    if (trace_end <= last_tick && due > std::min(last_tick, rule_.window.last)) {
      return std::nullopt;
    }
    return Mismatch{
        fmt::format("the run to end at tick {}, as {} does", trace_.ticks().back(),
                    printable(trace_.name())),
        fmt::format("it ends at tick {}; to compare a part, give a range as \"tick\"", last_tick),
        std::min(due, last_tick)};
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
