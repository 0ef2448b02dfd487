#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

// The keys that say how a scenario is used as a test, and the placement that a matrix varies.

namespace voxstep::detail {
namespace {

std::vector<JsonValue> read_axis_values(const Node& list) {
  if (!list.is(JsonValue::Kind::list) || list.value().children().empty()) {
    list.fail_type("a list of the values to try");
  }
  std::set<std::string> seen;
  list.each_item([&](const Node& item) {
    if (!seen.insert(argument_text(item.value())).second) {
      item.fail("this value is listed twice");
    }
  });
  return std::get<JsonValue::Children>(list.value().content);
}

void read_matrix(const Node& node, Matrix& matrix) {
  node.each_member([&](const std::string& key, const Node& list) {
    if (!same_name(key, "comment")) {
      matrix.add(key, list.value().place, read_axis_values(list));
    }
  });
  if (matrix.size() > limits::variants) {
    node.fail(fmt::format("{} variants are over the limit of {}", matrix.size(), limits::variants));
  }
}

/// The keys of a placement may be varied by their names alone.
Json matrix_schema() {
  Json matrix = map_of({{"type", "array"}, {"minItems", 1}});
  Placement placement;
  const Json keys = placement_form(placement, 1).schema().at("properties");
  for (const auto& key : keys.items()) {
    matrix["properties"][key.key()] =
        key.key() == "comment" ? Json::object() : items_of(key.value());
  }
  return matrix;
}

/// Text, or null for none, so that `--set` can take it away.
Form remark_form(std::string& text, std::string_view expected) {
  const auto read = [&text, expected](const Node& node) {
    if (!node.is(JsonValue::Kind::null) &&
        (!node.is(JsonValue::Kind::text) || node.name().empty())) {
      node.fail_type(expected);
    }
    text = node.is(JsonValue::Kind::null) ? "" : node.name();
  };
  const Form remark{read,
                    [] {
                      return any_of({typed("string"), typed("null")});
                    },
                    [&text] { return Json(text); }};
  return remark.written_if(!text.empty());
}

/// Before there was `needs`, a controller's saved failure said so only in its name.
bool is_named_as_a_controllers_failure(const Scenario& scenario) {
  return scenario.description.starts_with("Shrunk from case ") &&
         (scenario.name + "-").find("-controller-") != std::string::npos;
}

}  // namespace

void failure_keys(Keys& keys, Scenario& scenario) {
  if (keys.is_reading() && is_named_as_a_controllers_failure(scenario)) {
    scenario.needs = "controller";
  }
  keys.optional("needs", remark_form(scenario.needs, R"(a kind of player, such as "controller")"),
                "`controller`, if it is a test of one and proves nothing without.");
  keys.optional("known_failure", remark_form(scenario.known_failure, "the reason, as text"),
                "Why `test` and `fuzz` are to accept its failure.");
  const auto record_keys = [](Keys& record, FuzzRecord& found) {
    record.optional("kinds",
                    form::list(found.kinds, [](std::string& kind) { return form::text(kind); }),
                    "The kinds of failure that it stands for.");
    record.optional("cause", form::text(found.cause), "The sort of its condition.");
    record.optional("condition", form::text(found.condition), "When it happens.");
    record.optional("shrunk", form::flag(found.is_shrunk),
                    "False, if the fuzzer was stopped first.");
  };
  keys.optional("found", form::object(scenario.found, {}, record_keys),
                "The fuzzer's notes on a failure that it saved.");
}

Form matrix_form(Matrix& matrix) {
  return {[&](const Node& node) { read_matrix(node, matrix); }, matrix_schema};
}

Form golden_form(GoldenSettings& golden) {
  const Form object = form::object([&](Keys& keys) {
    keys.optional("tolerance", form::number(golden.tolerance, limits::amount),
                  "Comparison is exact without it.");
    keys.optional("every", form::whole(golden.every, {1, limits::ticks.max}),
                  "Keep one tick in this many.");
  });
  const auto read = [&golden, object](const Node& node) {
    if (node.is(JsonValue::Kind::object)) {
      object.read(node);
    } else if (!node.is(JsonValue::Kind::flag)) {
      node.fail_type("true, false or an object in { }");
    }
    const bool is_refused = node.is(JsonValue::Kind::flag) && !node.flag();
    golden.use = is_refused ? GoldenSettings::Use::none : GoldenSettings::Use::required;
  };
  return {read, [object] { return any_of({typed("boolean"), object.schema()}); }};
}

Form placement_form(Placement& placement, double cell_size) {
  const auto declare = [&placement, cell_size](Keys& keys) {
    int turns = 0;
    bool mirror = false;
    Cell origin(0);
    keys.optional("turns", form::whole(turns, {0, 3}), "Quarter turns to the left.");
    keys.optional("mirror", form::flag(mirror), "Swaps east and west, before the turns.");
    keys.optional("origin", form::vector(origin, limits::cell),
                  "The cell that the origin moves to, after the turns.");
    placement = {turns, mirror, origin, cell_size};
  };
  return form::object(declare).written_if(false);
}

}  // namespace voxstep::detail
