
#include <algorithm>
#include <cstddef>
#include <memory>

#include <fmt/format.h>

#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/trace/comparison.hpp"
#include "voxstep/trace/lines.hpp"
#include "voxstep/trace/read_trace.hpp"
#include "voxstep/trace/selection.hpp"
#include "voxstep/trace/trace.hpp"

namespace voxstep::detail {
namespace {

std::shared_ptr<const Trace> open_trace(const Node& name, double tick_rate) {
  Lines lines(path_named(name.text(), name.value().place), name.value().place);
  const auto trace = std::make_shared<Trace>(read_trace(lines));
  trace->number_rows(tick_rate);
  return trace;
}

bool has_value_within(const Trace& trace, const Column& column, const TickWindow& window) {
  for (std::size_t row = 0; row < trace.size(); ++row) {
    if (contains(window, trace.ticks()[row]) && trace.at(row, column)) {
      return true;
    }
  }
  return false;
}

}  // namespace

TraceExpectation read_trace_expectation(Fields& fields, const RunOutline& run) {
  TraceExpectation rule{.window = read_window(fields, run).value_or(all_ticks),
                        .tolerances = Tolerances(std::max(default_tolerance, placing_error(run)))};
  fields.optional("tolerance", [&](const Node& node) {
    rule.tolerances = read_tolerances(node, rule.tolerances, placing_error(run));
  });
  const bool opened = fields.required(
      "trace", [&](const Node& name) { rule.trace = open_trace(name, run.tick_rate); });
  fields.optional("columns", [&](const Node& node) {
    rule.columns = read_columns(node);
    for (const Column* column : rule.columns) {
      if (opened && !has_value_within(*rule.trace, *column, rule.window)) {
        node.fail(fmt::format("the trace has no value for {} on these ticks", column->field.name));
      }
    }
  });
  if (opened && !fields.has("columns")) {
    rule.columns = rule.trace->recorded_columns();
  }
  std::erase(rule.columns, &column_named("tick"));
  const auto is_checked = [&](const Column* column) {
    return has_value_within(*rule.trace, *column, rule.window);
  };
  if (opened && fields.no_errors_yet() && std::ranges::none_of(rule.columns, is_checked)) {
    fields.complain("the trace has no value to compare on these ticks, so this cannot fail",
                    "name its columns as the trajectory does: x, y, z, vx, ...");
  }
  return rule;
}

}  // namespace voxstep::detail
