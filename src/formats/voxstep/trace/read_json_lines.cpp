#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/json/keys.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/text/numbers.hpp"
#include "voxstep/trace/cells.hpp"
#include "voxstep/trace/read_trace.hpp"
#include "voxstep/trace/trace.hpp"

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
    Keys::read(node, [&](Keys& keys) {
      constexpr std::array axes{"x", "y", "z"};
      for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        keys.optional(axes[axis],
                      {[&](const Node& part) { take_value(part, *parts[axis], trace); }});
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
    take_value(node, *parts.front(), trace);
  } else {
    take_vector(node, parts, trace);
  }
}

void take_object(const Node& row, std::size_t line, Trace& trace) {
  trace.add_row(line);
  row.each_member([&](const std::string& key, const Node& node) { take_member(key, node, trace); });
}

std::string quote_non_finite(std::string_view json) {
  std::string quoted;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < json.size();) {
    if (json[at] == '"') {
      at = string_end(json, at);
    } else if (std::string_view("NnIi").find(json[at]) == std::string_view::npos) {
      ++at;
    } else {
      const std::size_t start =
          at > copied && (json[at - 1] == '-' || json[at - 1] == '+') ? at - 1 : at;
      at = std::min(json.find_first_of(" \t\n,:]}\"", at), json.size());
      const std::string_view word = json.substr(start, at - start);
      if (!std::isfinite(parse_number(word).value_or(0))) {
        quoted.append(json.substr(copied, start - copied)).append("\"").append(word).append("\"");
        copied = at;
      }
    }
  }
  return quoted.append(json.substr(copied));
}

}  // namespace

std::string row_as_json(std::string_view line) {
  return quote_non_finite(line.substr(0, line.find_last_not_of(", \t") + 1));
}

void read_json_lines(Lines& lines, Trace& trace) {
  for (Line line; lines.next(line);) {
    line.text = row_as_json(line.text);
    const std::string_view text = without_blanks(line.text);
    if (!text.empty() && !text.starts_with('#') && !text.starts_with("//")) {
      const Source source = lines.source_of(line);
      read_value(parse_json(source),
                 [&](const Node& row) { take_object(row, line.number, trace); });
    }
  }
}

void read_json_list(Lines& lines, Trace& trace) {
  Sources sources;
  const Source& source = sources.add_text(lines.name(), quote_non_finite(lines.rest()));
  read_value(parse_json(source), [&](const Node& rows) {
    rows.each_item([&](const Node& row) {
      const auto next_line = std::ranges::upper_bound(source.line_starts, row.value().place.offset);
      take_object(row, static_cast<std::size_t>(next_line - source.line_starts.begin()), trace);
    });
  });
}

}  // namespace voxstep::detail
