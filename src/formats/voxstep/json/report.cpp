
#include "voxstep/json/report.hpp"

#include <variant>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"

namespace voxstep {
namespace {

std::string lines_of(const ReportJson& value, int depth, const std::string& indent = "") {
  const bool lists_objects = value.is_array() && !value.empty() && value.front().is_object();
  if (depth == 0 || !(value.is_object() || lists_objects) || value.empty()) {
    return one_line(value);
  }
  std::string text;
  for (const auto& member : value.items()) {
    text += fmt::format("{}\n{}  {}{}", text.empty() ? "" : ",", indent,
                        lists_objects ? "" : one_line(member.key()) + ": ",
                        lines_of(member.value(), depth - 1, indent + "  "));
  }
  return (lists_objects ? "[" : "{") + text + "\n" + indent + (lists_objects ? "]" : "}");
}

}  // namespace

ReportJson json_of(const Datum& datum) {
  const Overloaded convert{
      [](std::monostate) { return ReportJson(); },
      [](double number) { return ReportJson(number + 0.0); },
      [](const Cell& v) {
        return ReportJson::array({v.x, v.y, v.z});
      },
      [](const Vec3& v) {
        return ReportJson::array({v.x + 0.0, v.y + 0.0, v.z + 0.0});
      },
      [](auto plain) { return ReportJson(plain); },
  };
  return std::visit(convert, datum);
}

ReportJson json_of(const Box& box) {
  return ReportJson::array({box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z});
}

ReportJson json_of(const Diagnostic& diagnostic) {
  const Location& location = diagnostic.location;
  return {{"file", location.file},
          {"line", location.line},
          {"column", location.column},
          {"message", diagnostic.message},
          {"help", diagnostic.help}};
}

std::string one_line(const ReportJson& json) {
  return json.dump(-1, ' ', false, ReportJson::error_handler_t::replace);
}

std::string document(const ReportJson& members, int depth) {
  ReportJson versioned{{"version", output_version}};
  versioned.update(members);
  return lines_of(versioned, depth) + "\n";
}

}  // namespace voxstep
