#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/trace/lines.hpp"
#include "voxstep/trace/read_trace.hpp"
#include "voxstep/trace/selection.hpp"

namespace voxstep::detail {
namespace {

std::shared_ptr<const Trace> open_trace(const Node& name, double tick_rate) {
  Lines lines(path_named(name.text(), name.value().place), name.value().place);
  const auto trace = std::make_shared<Trace>(read_trace(lines));
  trace->number_rows(tick_rate);
  return trace;
}

bool has_value_within(const Trace& trace, const Column& column, const TickWindow& window) {
  return trace.has_value(column, window.first, window.last);
}

}  // namespace

void trace_keys(Keys& keys, TraceExpectation& rule, const ScenarioContext& run) {
  rule.window = all_ticks;
  window_keys(keys, rule.window, run);
  rule.tolerances = Tolerances(std::max(default_tolerance, placing_error(run)));
  const Form tolerances{
      [&](const Node& node) {
        rule.tolerances = read_tolerances(node, rule.tolerances, placing_error(run));
      },
      [] {
        return any_of({number_in(limits::amount), map_of(number_in(limits::amount))});
      }};
  keys.optional("tolerance", tolerances, "For all columns, or by column with a `default`.");
  keys.required("trace",
                form::text([&](const Node& name) { rule.trace = open_trace(name, run.tick_rate); }),
                "The path of a CSV or JSON Lines trace that the run must follow.");
  const auto choose_columns = [&](const Node& node) {
    rule.columns = read_columns(node);
    for (const Column* column : rule.columns) {
      if (rule.trace && !has_value_within(*rule.trace, *column, rule.window)) {
        node.fail(fmt::format("the trace has no value for {} on these ticks", column->field.name));
      }
    }
  };
  keys.optional("columns", {choose_columns, [] { return one_or_more(typed("string")); }},
                "The columns to compare; all of the trace's by default.");
  rule.has_chosen_columns = keys.has("columns");
  if (rule.trace && !rule.has_chosen_columns) {
    rule.columns = rule.trace->recorded_columns();
  }
  std::erase(rule.columns, &column_named("tick"));
  const auto is_checked = [&](const Column* column) {
    return has_value_within(*rule.trace, *column, rule.window);
  };
  if (keys.no_errors_yet() && std::ranges::none_of(rule.columns, is_checked)) {
    const std::vector<std::string>& unknown = rule.trace->ignored();
    keys.complain(
        "the trace has no value to compare on these ticks, so this cannot fail" +
            (unknown.empty() ? ""
                             : printable(fmt::format("; these columns are not recognised: {}",
                                                     fmt::join(unknown, ", ")))),
        "name its columns as the trajectory does: x, y, z, vx, ...");
  }
}

}  // namespace voxstep::detail
