#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::detail {
namespace {

using Kind = JsonValue::Kind;

bool is_whole(const FieldSpec& field) {
  return field.kind == DatumKind::integer || field.kind == DatumKind::cell;
}

Form numbers_form(Interval& interval, const FieldSpec& field) {
  return interval_form(interval, is_whole(field) ? limits::expected_count : any_number,
                       is_whole(field));
}

ExpectedValue::Vector read_vector(const Node& node, const FieldSpec& field) {
  ExpectedValue::Vector vector{any_number, any_number, any_number};
  bool is_bounded = false;
  for (std::size_t axis = 0; axis < vector.size(); ++axis) {
    if (const Node item = node.item(axis, vector.size(), "[x, y, z]"); !item.is(Kind::null)) {
      numbers_form(vector[axis], field).read(item);
      is_bounded = true;
    }
  }
  if (!is_bounded) {
    node.fail("this allows any value, so it cannot fail");
  }
  return vector;
}

void read_expected(const Node& node, ExpectedValue& wanted, const FieldSpec& field,
                   BlockTypes& types) {
  if (node.is(Kind::null)) {
    if (!field.may_be_none) {
      node.fail("this is never null", "leave the key out to allow any value");
    }
  } else if (is_vector(field.kind)) {
    wanted.value = read_vector(node, field);
  } else if (field.kind == DatumKind::flag) {
    wanted.value = node.flag();
  } else if (field.kind == DatumKind::word) {
    wanted.value =
        ExpectedValue::Names{std::string(field.words[node.one_of(field.words, "value")])};
  } else if (field.kind == DatumKind::block_name) {
    auto& names = wanted.value.emplace<ExpectedValue::Names>();
    for (const BlockId block : read_matching_blocks(node, types)) {
      if (std::ranges::count(names, types[block].name) == 0) {
        names.push_back(types[block].name);
      }
    }
  } else {
    numbers_form(wanted.value.emplace<Interval>(), field).read(node);
  }
}

Json expected_schema(const FieldSpec& field) {
  Interval interval{};
  Json schema = numbers_form(interval, field).schema();
  if (is_vector(field.kind)) {
    schema["anyOf"].push_back(typed("null"));
    schema = tuple_of(schema, 3);
  } else if (field.kind == DatumKind::flag) {
    schema = flag_schema();
  } else if (field.kind == DatumKind::word || field.kind == DatumKind::block_name) {
    schema = field.kind == DatumKind::word ? word_in(field.words) : block_name_schema();
  }
  return field.may_be_none ? any_of({schema, typed("null")}) : schema;
}

/// One moment is the first tick at or after it; a range is the ticks within it.
TickWindow to_window(const Node& node, const Interval& ticks, const ScenarioContext& run) {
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
  return {first, last, ticks.max == any_number.max ? first : last};
}

}  // namespace

Form interval_form(Interval& interval, const Interval& allowed, bool whole) {
  const auto end_form = [=](double& end) {
    return whole ? form::whole(end, allowed) : form::number(end, allowed);
  };
  const Form range = form::object([&interval, end_form](Keys& keys) {
    keys.optional("min", end_form(interval.min));
    keys.optional("max", end_form(interval.max));
    if (!keys.has("min") && !keys.has("max")) {
      keys.complain(R"(a range needs "min", "max" or both)");
    }
  });
  const auto read = [=, &interval](const Node& node) {
    interval = any_number;
    if (node.is(Kind::number)) {
      end_form(interval.min).read(node);
      interval.max = interval.min;
    } else if (node.is(Kind::object)) {
      range.read(node);
    } else {
      node.fail_type(R"(a number, or a range like {"min": 0, "max": 1})");
    }
    if (interval.min > interval.max) {
      node.fail("min is greater than max");
    }
  };
  const auto schema = [=, &interval] {
    Json ends = range.schema();
    ends["minProperties"] = 1;
    return any_of({end_form(interval.min).schema(), ends});
  };
  return {read, schema};
}

Form expected_form(ExpectedValue& wanted, const FieldSpec& field, BlockTypes& types,
                   double tolerance) {
  wanted.tolerance = is_whole(field) ? default_tolerance : tolerance;
  return {[&](const Node& node) { read_expected(node, wanted, field, types); },
          [&] { return expected_schema(field); }};
}

void window_keys(Keys& keys, TickWindow& window, const ScenarioContext& run) {
  Interval given{};
  const auto in_units_of = [&](double ticks) {
    return [&, ticks](const Node& node) {
      window = to_window(node, {given.min * ticks, given.max * ticks}, run);
    };
  };
  keys.optional("tick", interval_form(given, limits::ticks, true).then(in_units_of(1)),
                "A tick, or a range of them.");
  keys.optional("time", interval_form(given, limits::amount).then(in_units_of(run.tick_rate)),
                "The same, in seconds.");
  if (keys.has("tick") && keys.has("time")) {
    keys.complain(R"(give either "tick" or "time")");
  }
}

}  // namespace voxstep::detail
