#include <algorithm>
#include <cmath>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/sweep/sweep.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

/// Counted in the last decimal place that was typed, so that three steps of 0.1 make 0.3.
std::vector<JsonValue> values_in_range(double from, double to, double step, const Place& place) {
  if (!std::isfinite(from + to + step) || step == 0 || (step < 0 && to > from)) {
    throw InputError(place, "this range never reaches its end",
                     "write FROM:TO:STEP, as in 20:30:0.5");
  }
  const auto is_whole = [](double number) {
    return std::abs(number - std::round(number)) <= std::abs(number) * 1e-14;
  };
  double scale = 1;
  while (scale < 1e22 && !(is_whole(from * scale) && is_whole(step * scale))) {
    scale *= 10;
  }
  const double steps = std::floor(std::abs((to - from) / step) * (1 + 1e-12) + 1e-9);
  constexpr double most_values = 1e6;
  if (!(steps < most_values)) {
    throw InputError(place, fmt::format("this range is over the limit of {} values", most_values));
  }
  std::vector<JsonValue> values;
  for (int index = 0; index <= steps; ++index) {
    const double number =
        (std::round(from * scale) + index * std::copysign(std::round(step * scale), to - from)) /
            scale +
        0.0;
    values.push_back({JsonValue::Kind::number, place, number, fmt::format("{}", number)});
  }
  return values;
}

/// Nothing, if the text is not meant as a range.
std::optional<std::vector<JsonValue>> read_range(std::string_view text, const Place& place) {
  if (text.find_first_of("\"{") != std::string_view::npos) {
    return std::nullopt;
  }
  const std::vector<std::string_view> parts = split_at(text, ":");
  const auto number = [&](std::size_t index) { return parse_number(trimmed(parts[index])); };
  if (parts.size() > 1 && (number(0) || number(1))) {
    if (parts.size() > 3 || !number(0) || !number(1) || !number(parts.size() - 1)) {
      throw InputError(place, "a range is FROM:TO or FROM:TO:STEP, all numbers");
    }
    return values_in_range(*number(0), *number(1), parts.size() == 3 ? *number(2) : 1, place);
  }
  const std::size_t dash = text.find_first_of(".-", 1);
  if (dash != std::string_view::npos && !parse_number(text) && parse_number(text.substr(0, dash)) &&
      parse_number(text.substr(std::min(text.find_first_not_of(".-", dash), text.size())))) {
    throw InputError(place, "a range is written FROM:TO, with a colon");
  }
  return std::nullopt;
}

/// Brackets around the whole text hold the values, as in `[1,2]` or `[[0,0,0],[0,5,0]]`. The
/// exception is a list like `[{"hold": ["W"], "ticks": 5}]`, which is one value of `inputs`.
bool is_one_list(std::string_view text) {
  const std::size_t first_item = text.find_first_not_of(' ', 1);
  return text.starts_with('[') && text.find('{') == first_item &&
         split_argument(text).front() == text && text.find("],") != std::string_view::npos;
}

std::vector<JsonValue> varied_values(std::string_view text, const Place& place) {
  if (auto range = read_range(text, place)) {
    return std::move(*range);
  }
  JsonValue list = parse_argument(text, place);
  if (text.empty() || (list.kind == JsonValue::Kind::list && list.children().empty())) {
    throw InputError(place, "there are no values to try");
  }
  return list.kind == JsonValue::Kind::list && !is_one_list(text)
             ? std::move(list.children_to_change())
             : std::vector{list};
}

}  // namespace

std::string value_label(const JsonValue& value) {
  return value.kind == JsonValue::Kind::text ? value.text() : argument_text(value);
}

void add_varied(const std::string& argument, Sources& sources, Matrix& grid) {
  const Place place{&sources.add_argument("--vary " + argument), 0};
  const std::size_t equals = argument.find('=');
  if (equals == std::string::npos) {
    throw InputError(place, "expected PATH=FROM:TO:STEP or PATH=LIST",
                     "as in inputs.0.ticks=20:40, or preset=walker,inertial");
  }
  grid.add(argument.substr(0, equals), place,
           varied_values(trimmed(std::string_view(argument).substr(equals + 1)), place));
  if (grid.size() > max_sweep_runs) {
    throw InputError(place,
                     fmt::format("{} runs are over the limit of {}", grid.size(), max_sweep_runs));
  }
}

}  // namespace voxstep
