#include "voxstep/trace/trace.hpp"

#include <numeric>

#include <fmt/format.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

constexpr std::uint64_t left_out_bits = 0x7ff8'0000'0000'0a01;
constexpr std::uint64_t none_bits = 0x7ff8'0000'0000'0a02;
constexpr double left_out = std::bit_cast<double>(left_out_bits);

}  // namespace

std::vector<const Column*> Trace::recorded_columns() const {
  std::vector<const Column*> recorded;
  for (const Column& column : columns()) {
    if (has(column)) {
      recorded.push_back(&column);
    }
  }
  return recorded;
}

std::optional<Datum> Trace::at(std::size_t row, const Column& column) const {
  const std::vector<double>& values = values_of(column);
  const double value = row < values.size() ? values[row] : left_out;
  const auto bits = std::bit_cast<std::uint64_t>(value);
  if (bits == left_out_bits || bits == none_bits) {
    return bits == none_bits ? std::optional(Datum()) : std::nullopt;
  }
  switch (column.field.kind) {
    case DatumKind::flag:
      return value != 0;
    case DatumKind::integer:
      return static_cast<std::int64_t>(value);
    case DatumKind::word:
    case DatumKind::block_name:
      return std::string_view(words_[static_cast<std::size_t>(value)]);
    default:
      return value;
  }
}

bool Trace::has_value(const Column& column, Ticks first, Ticks last) const {
  for (std::size_t row = 0; row < size(); ++row) {
    if (ticks_[row] >= first && ticks_[row] <= last && at(row, column)) {
      return true;
    }
  }
  return false;
}

std::vector<Ticks> Trace::ticks_with_values(std::span<const Column* const> wanted) const {
  const bool clock_counts =
      std::ranges::all_of(wanted, [](const Column* column) { return is_clock(*column); });
  std::vector<Ticks> found;
  for (std::size_t row = 0; row < size(); ++row) {
    const auto is_given = [&](const Column* column) {
      return (clock_counts || !is_clock(*column)) && at(row, *column);
    };
    if (std::ranges::any_of(wanted, is_given)) {
      found.push_back(ticks_[row]);
    }
  }
  return found;
}

void Trace::set(const Column& column, const Datum& value) {
  const Overloaded encode{
      [](double number) {
        return std::isnan(number) ? std::numeric_limits<double>::quiet_NaN() : number;
      },
      [](bool flag) { return flag ? 1.0 : 0.0; },
      [](std::int64_t count) { return static_cast<double>(count); },
      [&](std::string_view word) {
        const auto [entry, is_new] =
            word_indices_.emplace(word, static_cast<double>(words_.size()));
        if (is_new) {
          words_.emplace_back(word);
        }
        return entry->second;
      },
      [](const auto&) { return std::bit_cast<double>(none_bits); },
  };
  std::vector<double>& values = values_[index_of(column)];
  values.resize(size(), left_out);
  values.back() = std::visit(encode, value);
}

void Trace::ignore(std::string_view heading) {
  constexpr std::size_t most_kept = 64;
  if (!heading.empty() && ignored_.size() < most_kept &&
      std::ranges::count(ignored_, heading) == 0) {
    ignored_.emplace_back(heading);
  }
}

std::optional<double> Trace::tick_rate() const {
  const std::vector<double>& ticks = values_of(column_named("tick"));
  const std::vector<double>& times = values_of(column_named("time"));
  if (ticks.empty() || times.size() < ticks.size()) {
    return std::nullopt;
  }
  // From end to end, since a game's clock need not start at 0.
  const auto first = static_cast<std::size_t>(std::ranges::min_element(ticks) - ticks.begin());
  const auto last = static_cast<std::size_t>(std::ranges::max_element(ticks) - ticks.begin());
  const double rate = first != last ? (ticks[last] - ticks[first]) / (times[last] - times[first])
                                    : ticks[last] / times[last];
  return rate > 0 && std::isfinite(rate) ? std::optional(rate) : std::nullopt;
}

void Trace::fail(std::size_t row, std::string_view message, std::string help) const {
  throw InputError({Diagnostic{
      {fmt::format("{}:{}", name_, lines_[row])}, std::string(message), std::move(help)}});
}

Ticks Trace::tick_of(std::size_t row, std::optional<double> tick_rate) const {
  static const Column& tick = column_named("tick");
  static const Column& time = column_named("time");
  if (!has(tick) && !(has(time) && tick_rate)) {
    return static_cast<Ticks>(row);
  }
  const auto given = at(row, has(tick) ? tick : time);
  if (!given) {
    fail(row, fmt::format("this row has no {}", has(tick) ? "tick" : "time"),
         "fill it in, or delete the row");
  }
  if (has(tick)) {
    if (std::get<Ticks>(*given) < 0) {
      fail(row, "a tick cannot be negative", "tick 0 is the spawn");
    }
    return std::get<Ticks>(*given);
  }
  const double exact = std::get<double>(*given) * *tick_rate;
  if (!(exact >= 0 && exact < 1e15 && std::abs(exact - std::round(exact)) <= 0.35)) {
    fail(row,
         fmt::format("the time {} is not that of a tick at {} Hz", describe(*given),
                     rounded(*tick_rate)),
         "give seconds since the spawn, or add a tick column");
  }
  return std::llround(exact);
}

void Trace::sort_rows() {
  std::vector<std::size_t> order(size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  std::ranges::stable_sort(order, {}, [&](std::size_t row) { return ticks_[row]; });
  const auto reorder = [&](auto& list) {
    const auto before = list;
    std::ranges::transform(order, list.begin(), [&](std::size_t row) { return before[row]; });
  };
  for (std::vector<double>& values : values_) {
    if (!values.empty()) {
      values.resize(size(), left_out);
      reorder(values);
    }
  }
  reorder(lines_);
  reorder(ticks_);
}

void Trace::number_rows(std::optional<double> tick_rate) {
  ticks_.clear();
  for (std::size_t row = 0; row < size(); ++row) {
    ticks_.push_back(tick_of(row, tick_rate));
  }
  if (!has(column_named("tick")) && tick_rate) {
    // The ticks came from these times, so comparing them too would show only their rounding.
    values_[index_of(column_named("time"))].clear();
  }
  if (!std::ranges::is_sorted(ticks_)) {
    sort_rows();
  }
  if (const auto twice = std::ranges::adjacent_find(ticks_); twice != ticks_.end()) {
    const auto row = static_cast<std::size_t>(twice - ticks_.begin());
    fail(row + 1, fmt::format("tick {} is on line {} too", *twice, lines_[row]),
         "a trace holds one run, with one row for each tick");
  }
}

}  // namespace voxstep
