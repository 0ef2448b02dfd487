#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/trace/cells.hpp"
#include "voxstep/trace/headings.hpp"
#include "voxstep/trace/read_trace.hpp"

namespace voxstep::detail {
namespace {

void take_value(const Node& node, const Column& column, Trace& trace) {
  if (node.is(JsonValue::Kind::list) || node.is(JsonValue::Kind::object)) {
    node.fail_type("one value");
  }
  const std::string text =
      node.is(JsonValue::Kind::text) ? node.text() : describe_kind(node.value());
  try {
    if (const auto value = read_cell(without_blanks(text), column.field, NumberStyle(true))) {
      trace.set(column, *value);
    }
  } catch (const std::invalid_argument& error) {
    node.fail(error.what());
  }
}

/// `[x, y, z]` or `{"x": ...}`.
void take_vector(const Node& node, const std::vector<const Column*>& parts, Trace& trace) {
  if (node.is(JsonValue::Kind::object)) {
    node.fields([&](Fields& fields) {
      constexpr std::array axes{"x", "y", "z"};
      for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        fields.optional(axes[axis],
                        [&](const Node& part) { take_value(part, *parts[axis], trace); });
      }
    });
    return;
  }
  for (std::size_t axis = 0; axis < parts.size(); ++axis) {
    take_value(node.is(JsonValue::Kind::null) ? node : node.item(axis, 3, "[x, y, z]"),
               *parts[axis], trace);
  }
}

void take_member(const std::string& key, const Node& node, Trace& trace) {
  const Column* column = column_headed(key);
  const std::vector<const Column*> parts =
      column != nullptr ? parts_of(*column) : std::vector<const Column*>();
  if (parts.empty()) {
    trace.ignore(key);
  } else if (parts.size() == 1) {
    take_value(node, *column, trace);
  } else {
    take_vector(node, parts, trace);
  }
}

}  // namespace

void read_json_lines(Lines& lines, Trace& trace) {
  for (Line line; lines.next(line);) {
    // A list with an object on each line is near enough.
    line.text.erase(line.text.find_last_not_of(", \t") + 1);
    const std::string_view text = without_blanks(line.text);
    if (text.empty() || text == "[" || text == "]" || text.starts_with('#') ||
        text.starts_with("//")) {
      continue;
    }
    const Source source = lines.source_of(line);
    const JsonValue row = parse_json(source);
    trace.add_row(line.number);
    read_value(row, [&](const Node& object) {
      object.each_member(
          [&](const std::string& key, const Node& node) { take_member(key, node, trace); });
    });
  }
}

}  // namespace voxstep::detail
