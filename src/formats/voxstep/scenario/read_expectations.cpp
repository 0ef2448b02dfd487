#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::detail {
namespace {

/// One moment is the first tick at or after it; a range is the ticks within it.
TickWindow to_window(const Node& node, const Interval& ticks, const RunOutline& run) {
  const Ticks first = whole_ticks(ticks.min);
  Ticks last = first;
  if (ticks.max == any_number.max) {
    last = std::max(first, run.last_tick);
  } else if (ticks.max != ticks.min) {
    last = ticks_within(ticks.max);
  }
  if (std::max(first, last) > run.last_tick) {
    node.fail(
        fmt::format("tick {} is past the last tick, {}", std::max(first, last), run.last_tick),
        "lengthen the inputs, or expect it earlier");
  }
  if (first > last) {
    node.fail("no tick falls in this range");
  }
  return {first, last};
}

double read_tolerance(Fields& fields, const RunOutline& run) {
  double tolerance = default_tolerance;
  fields.number("tolerance", limits::amount, tolerance);
  return std::max(tolerance, placing_error(run));
}

Wanted read_verdict(const Node& node) {
  constexpr std::string_view culled = "culled";
  std::vector<std::string_view> words(words_of<Verdict>.begin(), words_of<Verdict>.end());
  words.push_back(culled);
  const std::string_view word = words[node.one_of(words, "verdict")];
  if (word == culled) {
    return {Wanted::Names{std::string(name_of(Verdict::too_far)),
                          std::string(name_of(Verdict::outside_frustum))}};
  }
  return {Wanted::Names{std::string(word)}};
}

/// Reads a check written as two keys: a place, and what should be true of it.
template <class Subject>
void read_check_at(Fields& fields, std::string_view place_key, std::string_view value_key,
                   const std::function<Wanted(const Node&)>& read_value,
                   std::vector<StateCheck>& checks) {
  Cell place(0);
  fields.optional(place_key, [&](const Node& node) { place = node.integer_vector(limits::cell); });
  fields.optional(value_key, [&](const Node& node) {
    checks.push_back({Subject{place}, read_value(node)});
  });
  if (fields.has(place_key) != fields.has(value_key)) {
    fields.complain(fmt::format(R"("{}" and "{}" go together)", place_key, value_key));
  }
}

StateExpectation read_state(Fields& fields, const RunOutline& run) {
  std::optional<When> when;
  fields.optional("when", [&](const Node& node) { when = node.choice<When>("value"); });
  // At the end, `tick` and `time` are columns like any other; otherwise they say when.
  const bool at_end = when == When::end;
  const TickWindow usual{when && !at_end ? 0 : run.last_tick, run.last_tick};
  const std::optional<TickWindow> given = at_end ? std::nullopt : read_window(fields, run);
  StateExpectation state{
      given.value_or(usual), when == When::eventually, {}, at_end || (!when && !given)};

  const double tolerance = read_tolerance(fields, run);
  for (const Column& column : columns()) {
    if (at_end || (column.field.name != "tick" && column.field.name != "time")) {
      fields.optional(column.field.name, [&](const Node& node) {
        state.checks.push_back({&column, read_wanted(node, column.field, run.types, tolerance)});
      });
    }
  }
  const auto read_block = [&](const Node& node) {
    return Wanted{Wanted::Names{run.types[read_block_name(node, run.types)].name}};
  };
  read_check_at<BlockIn>(fields, "cell", "block", read_block, state.checks);
  read_check_at<VerdictOn>(fields, "chunk", "verdict", read_verdict, state.checks);
  return state;
}

EventPattern any_event_named(const Node& node, const RunOutline& run) {
  const std::size_t type = node.one_of(event_specs(), &EventSpec::name, "event");
  return {static_cast<EventType>(type), {0, run.last_tick}, {}};
}

EventPattern read_pattern(Fields& fields, const RunOutline& run) {
  EventPattern pattern;
  if (!fields.required("event", [&](const Node& node) { pattern = any_event_named(node, run); })) {
    fields.allow_other_keys();  // Which are right depends on the event.
    return pattern;
  }
  pattern.window = read_window(fields, run).value_or(pattern.window);
  const double tolerance = read_tolerance(fields, run);
  std::vector<FieldSpec> specs = spec_of(pattern.type).fields;
  specs.push_back({"position", DatumKind::vector});
  for (const FieldSpec& spec : specs) {
    fields.optional(spec.name, [&](const Node& node) {
      pattern.fields.push_back({spec.name, read_wanted(node, spec, run.types, tolerance)});
    });
  }
  return pattern;
}

CountExpectation read_count(Fields& fields, const RunOutline& run) {
  CountExpectation expectation{read_pattern(fields, run)};
  fields.optional("count", [&](const Node& node) {
    expectation.count = read_interval(node, {0, limits::expected_count.max}, true);
    if (expectation.count.min <= 0 && expectation.count.max == any_number.max) {
      node.fail("this allows any count, so it cannot fail");
    }
  });
  return expectation;
}

OrderExpectation read_order(const Node& node, const RunOutline& run) {
  OrderExpectation order;
  node.each_word([&](const Node& item) {
    if (item.is(JsonValue::Kind::text)) {
      order.patterns.push_back(any_event_named(item, run));
    } else {
      item.fields([&](Fields& fields) { order.patterns.push_back(read_pattern(fields, run)); });
    }
  });
  if (node.is(JsonValue::Kind::list) && node.value().items.empty()) {
    node.fail("this list is empty, so it cannot fail");
  }
  return order;
}

}  // namespace

std::optional<TickWindow> read_window(Fields& fields, const RunOutline& run) {
  std::optional<TickWindow> window;
  fields.optional("tick", [&](const Node& node) {
    window = to_window(node, read_interval(node, limits::ticks, true), run);
  });
  fields.optional("time", [&](const Node& node) {
    const Interval seconds = read_interval(node, limits::amount);
    window = to_window(node, {seconds.min * run.tick_rate, seconds.max * run.tick_rate}, run);
  });
  if (fields.has("tick") && fields.has("time")) {
    fields.complain(R"(give either "tick" or "time")");
  }
  return window;
}

Expectation read_expectation(const Node& node, const RunOutline& run) {
  Expectation expectation{node.value().place, {}, {}};
  const bool sound = node.fields([&](Fields& fields) {
    fields.text("name", expectation.name);
    if (fields.has("event")) {
      expectation.rule = read_count(fields, run);
      fields.redirect("events", "give it an entry of its own");
      return;
    }
    if (fields.has("invariants")) {
      expectation.rule = read_invariant_expectation(fields, run);
      return;
    }
    if (fields.has("trace")) {
      expectation.rule = read_trace_expectation(fields, run);
      return;
    }
    fields.optional("events", [&](const Node& list) { expectation.rule = read_order(list, run); });
    if (!fields.has("events")) {
      // Absent, but worth suggesting for a misspelt key.
      fields.optional("event", {});
      fields.optional("trace", {});
      fields.optional("invariants", {});
      expectation.rule = read_state(fields, run);
    }
  });
  const auto* state = std::get_if<StateExpectation>(&expectation.rule);
  if (sound && state != nullptr && state->checks.empty()) {
    node.fail("this expectation checks nothing", R"(name a column, as in "y": 0, or an "event")");
  }
  return expectation;
}

}  // namespace voxstep::detail
