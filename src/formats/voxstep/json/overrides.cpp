#include "voxstep/json/overrides.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

using Kind = JsonValue::Kind;

void move_to(JsonValue& value, const Place& place) {
  value.place = place;
  if (auto* children = std::get_if<JsonValue::Children>(&value.content)) {
    for (JsonValue& child : *children) {
      move_to(child, place);
    }
  }
}

JsonValue parse_quoted(std::string_view text, const Place& place) {
  Sources sources;
  try {
    JsonValue value = parse_json(sources.add_text("", std::string(text)));
    move_to(value, place);
    return value;
  } catch (const InputError& error) {
    throw InputError(place, error.diagnostics()[0].message, error.diagnostics()[0].help);
  }
}

/// As in `[wip]/level.json`, where more follows the brackets than JSON allows.
bool starts_with_name_in_brackets(std::string_view text) {
  const std::size_t close = text.find_first_of("[]{\"", 1);
  if (!text.starts_with('[') || close == std::string_view::npos || text[close] != ']') {
    return false;
  }
  const std::string_view rest = text.substr(close + 1);
  return rest.find_first_not_of(" \t\r\n,]") == 0 && !rest.starts_with("//") &&
         !rest.starts_with("/*");
}

bool starts_as_json(std::string_view text) {
  return trimmed(text).find_first_of("[{\"") == 0 && !starts_with_name_in_brackets(trimmed(text));
}

/// Where the first item of a list ends. A comma within JSON's quotes or brackets does not end it.
std::size_t item_end(std::string_view text) {
  if (!starts_as_json(text)) {
    return std::min(text.find(','), text.size());
  }
  std::size_t at = 0;
  for (int depth = 0; at < text.size() && (text[at] != ',' || depth > 0);) {
    depth += static_cast<int>(text[at] == '[' || text[at] == '{') -
             static_cast<int>(text[at] == ']' || text[at] == '}');
    at = text[at] == '"' ? string_end(text, at) : at + 1;
  }
  return at;
}

JsonValue& child_of(JsonValue& parent, const std::string& key, const Place& place) {
  if (parent.kind == Kind::object) {
    JsonValue* member = find_member(parent, key);
    return member != nullptr ? *member
                             : add_member(parent, json_text(key, place), {Kind::object, place});
  }
  if (parent.kind != Kind::list) {
    throw InputError(place,
                     fmt::format("there is no {} in {}", in_quotes(key), describe_kind(parent)));
  }
  const std::size_t index = parse_count(key).value_or(parent.size());
  if (index >= parent.size()) {
    throw InputError(
        place, fmt::format("there is no item {} in {}", in_quotes(key), describe_kind(parent)),
        "items are numbered from 0");
  }
  return parent.item(index);
}

bool is_bare_word(const JsonValue& value) {
  const std::string& text = value.text();
  return value.kind == JsonValue::Kind::text && !text.empty() && is_free_of_controls(text) &&
         text.find_first_of(" ,\"[{") == std::string::npos &&
         parse_argument(text, {}).kind == value.kind;
}

}  // namespace

std::vector<std::string_view> split_argument(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view item = text.substr(start, item_end(text.substr(start)));
    items.push_back(trimmed(item));
    start += item.size() + 1;
  }
  // JSON may have a trailing comma here, as it may in a file.
  if (items.size() > 1 && items.back().empty() && starts_as_json(items.front())) {
    items.pop_back();
  }
  return items;
}

JsonValue parse_argument(std::string_view text, const Place& place) {
  if (item_end(text) < text.size()) {
    JsonValue list{Kind::list, place};
    for (const std::string_view item : split_argument(text)) {
      list.children_to_change().push_back(parse_argument(item, place));
    }
    return list;
  }
  if (starts_as_json(text)) {
    return parse_quoted(text, place);
  }
  if (same_name(text, "true") || same_name(text, "false") || same_name(text, "null")) {
    return parse_quoted(lower_case(text), place);
  }
  const auto number = parse_number(text);
  return number && std::isfinite(*number)
             ? JsonValue{Kind::number, place, *number, std::string(text)}
             : json_text(text, place);
}

std::vector<std::string> parse_path(std::string text, const Place& place) {
  std::erase(text, ']');  // inputs[0].ticks is inputs.0.ticks
  std::vector<std::string> path;
  for (const std::string_view key : split_at(text, ".[")) {
    path.emplace_back(trimmed(key));
  }
  if (std::ranges::count(path, "") > 0 || path.size() > max_json_depth) {
    throw InputError(place, "expected PATH=VALUE, with dots between the keys of the path",
                     "for example, physics.gravity=20");
  }
  return path;
}

Override parse_override(const std::string& assignment, Sources& sources) {
  const Place place{&sources.add_argument("--set " + assignment), 0};
  const std::size_t equals = assignment.find('=');
  if (equals == std::string::npos) {
    throw InputError(place, "expected PATH=VALUE", "for example, --set physics.gravity=20");
  }
  const std::string_view value = trimmed(std::string_view(assignment).substr(equals + 1));
  return {parse_path(assignment.substr(0, equals), place), parse_argument(value, place)};
}

JsonValue& apply_override(const Override& change, JsonValue& root) {
  JsonValue* parent = &root;
  for (std::size_t depth = 0; depth + 1 < change.path.size(); ++depth) {
    const std::string& key = change.path[depth];
    const bool absent = parent->kind == Kind::object && find_member(*parent, key) == nullptr;
    if (absent && parse_count(change.path[depth + 1])) {
      throw InputError(change.value.place,
                       fmt::format("there is no list {} to change an item of", in_quotes(key)),
                       "set the whole list, with commas between its items");
    }
    parent = &child_of(*parent, key, change.value.place);
  }
  child_of(*parent, change.path.back(), change.value.place) = change.value;
  return *parent;
}

std::string argument_text(const JsonValue& value) {
  const auto is_plain = [](const JsonValue& item) {
    return item.kind == JsonValue::Kind::number || is_bare_word(item);
  };
  if (value.kind != JsonValue::Kind::list || value.size() < 2 ||
      !std::ranges::all_of(value.children(), is_plain)) {
    return is_bare_word(value) ? value.text() : spaced_line(plain_json(value));
  }
  std::string text;
  for (const JsonValue& item : value.children()) {
    text += (text.empty() ? "" : ",") + argument_text(item);
  }
  return text;
}

}  // namespace voxstep
