
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/observe/columns.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/parts.hpp"

namespace voxstep::detail {
namespace {

Schema value_or_range(const Schema& number) {
  Schema range = object_of({{"min", number}, {"max", number}});
  range["minProperties"] = 1;
  return any_of({number, range});
}

Schema wanted_schema(const FieldSpec& field) {
  const bool whole = field.kind == DatumKind::integer || field.kind == DatumKind::cell;
  Schema schema = value_or_range(whole ? whole_in(limits::expected_count) : typed("number"));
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

Schema window_keys() {
  return {
      {"tick", described(value_or_range(whole_in(limits::ticks)), "A tick, or a range of them.")},
      {"time", described(value_or_range(number_in(limits::amount)), "The same, in seconds.")},
      {"tolerance", described(number_in(limits::amount), "How far measured values may be off.")}};
}

Schema state_schema() {
  Schema keys = window_keys();
  for (const Column& column : columns()) {
    keys.emplace(std::string(column.field.name),
                 described(wanted_schema(column.field), column.meaning));
  }
  Schema verdicts = word_in(words_of<Verdict>);
  verdicts["enum"].push_back("culled");
  keys.update({{"name", typed("string")},
               {"when", word_in(words_of<When>)},
               {"cell", cell_schema()},
               {"block", described(block_name_schema(), "What is in `cell`.")},
               {"chunk", cell_schema()},
               {"verdict", described(verdicts, "What culling does with `chunk`.")}});
  return object_of(keys);
}

/// A choice for each type of event, with `more` keys in each.
Schema event_schema(const Schema& more) {
  std::vector<Schema> choices;
  for (const EventSpec& spec : event_specs()) {
    Schema keys{{"event", described({{"const", spec.name}}, spec.meaning)}};
    for (const FieldSpec& field : spec.fields) {
      keys[std::string(field.name)] = wanted_schema(field);
    }
    keys["position"] = wanted_schema({"position", DatumKind::vector});
    keys.update(window_keys());
    keys.update(more);
    choices.push_back(object_of(keys, {"event"}));
  }
  return any_of(choices);
}

Schema order_schema() {
  std::vector<std::string_view> names;
  for (const EventSpec& spec : event_specs()) {
    names.push_back(spec.name);
  }
  const Schema events =
      any_of({word_in(names), items_of(any_of({word_in(names), event_schema(Schema::object())}))});
  return object_of(
      {{"name", typed("string")}, {"events", described(events, "Events that come in this order.")}},
      {"events"});
}

Schema trace_schema() {
  Schema keys = window_keys();
  const Schema amount = number_in(limits::amount);
  keys.update(
      {{"name", typed("string")},
       {"trace", described(typed("string"),
                           "The path of a CSV or JSON Lines trace that the run must follow.")},
       {"columns", described(one_or_more(typed("string")),
                             "The columns to compare; all of the trace's by default.")},
       {"tolerance", described(any_of({amount, map_of(amount)}),
                               "For all columns, or by column with a `default`.")}});
  return object_of(keys, {"trace"});
}

Schema invariants_schema() {
  Schema names = word_in(words_of<Invariant>);
  names["enum"].push_back("all");
  return object_of(
      {{"name", typed("string")},
       {"invariants", described(one_or_more(names), "What must hold on every tick.")},
       {"depth", described(number_in(limits::amount), "How far into a solid counts as inside.")},
       {"bounds", described(tuple_of(number_in(limits::coordinate), 6),
                            "Two corners of the box that the feet must stay in.")}},
      {"invariants"});
}

}  // namespace

Schema expectation_schema() {
  const Schema count = described(value_or_range(whole_in({0, limits::expected_count.max})),
                                 "At least 1, unless given.");
  return any_of({state_schema(), event_schema({{"name", typed("string")}, {"count", count}}),
                 order_schema(), trace_schema(), invariants_schema()});
}

}  // namespace voxstep::detail
