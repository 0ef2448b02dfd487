#include <iterator>
#include <tuple>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/sweep/sweep.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// Neighbouring values of one axis that all pass, with the other axes fixed.
struct PassingRange {
  std::size_t first_run = 0;
  std::size_t first = 0;
  std::size_t last = 0;
};

bool counts_ticks(const Axis& axis) { return same_name(axis.path.back(), "ticks"); }

/// Numbers that rise or fall throughout, so that "from" and "to" tell the truth.
bool is_numeric(const Axis& axis) {
  return std::ranges::all_of(
             axis.values,
             [](const JsonValue& value) { return value.kind == JsonValue::Kind::number; }) &&
         (std::ranges::is_sorted(axis.values, {}, &JsonValue::number) ||
          std::ranges::is_sorted(axis.values, std::greater{}, &JsonValue::number));
}

/// The axis to report passing ranges along. It prefers a numeric one, then one in ticks, then the
/// longest.
std::size_t leading_axis(const Matrix& grid) {
  const auto& axes = grid.axes();
  return static_cast<std::size_t>(std::ranges::max_element(axes, {},
                                                           [](const Axis& axis) {
                                                             return std::tuple(is_numeric(axis),
                                                                               counts_ticks(axis),
                                                                               axis.values.size());
                                                           }) -
                                  axes.begin());
}

std::int64_t count_of(const SweepResult& result, Outcome outcome) {
  return std::ranges::count(result.outcomes, outcome);
}

/// None for a shard, which has gaps everywhere.
std::vector<PassingRange> passing_ranges(const Matrix& grid, const SweepResult& result) {
  const std::size_t lead = leading_axis(grid);
  const std::size_t length = grid.axes()[lead].values.size();
  std::size_t stride = 1;
  for (const Axis& axis : std::span(grid.axes()).subspan(lead + 1)) {
    stride *= axis.values.size();
  }
  std::vector<PassingRange> ranges;
  const std::size_t lines =
      count_of(result, Outcome::not_run) > 0 ? 0 : result.outcomes.size() / length;
  for (std::size_t line = 0; line < lines; ++line) {
    const std::size_t start = line / stride * stride * length + line % stride;
    const auto passes = [&](std::size_t index) {
      return result.outcomes[start + index * stride] == Outcome::passed;
    };
    for (std::size_t index = 0; index < length; ++index) {
      if (passes(index) && index > 0 && passes(index - 1)) {
        ranges.back().last = index;
      } else if (passes(index)) {
        ranges.push_back({start + index * stride, index, index});
      }
    }
  }
  return ranges;
}

/// "an 8-tick window", "an 11-tick window".
std::string tick_window(double ticks) {
  const std::string digits = fmt::format("{}", ticks);
  const bool starts_with_vowel =
      digits.starts_with('8') ||
      (digits.size() % 3 == 2 && (digits.starts_with("11") || digits.starts_with("18")));
  return fmt::format("{} {}-tick window", starts_with_vowel ? "an" : "a", digits);
}

std::string range_in_words(const Axis& axis, const PassingRange& range) {
  const auto value = [&](std::size_t index) {
    return printable(argument_text(axis.values[index]));
  };
  std::string words = printable(axis.name) + " " + value(range.first);
  if (!is_numeric(axis)) {
    for (std::size_t index = range.first + 1; index <= range.last; ++index) {
      words += ", " + value(index);
    }
    return words;
  }
  const auto count = static_cast<std::int64_t>(range.last - range.first + 1);
  const bool is_every_tick =
      counts_ticks(axis) &&
      std::ranges::adjacent_find(axis.values, [](const JsonValue& a, const JsonValue& b) {
        return std::abs(a.number - b.number) != 1;
      }) == axis.values.end();
  const bool is_open = range.first == 0 || range.last + 1 == axis.values.size();
  return fmt::format(
      "{}{}: {}{}", words, count > 1 ? " to " + value(range.last) : "",
      is_every_tick ? tick_window(static_cast<double>(count)) : counted(count, "value"),
      is_open ? ", up to an end of those tried" : "");
}

std::string other_axes_in_words(const Matrix& grid, std::size_t lead, std::size_t run) {
  std::string words;
  const std::vector<std::size_t> choices = grid.choices(run);
  for (std::size_t axis = 0; axis < choices.size(); ++axis) {
    if (axis != lead) {
      words +=
          printable(fmt::format("{}{}={}, ", words.empty() ? "with " : "", grid.axes()[axis].name,
                                argument_text(grid.axes()[axis].values[choices[axis]])));
    }
  }
  return words;
}

}  // namespace

std::string sweep_text(const Scenario& scenario, const Matrix& grid, const SweepResult& result) {
  const std::int64_t invalid = count_of(result, Outcome::invalid);
  std::string text =
      fmt::format("{}: {}, {} passed, {} failed{}\n", printable(scenario.name),
                  counted(std::ssize(result.outcomes) - count_of(result, Outcome::not_run), "run"),
                  count_of(result, Outcome::passed), count_of(result, Outcome::failed),
                  invalid > 0 ? fmt::format(", {} not valid", invalid) : "");
  if (scenario.expectations.empty()) {
    return text + "  nothing is expected, so every run passes\n";
  }
  constexpr std::size_t most_told = 24;
  const std::size_t lead = leading_axis(grid);
  const std::vector<PassingRange> ranges = passing_ranges(grid, result);
  for (const PassingRange& range : std::span(ranges).first(std::min(ranges.size(), most_told))) {
    text += fmt::format("  {}passes for {}\n", other_axes_in_words(grid, lead, range.first_run),
                        range_in_words(grid.axes()[lead], range));
  }
  return ranges.size() > most_told ? text + fmt::format("  and {} more ranges; --json lists all\n",
                                                        ranges.size() - most_told)
                                   : text;
}

std::string sweep_json(const Matrix& grid, const SweepResult& result) {
  const std::size_t lead = leading_axis(grid);
  const auto value = [&](std::size_t axis, std::size_t index) {
    return plain_json(grid.axes()[axis].values[index]);
  };
  Json ranges = Json::array();
  for (const PassingRange& range : passing_ranges(grid, result)) {
    Json fixed = Json::object();
    const std::vector<std::size_t> choices = grid.choices(range.first_run);
    for (std::size_t axis = 0; axis < choices.size(); ++axis) {
      if (axis != lead) {
        fixed[grid.axes()[axis].name] = value(axis, choices[axis]);
      }
    }
    ranges.push_back({{"path", grid.axes()[lead].name},
                      {"from", value(lead, range.first)},
                      {"to", value(lead, range.last)},
                      {"count", range.last - range.first + 1},
                      {"with", fixed}});
  }
  return document({{"runs", std::ssize(result.outcomes) - count_of(result, Outcome::not_run)},
                   {"passed", count_of(result, Outcome::passed)},
                   {"failed", count_of(result, Outcome::failed)},
                   {"invalid", count_of(result, Outcome::invalid)},
                   {"ranges", ranges}});
}

}  // namespace voxstep
