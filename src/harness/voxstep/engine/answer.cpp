#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/protocol.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

using AnswerJson = nlohmann::json;

/// Python and C print these for numbers that JSON has no way to write.
std::string without_non_numbers(std::string line) {
  for (const std::string_view word :
       {"-Infinity", "Infinity", "-NaN", "NaN", "-nan", "nan", "-inf", "inf"}) {
    for (std::size_t at = line.find(word); at != std::string::npos; at = line.find(word, at)) {
      line.replace(at, word.size(), "null");
    }
  }
  return line;
}

std::optional<double> as_number(const AnswerJson& value) {
  if (value.is_null()) {
    return std::numeric_limits<double>::quiet_NaN();
  }
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

/// Languages without booleans write 0 and 1.
std::optional<bool> as_flag(const AnswerJson& value) {
  if (value.is_boolean()) {
    return value.get<bool>();
  }
  const double number = value.is_number() ? value.get<double>() : -1;
  return number == 0 || number == 1 ? std::optional(number == 1) : std::nullopt;
}

std::optional<int> as_whole(const AnswerJson& value) {
  const double number = value.is_number() ? value.get<double>() : 0.5;
  return number == std::floor(number) && std::abs(number) <= max_cell_coordinate
             ? std::optional(static_cast<int>(number))
             : std::nullopt;
}

template <class Number>
std::optional<std::array<Number, 3>> as_triple(const AnswerJson& value,
                                               std::optional<Number> (*read)(const AnswerJson&)) {
  if (!value.is_array() || value.size() != 3) {
    return std::nullopt;
  }
  const std::array parts{read(value[0]), read(value[1]), read(value[2])};
  return parts[0] && parts[1] && parts[2]
             ? std::optional(std::array{*parts[0], *parts[1], *parts[2]})
             : std::nullopt;
}

std::optional<harness::Point> as_point(const AnswerJson& value) {
  return as_triple(value, as_number);
}

const AnswerJson& member_of(const AnswerJson& object, const char* key) {
  static const AnswerJson absent;
  const auto found = object.find(key);
  return found != object.end() ? *found : absent;
}

std::optional<std::optional<harness::Hit>> as_hit(const AnswerJson& value) {
  if (value.is_null()) {
    return std::optional<harness::Hit>();
  }
  const auto cell = as_triple(member_of(value, "cell"), as_whole);
  const auto normal = as_triple(member_of(value, "normal"), as_whole);
  return cell && normal ? std::optional(std::optional(harness::Hit{*cell, *normal})) : std::nullopt;
}

/// A list in an answer that has an item for each of something in the request.
struct ListSpec {
  std::string_view item;  ///< What one is called.
  std::string_view form;  ///< What one must look like.
  std::string_view each = "tick";
  std::string_view asked = "input";
};

/// Lua's encoders write an empty list as {}, and Go's as null.
void require_list(const AnswerJson& list, std::string_view what, std::string_view of) {
  if (!list.is_array() && !list.empty()) {
    throw BadAnswer(fmt::format("gave {} as its {}, which is not a list of {}",
                                in_quotes(list.dump()), what, of));
  }
}

/// Calls keep(index, value) for each item, as `read` takes it.
template <class Read, class Keep>
void read_each(const AnswerJson& list, std::size_t count, const ListSpec& spec, Read read,
               Keep keep) {
  require_list(list, fmt::format("{}s", spec.item), spec.form);
  for (std::size_t index = 0; index < list.size(); ++index) {
    const auto value = read(list[index]);
    if (!value) {
      throw BadAnswer(fmt::format("gave {} for {} {}, which is not {}",
                                  in_quotes(list[index].dump()), spec.each, index + 1, spec.form));
    }
    if (index < count) {
      keep(index, *value);
    }
  }
  if (list.size() != count) {
    throw BadAnswer(fmt::format("gave {} for {}", counted(std::ssize(list), spec.item),
                                counted(static_cast<std::int64_t>(count), spec.asked)));
  }
}

class AnswerReader {
 public:
  AnswerReader(const AnswerJson& json, const AnswerShape& shape) : json_(json), shape_(shape) {
    answer_.ticks.resize(shape.ticks);
  }

  Answer read() {
    using harness::State;
    read_ticks(member_of(json_, "positions"), {"position", "[x, y, z]"}, as_point,
               &State::position);
    if (const AnswerJson& list = member_of(json_, "velocities"); !list.empty()) {
      read_ticks(list, {"velocity value", "a velocity, [x, y, z]"}, as_point, &State::velocity);
    }
    if (const AnswerJson& list = member_of(json_, "on_ground"); !list.empty()) {
      read_ticks(list, {"on_ground flag", "true or false"}, as_flag, &State::on_ground);
    }
    read_teleports(member_of(json_, "teleports"));
    if (shape_.ticks > 0) {
      read_supported();
    }
    if (shape_.rays > 0) {
      read_each(promised("hits", Ability::rays), shape_.rays,
                {"hit", R"(null or {"cell": [x, y, z], "normal": [x, y, z]})", "ray", "ray"},
                as_hit, [&](std::size_t, const auto& hit) { answer_.hits.push_back(hit); });
    }
    if (shape_.boxes > 0) {
      read_kept(promised("kept", Ability::culling));
    }
    return std::move(answer_);
  }

 private:
  template <class Read, class Field>
  void read_ticks(const AnswerJson& list, const ListSpec& spec, Read read_one,
                  Field harness::State::*field) {
    read_each(list, shape_.ticks, spec, read_one,
              [&](std::size_t index, const auto& value) { answer_.ticks[index].*field = value; });
  }

  const AnswerJson& promised(const char* key, Ability ability) const {
    if (!json_.contains(key)) {
      throw BadAnswer(
          fmt::format(R"(gave no "{}", which --supports {} promises)", key, name_of(ability)));
    }
    return json_[key];
  }

  void read_supported() {
    if (shape_.abilities.has(Ability::health)) {
      read_ticks(promised("health", Ability::health), {"health value", "a number"}, as_number,
                 &harness::State::health);
    }
    if (shape_.abilities.has(Ability::eyes)) {
      read_ticks(promised("eyes", Ability::eyes), {"eye", "an eye, [x, y, z]"}, as_point,
                 &harness::State::eye);
    }
    if (shape_.abilities.has(Ability::edits)) {
      read_edits(member_of(json_, "edits"));
    }
  }

  harness::State& state_at(const AnswerJson& tick, std::string_view among) {
    const int number = as_whole(tick).value_or(0);
    if (number < 1 || number > std::ssize(answer_.ticks)) {
      throw BadAnswer(fmt::format("gave {} among its {}, which is not a tick from 1 to {}",
                                  in_quotes(tick.dump()), among, shape_.ticks));
    }
    return answer_.ticks[static_cast<std::size_t>(number) - 1];
  }

  void read_teleports(const AnswerJson& list) {
    require_list(list, "teleports", "ticks");
    for (const AnswerJson& tick : list) {
      state_at(tick, "teleports").teleported = true;
    }
  }

  void read_edits(const AnswerJson& list) {
    require_list(list, "edits", "objects");
    for (const AnswerJson& edit : list) {
      const auto cell = as_triple(member_of(edit, "cell"), as_whole);
      const auto solid = as_flag(member_of(edit, "solid"));
      if (!cell || !solid) {
        throw BadAnswer(fmt::format(
            R"(gave {} among its edits, which is not {{"tick": n, "cell": [x, y, z], "solid": true}})",
            in_quotes(edit.dump())));
      }
      state_at(member_of(edit, "tick"), "edits").edits.push_back({*cell, *solid});
    }
  }

  void read_kept(const AnswerJson& views) {
    if (!views.is_array() || views.size() != 1 || !views[0].is_array()) {
      throw BadAnswer(fmt::format(R"(gave {} as "kept" for 1 view, which is not [[true, ...]])",
                                  in_quotes(views.dump())));
    }
    read_each(views[0], shape_.boxes, {"flag", "true or false", "box", "bounding volume"}, as_flag,
              [&](std::size_t, bool is_kept) { answer_.kept.push_back(is_kept); });
  }

  const AnswerJson& json_;
  const AnswerShape& shape_;
  Answer answer_;
};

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

Answer parse_answer(const std::string& line, const AnswerShape& shape) {
  const auto within_depth = [&](int depth, AnswerJson::parse_event_t, const AnswerJson&) {
    return static_cast<std::size_t>(depth) <= max_json_depth
               ? true
               : throw BadAnswer("answered with JSON that is nested too deeply");
  };
  const auto opens = [](char letter) { return letter == '[' || letter == '{'; };
  const bool may_be_deep = std::cmp_greater(std::ranges::count_if(line, opens), shape.ticks + 100);
  const auto parse = [&](const std::string& text) {
    return AnswerJson::parse(text, may_be_deep ? within_depth : AnswerJson::parser_callback_t(),
                             false);
  };
  AnswerJson json = parse(line);
  if (json.is_discarded()) {
    json = parse(without_non_numbers(line));
  }
  if (!json.is_object() || (shape.ticks > 0 && !member_of(json, "positions").is_array())) {
    throw BadAnswer(
        fmt::format(R"(answered {}, which is not {{"positions": [...]}})", in_quotes(line)));
  }
  return AnswerReader(json, shape).read();
}

}  // namespace voxstep
