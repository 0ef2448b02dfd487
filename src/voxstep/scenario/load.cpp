#include "voxstep/scenario/load.hpp"

#include <utility>

#include "voxstep/base/names.hpp"
#include "voxstep/json/overrides.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep {
namespace {

void apply_overrides(JsonValue& root, const Overrides& overrides, Sources& sources) {
  for (const std::string& assignment : overrides) {
    const Override change = parse_override(assignment, sources);
    JsonValue* world =
        same_name(change.path.front(), "world") ? find_member(root, "world") : nullptr;
    if (change.path.size() > 1 && world != nullptr && world->kind == JsonValue::Kind::text) {
      *world = detail::WorldFiles(sources).open(*world);
    }
    JsonValue& holder = apply_override(change, root);
    // An input's length is one setting with two spellings.
    if (same_name(change.path.back(), "ticks")) {
      remove_member(holder, "seconds");
    } else if (same_name(change.path.back(), "seconds")) {
      remove_member(holder, "ticks");
    }
  }
}

Scenario make_scenario(JsonValue root, const Overrides& overrides,
                       const std::shared_ptr<Sources>& sources) {
  if (detail::is_world_file(root)) {
    throw InputError(root.place, "this is a world file, not a scenario",
                     R"(name it as the "world" of a scenario, which adds "player" and "inputs")");
  }
  Scenario scenario;
  scenario.name = std::filesystem::path(root.place.source->name).stem().string();
  scenario.sources = sources;
  if (root.kind == JsonValue::Kind::object) {
    detail::check_version(root);
    apply_overrides(root, overrides, *sources);
  }
  Diagnostics diagnostics;
  detail::WorldFiles files(*sources);
  detail::read_scenario(Node(root, diagnostics), files, scenario);
  diagnostics.throw_if_any();
  return scenario;
}

World make_world(JsonValue file, const Overrides& overrides, Sources& sources) {
  const Place place = file.place;
  JsonValue root{JsonValue::Kind::object, place};
  add_member(root, json_text("world", place), std::move(file));
  apply_overrides(root, overrides, sources);
  Diagnostics diagnostics;
  detail::WorldFiles files(sources);
  detail::WorldPlan plan;
  Node(root, diagnostics).fields([&](Fields& fields) {
    fields.required("world", [&](const Node& node) { detail::read_world(node, files, plan); });
    detail::redirect_parameters(fields);
  });
  diagnostics.throw_if_any();
  return detail::build_world(plan);
}

}  // namespace

void read_extras(const Node& node, Extras& extras) {
  node.each_word([&](const Node& word) { extras.add(word.choice<Extra>("recording")); });
}

Scenario load_scenario(const std::filesystem::path& path, const Overrides& overrides) {
  const auto sources = std::make_shared<Sources>();
  return make_scenario(parse_json(sources->add_file(path)), overrides, sources);
}

Scenario parse_scenario(std::string text, const Overrides& overrides) {
  const auto sources = std::make_shared<Sources>();
  return make_scenario(parse_json(sources->add_text("scenario.json", std::move(text))), overrides,
                       sources);
}

std::variant<Scenario, World> load_scenario_or_world(const std::filesystem::path& path,
                                                     const Overrides& overrides) {
  const auto sources = std::make_shared<Sources>();
  JsonValue file = parse_json(sources->add_file(path));
  if (detail::is_world_file(file)) {
    return make_world(std::move(file), overrides, *sources);
  }
  return make_scenario(std::move(file), overrides, sources);
}

}  // namespace voxstep
