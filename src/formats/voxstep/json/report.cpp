#include "voxstep/json/report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/escape.hpp"

namespace voxstep {
namespace {

/// The text of a value that is `level` deep and starts in `column`, if it is to take one line.
using LineRule =
    std::function<std::optional<std::string>(const Json& value, int level, std::size_t column)>;

/// nlohmann gives either one line or a line a number, and neither can be read at a glance.
std::string lines_of(const Json& value, const LineRule& as_one_line, int level = 0,
                     std::size_t column = 0) {
  if (auto line = as_one_line(value, level, column)) {
    return std::move(*line);
  }
  const std::string indent(2 * static_cast<std::size_t>(level), ' ');
  std::string text;
  for (const auto& member : value.items()) {
    const std::string start =
        indent + "  " + (value.is_array() ? "" : one_line(member.key()) + ": ");
    text += (text.empty() ? "\n" : ",\n") + start +
            lines_of(member.value(), as_one_line, level + 1, start.size());
  }
  return (value.is_array() ? "[" : "{") + text + "\n" + indent + (value.is_array() ? "]" : "}");
}

}  // namespace

Json json_of(const Datum& datum) {
  const Overloaded convert{
      [](std::monostate) { return Json(); },
      [](double number) { return Json(number + 0.0); },
      [](const Cell& v) {
        return Json::array({v.x, v.y, v.z});
      },
      [](const Vec3& v) {
        return Json::array({v.x + 0.0, v.y + 0.0, v.z + 0.0});
      },
      [](auto plain) { return Json(plain); },
  };
  return std::visit(convert, datum);
}

Json json_of(const Box& box) {
  return Json::array({box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z});
}

Json plain_json(const JsonValue& value) {
  if (value.kind == JsonValue::Kind::text) {
    return value.text();
  }
  if (value.kind != JsonValue::Kind::list && value.kind != JsonValue::Kind::object) {
    return Json::parse(describe_kind(value));
  }
  Json json = value.kind == JsonValue::Kind::list ? Json::array() : Json::object();
  for (std::size_t index = 0; index < value.size(); ++index) {
    (json.is_array() ? json[index] : json[value.key(index).text()]) = plain_json(value.item(index));
  }
  return json;
}

Json json_of(const Diagnostic& diagnostic) {
  const Location& location = diagnostic.location;
  return {{"file", location.file},
          {"line", location.line},
          {"column", location.column},
          {"message", diagnostic.message},
          {"help", diagnostic.help}};
}

std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string spaced_line(const Json& value) {
  if (value.is_number_float()) {
    return describe(value.get<double>());
  }
  if (!value.is_structured() || value.empty()) {
    return one_line(value);
  }
  std::vector<std::string> members;
  for (const auto& member : value.items()) {
    members.push_back((value.is_array() ? "" : one_line(member.key()) + ": ") +
                      spaced_line(member.value()));
  }
  return fmt::format(fmt::runtime(value.is_array() ? "[{}]" : "{{ {} }}"),
                     fmt::join(members, ", "));
}

std::string document(const Json& members, int depth) {
  Json versioned{{"version", output_version}};
  versioned.update(members);
  const auto as_one_line = [depth](const Json& value, int level, std::size_t /*column*/) {
    const bool opens =
        !value.empty() && (value.is_object() || (value.is_array() && value.front().is_object()));
    return opens && level < depth ? std::nullopt : std::optional(one_line(value));
  };
  return printable_json(lines_of(versioned, as_one_line)) + "\n";
}

std::string editable_document(const Json& json) {
  const auto as_one_line = [](const Json& value, int level, std::size_t column) {
    constexpr std::size_t width = 100;
    const std::string line = spaced_line(value);
    const bool opens =
        value.is_structured() && !value.empty() && (level == 0 || column + line.size() >= width);
    return opens ? std::nullopt : std::optional(line);
  };
  return printable_json(lines_of(json, as_one_line)) + "\n";
}

}  // namespace voxstep
