#include <fmt/format.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::detail {
namespace {

double tolerance_key(Keys& keys, const ScenarioContext& run) {
  double tolerance = default_tolerance;
  keys.optional("tolerance", form::number(tolerance, limits::amount),
                "How far measured values may be off.");
  return std::max(tolerance, placing_error(run));
}

Form verdict_form(ExpectedValue& wanted) {
  static constexpr std::string_view culled = "culled";
  std::vector<std::string_view> words(words_of<Verdict>.begin(), words_of<Verdict>.end());
  words.push_back(culled);
  const auto read = [&wanted, words](const Node& node) {
    const std::string word(words[node.one_of(words, "verdict")]);
    wanted.value = word != culled
                       ? ExpectedValue::Names{word}
                       : ExpectedValue::Names{std::string(name_of(Verdict::too_far)),
                                              std::string(name_of(Verdict::outside_frustum))};
  };
  return {read, [words] { return word_in(words); }};
}

/// Says whether the object has both keys, and complains if it has only one.
bool has_pair(const Keys& keys, std::string_view first, std::string_view second) {
  if (keys.has(first) != keys.has(second)) {
    keys.complain(fmt::format(R"("{}" and "{}" go together)", first, second));
  }
  return keys.has(first) && keys.has(second);
}

/// `with_clock` takes `tick` and `time` for columns.
void check_keys(Keys& keys, StateExpectation& state, const ScenarioContext& run, bool with_clock) {
  const double tolerance = tolerance_key(keys, run);
  for (const Column& column : columns()) {
    const std::string_view name = column.field.name;
    if (ExpectedValue wanted; with_clock || (name != "tick" && name != "time")) {
      keys.optional(name, expected_form(wanted, column.field, run.types, tolerance),
                    column.meaning);
      if (keys.has(name)) {
        state.checks.push_back({&column, wanted});
      }
    }
  }
  Cell place(0);
  ExpectedValue::Names blocks;
  const auto read_block = [&](const Node& node) {
    for (const BlockId block : read_matching_blocks(node, run.types)) {
      blocks.push_back(full_name(run.types[block]));
    }
  };
  keys.optional("cell", form::vector(place, limits::cell));
  keys.optional("block", {read_block, block_name_schema}, "What is in `cell`.");
  if (has_pair(keys, "cell", "block")) {
    state.checks.push_back({BlockIn{place}, {blocks}});
  }
  ExpectedValue verdict;
  keys.optional("chunk", form::vector(place, limits::cell));
  keys.optional("verdict", verdict_form(verdict), "What culling does with `chunk`.");
  if (has_pair(keys, "chunk", "verdict")) {
    state.checks.push_back({VerdictOn{place}, verdict});
  }
}

void state_keys(Keys& keys, StateExpectation& state, const ScenarioContext& run) {
  When when = When::always;
  const bool says_when = keys.optional("when", form::choice(when, "value")) && keys.has("when");
  state.eventually = when == When::eventually;
  state.is_at_end = when == When::end || !(says_when || keys.has("tick") || keys.has("time"));
  state.window = {state.is_at_end ? run.last_tick : 0, run.last_tick};
  // At the end, `tick` and `time` are columns like any other; otherwise they say when.
  if (when != When::end) {
    window_keys(keys, state.window, run);
  }
  check_keys(keys, state, run, when == When::end);
}

EventPattern any_event_named(const Node& node, const ScenarioContext& run) {
  const std::size_t type = node.one_of(event_specs(), &EventSpec::name, "event");
  return {static_cast<EventType>(type), {0, run.last_tick}, {}};
}

/// The keys depend on the event, so their schema is that of the type which `pattern` already has.
void pattern_keys(Keys& keys, EventPattern& pattern, const ScenarioContext& run) {
  const Form event{[&](const Node& node) { pattern = any_event_named(node, run); },
                   [&] {
                     return Json{{"const", spec_of(pattern.type).name}};
                   }};
  if (!keys.required("event", event, spec_of(pattern.type).meaning)) {
    keys.allow_other_keys();
    return;
  }
  window_keys(keys, pattern.window, run);
  const double tolerance = tolerance_key(keys, run);
  std::vector<FieldSpec> specs = spec_of(pattern.type).fields;
  specs.push_back({"position", DatumKind::vector});
  for (const FieldSpec& spec : specs) {
    ExpectedValue wanted;
    keys.optional(spec.name, expected_form(wanted, spec, run.types, tolerance));
    if (keys.has(spec.name)) {
      pattern.fields.push_back({spec.name, wanted});
    }
  }
}

/// A choice of schemas, one for each type that `pattern` may have.
Json schema_by_event(EventPattern& pattern, const Keys::Declare& declare) {
  Json choices;
  for (std::size_t type = 0; type < event_specs().size(); ++type) {
    pattern.type = static_cast<EventType>(type);
    choices["anyOf"].push_back(Keys::schema(declare));
  }
  return choices;
}

void count_keys(Keys& keys, CountExpectation& rule, const ScenarioContext& run) {
  const auto check = [&](const Node& node) {
    if (rule.count.min <= 0 && rule.count.max == any_number.max) {
      node.fail("this allows any count, so it cannot fail");
    }
  };
  pattern_keys(keys, rule.pattern, run);
  keys.optional("count",
                interval_form(rule.count, {0, limits::expected_count.max}, true).then(check),
                "At least 1, unless given.");
  keys.redirect("events", "give it an entry of its own");
}

void order_keys(Keys& keys, OrderExpectation& rule, const ScenarioContext& run) {
  EventPattern pattern;
  const auto declare = [&](Keys& event) { pattern_keys(event, pattern, run); };
  const auto read = [&](const Node& list) {
    if (list.is_empty_list()) {
      list.fail("this list is empty, so it cannot fail");
    }
    list.each_word([&](const Node& item) {
      if (item.is(JsonValue::Kind::text)) {
        pattern = any_event_named(item, run);
      } else {
        Keys::read(item, declare);
      }
      rule.patterns.push_back(pattern);
    });
  };
  const auto schema = [&] {
    Json names;
    for (const EventSpec& spec : event_specs()) {
      names["enum"].push_back(spec.name);
    }
    return any_of({names, items_of(any_of({names, schema_by_event(pattern, declare)}))});
  };
  keys.required("events", {read, schema}, "Events that come in this order.");
}

void invariant_keys(Keys& keys, InvariantExpectation& rule, const ScenarioContext& run) {
  AuditSettings& settings = rule.settings;
  const auto region_form = [&](std::optional<Box>& region) -> Form {
    const auto read = [&region, &run](const Node& node) {
      const Box written = read_region(node);
      region = spanned_by(run.placement.placed_point(written.min),
                          run.placement.placed_point(written.max));
    };
    return {read, [] { return tuple_of(number_in(limits::coordinate), 6); },
            [&region] { return json_or_null(region); }};
  };
  keys.required("invariants", invariants_form(rule), "What must hold on every tick.");
  keys.optional("depth", form::number(settings.depth, limits::amount),
                "How far into a solid counts as inside.");
  keys.optional("bounds", region_form(settings.bounds),
                "Two corners of the box that the feet must stay in.");
  keys.optional("reaches", region_form(settings.reaches),
                "Two corners of a box that the feet must come to, or the run proves nothing.");
  keys.optional("tick_rates",
                form::list(settings.tick_rates,
                           [](double& rate) { return form::number(rate, limits::tick_rate); }),
                "The rates that invariants of behaviour compare with.");
  if (keys.has("bounds")) {
    settings.invariants.add(Invariant::in_bounds);
  }
  if (settings.invariants.has(Invariant::in_bounds) && !keys.has("bounds")) {
    keys.complain(R"(in_bounds needs "bounds": [x0, y0, z0, x1, y1, z1])");
  }
}

/// The keys of the kind of rule that the expectation holds.
void expectation_keys(Keys& keys, Expectation& expectation, const ScenarioContext& run) {
  keys.optional("name", form::text(expectation.name));
  std::visit(Overloaded{[&](StateExpectation& rule) { state_keys(keys, rule, run); },
                        [&](CountExpectation& rule) { count_keys(keys, rule, run); },
                        [&](OrderExpectation& rule) { order_keys(keys, rule, run); },
                        [&](TraceExpectation& rule) { trace_keys(keys, rule, run); },
                        [&](LevelExpectation& rule) { level_keys(keys, rule, run); },
                        [&](InvariantExpectation& rule) { invariant_keys(keys, rule, run); }},
             expectation.rule);
}

/// A kind of rule, and the key that marks it. An entry with none of these keys is about the state.
struct RuleKind {
  std::string_view mark;
  decltype(Expectation::rule) blank;
};

std::vector<RuleKind> rule_kinds() {
  return {{"event", CountExpectation()},
          {"invariants", InvariantExpectation()},
          {"trace", TraceExpectation()},
          {"can_reach", LevelExpectation{LevelQuestion::can_reach}},
          {"cannot_reach", LevelExpectation{LevelQuestion::cannot_reach}},
          {"traps", LevelExpectation{LevelQuestion::traps}},
          {"events", OrderExpectation()}};
}

void read_expectation(const Node& node, Expectation& expectation, const ScenarioContext& run) {
  expectation.place = node.value().place;
  const std::vector<RuleKind> kinds = rule_kinds();
  const auto kind =
      std::ranges::find_if(kinds, [&](const RuleKind& it) { return node.has(it.mark); });
  const bool is_state = kind == kinds.end();
  expectation.rule = is_state ? StateExpectation() : kind->blank;
  const bool is_sound = Keys::read(node, [&](Keys& keys) {
    // Declare the keys that select other kinds of rule, so that a misspelt one gets a suggestion.
    for (const RuleKind& other : is_state ? std::span(kinds) : std::span<const RuleKind>()) {
      keys.optional(other.mark, {});
    }
    expectation_keys(keys, expectation, run);
  });
  if (is_sound && is_state && std::get<StateExpectation>(expectation.rule).checks.empty()) {
    node.fail("this expectation checks nothing", R"(name a column, as in "y": 0, or an "event")");
  }
}

Json expectation_schema(const ScenarioContext& run) {
  Expectation expectation;
  const auto declare = [&](Keys& keys) { expectation_keys(keys, expectation, run); };
  Json choices = any_of({Keys::schema(declare)});
  for (const RuleKind& kind : rule_kinds()) {
    expectation.rule = kind.blank;
    auto* count = std::get_if<CountExpectation>(&expectation.rule);
    choices["anyOf"].push_back(count != nullptr ? schema_by_event(count->pattern, declare)
                                                : Keys::schema(declare));
  }
  return choices;
}

/// The keys of the kind of rule that the condition holds.
void condition_keys(Keys& keys, Expectation& condition, const ScenarioContext& run) {
  if (auto* state = std::get_if<StateExpectation>(&condition.rule)) {
    keys.optional("name", form::text(condition.name));
    check_keys(keys, *state, run, true);
  } else {
    expectation_keys(keys, condition, run);
  }
  keys.redirect("when", "the input ends on the first tick on which this holds");
  for (const RuleKind& kind : rule_kinds()) {
    keys.redirect(kind.mark, R"(an input waits for a state, an "event" or "events")");
  }
}

void read_condition(const Node& node, Expectation& condition, const ScenarioContext& run) {
  condition = {node.value().place, {}, StateExpectation{all_ticks, true, {}}};
  if (node.has("event")) {
    condition.rule = CountExpectation();
  } else if (node.has("events")) {
    condition.rule = OrderExpectation();
  }
  if (!Keys::read(node, [&](Keys& keys) { condition_keys(keys, condition, run); })) {
    return;
  }
  if (const auto* state = std::get_if<StateExpectation>(&condition.rule);
      state != nullptr && state->checks.empty()) {
    node.fail("this waits for nothing", R"(name a column, as in "y": 0, or an "event")");
  }
  if (auto* rule = std::get_if<CountExpectation>(&condition.rule)) {
    if (rule->count.min < 1) {
      node.fail("this count holds before any event, so it waits for nothing");
    }
    // One tick may bring more events than were still wanted.
    rule->count.max = any_number.max;
  }
}

Json condition_schema(const ScenarioContext& run) {
  Expectation condition;
  const auto declare = [&](Keys& keys) { condition_keys(keys, condition, run); };
  const Json state = Keys::schema(declare);
  const Json count = schema_by_event(condition.rule.emplace<CountExpectation>().pattern, declare);
  condition.rule = OrderExpectation();
  return any_of({state, count, Keys::schema(declare)});
}

}  // namespace

Form condition_form(Expectation& condition, const ScenarioContext& run) {
  return {[&](const Node& node) { read_condition(node, condition, run); },
          [&] { return condition_schema(run); }};
}

Form expectation_form(Expectation& expectation, const ScenarioContext& run) {
  const auto declare = [&](Keys& keys, Expectation& it) { expectation_keys(keys, it, run); };
  const Expectation usual{{}, {}, InvariantExpectation()};
  return {[&](const Node& node) { read_expectation(node, expectation, run); },
          [&] { return expectation_schema(run); }, form::object(expectation, usual, declare).write};
}

}  // namespace voxstep::detail
