#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/engine/protocol.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// Python and C print these for numbers that JSON has no way to write.
void replace_non_numbers(std::string& line) {
  for (const std::string_view word :
       {"-Infinity", "Infinity", "-NaN", "NaN", "-nan", "nan", "-inf", "inf"}) {
    for (std::size_t at = line.find(word); at != std::string::npos; at = line.find(word, at)) {
      line.replace(at, word.size(), "null");
    }
  }
}

std::vector<Vec3> read_positions(const nlohmann::json& list, Ticks ticks) {
  std::vector<Vec3> positions;
  for (const nlohmann::json& point : list) {
    const auto is_coordinate = [](const nlohmann::json& value) {
      return value.is_number() || value.is_null();
    };
    if (!point.is_array() || point.size() != 3 ||
        !std::all_of(point.begin(), point.end(), is_coordinate)) {
      throw BadAnswer(fmt::format("gave {} for tick {}, which is not [x, y, z]",
                                  in_quotes(point.dump()), positions.size() + 1));
    }
    const auto coordinate = [&](std::size_t axis) {
      return point[axis].is_null() ? std::numeric_limits<double>::quiet_NaN()
                                   : point[axis].get<double>();
    };
    positions.emplace_back(coordinate(0), coordinate(1), coordinate(2));
  }
  if (std::ssize(positions) != ticks) {
    throw BadAnswer(fmt::format("gave {} for {}", counted(std::ssize(positions), "position"),
                                counted(ticks, "input")));
  }
  return positions;
}

std::vector<Ticks> read_teleports(const nlohmann::json& list, Ticks ticks) {
  // Lua's encoders write an empty list as {}, and Go's as null.
  if (!list.is_array() && !list.empty()) {
    throw BadAnswer(fmt::format("gave {} as its teleports, which is not a list of ticks",
                                in_quotes(list.dump())));
  }
  std::vector<Ticks> teleports;
  for (const nlohmann::json& item : list) {
    const double tick = item.is_number() ? item.get<double>() : 0;
    if (tick < 1 || tick > static_cast<double>(ticks) || tick != std::floor(tick)) {
      throw BadAnswer(fmt::format("gave {} among its teleports, which is not a tick from 1 to {}",
                                  in_quotes(item.dump()), ticks));
    }
    teleports.push_back(static_cast<Ticks>(tick));
  }
  std::ranges::sort(teleports);
  return teleports;
}

}  // namespace

bool is_meant_as_answer(std::string_view line) {
  constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
  line.remove_prefix(line.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
  // A broken answer, such as Python's repr of one, is named at once and not waited out.
  const auto has = [&](std::string_view key) { return line.find(key) != std::string_view::npos; };
  return (line.starts_with('{') &&
          (has("positions\"") || has("positions'") || has("positions:"))) ||
         (line.find_first_of("{[") == 0 && nlohmann::json::accept(line));
}

Answer parse_answer(std::string line, Ticks ticks) {
  const std::string shown = in_quotes(line);
  replace_non_numbers(line);
  const auto within_depth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    return static_cast<std::size_t>(depth) <= max_json_depth
               ? true
               : throw BadAnswer("answered with JSON that is nested too deeply");
  };
  const bool may_be_deep =
      std::ranges::count(line, '[') + std::ranges::count(line, '{') > ticks + 100;
  auto answer = nlohmann::json::parse(
      line, may_be_deep ? within_depth : nlohmann::json::parser_callback_t(), false);
  if (!answer.is_object() || !answer["positions"].is_array()) {
    throw BadAnswer(fmt::format(R"(answered {}, which is not {{"positions": [...]}})", shown));
  }
  return {read_positions(answer["positions"], ticks), read_teleports(answer["teleports"], ticks)};
}

}  // namespace voxstep
