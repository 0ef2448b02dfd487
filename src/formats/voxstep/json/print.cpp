
#include "voxstep/json/print.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "voxstep/json/overrides.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

bool is_container(const JsonValue& value) {
  return value.kind == JsonValue::Kind::list || value.kind == JsonValue::Kind::object;
}

std::string key_before(const JsonValue& container, std::size_t index) {
  return container.kind == JsonValue::Kind::object ? json_line(container.keys[index]) + ": " : "";
}

std::string json_lines(const JsonValue& value, std::size_t indent, std::size_t taken,
                       std::size_t width) {
  std::string line = json_line(value);
  if (!is_container(value) || value.items.empty() || (indent > 0 && taken + line.size() < width)) {
    return line;
  }
  std::string text(1, line.front());
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    const std::string start = std::string(indent + 2, ' ') + key_before(value, index);
    text += (index > 0 ? ",\n" : "\n") + start +
            json_lines(value.items[index], indent + 2, start.size(), width);
  }
  return text + "\n" + std::string(indent, ' ') + line.back();
}

bool is_bare_word(const JsonValue& value) {
  const std::string& text = value.text;
  return value.kind == JsonValue::Kind::text && !text.empty() && printable(text) == text &&
         text.find_first_of(" ,\"[{") == std::string::npos &&
         parse_argument(text, {}).kind == value.kind;
}

}  // namespace

std::string json_document(const JsonValue& value, std::size_t width) {
  return json_lines(value, 0, 0, width) + "\n";
}

std::string tidy_json(std::string json, std::size_t width) {
  Sources sources;
  return json_document(parse_json(sources.add_text("", std::move(json))), width);
}

std::string json_line(const JsonValue& value) {
  if (value.kind == JsonValue::Kind::text) {
    return nlohmann::json(value.text)
        .dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
  if (!is_container(value)) {
    return describe_kind(value);
  }
  std::string inside;
  for (std::size_t index = 0; index < value.items.size(); ++index) {
    inside += (index > 0 ? ", " : "") + key_before(value, index) + json_line(value.items[index]);
  }
  if (value.kind == JsonValue::Kind::list) {
    return "[" + inside + "]";
  }
  return inside.empty() ? "{}" : "{ " + inside + " }";
}

std::string argument_text(const JsonValue& value) {
  const auto is_plain = [](const JsonValue& item) {
    return item.kind == JsonValue::Kind::number || is_bare_word(item);
  };
  if (value.kind != JsonValue::Kind::list || value.items.size() < 2 ||
      !std::ranges::all_of(value.items, is_plain)) {
    return is_bare_word(value) ? value.text : json_line(value);
  }
  std::string text;
  for (const JsonValue& item : value.items) {
    text += (text.empty() ? "" : ",") + argument_text(item);
  }
  return text;
}

}  // namespace voxstep
