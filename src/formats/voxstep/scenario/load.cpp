#include "voxstep/scenario/load.hpp"

#include <system_error>

#include "voxstep/base/names.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/scenario/changes.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/system/files.hpp"

namespace voxstep {
namespace {

Scenario make_scenario(const JsonValue& root, const std::shared_ptr<Sources>& sources,
                       const World* built, WorldFacts& facts) {
  detail::WorldFiles files(*sources);
  detail::Sections sections{.files = &files, .built = built};
  sections.scenario.name = path_text(path_from(root.place.source->name).stem());
  sections.scenario.sources = sources;
  sections.world.facts = facts;
  read_value(root, detail::scenario_form(sections).read);
  facts = sections.world.facts;
  return std::move(sections.scenario);
}

World make_world(JsonValue file, const Overrides& overrides, Sources& sources) {
  const Place place = file.place;
  JsonValue root{JsonValue::Kind::object, place};
  add_member(root, json_text("world", place), std::move(file));
  apply_changes(root, parse_overrides(overrides, sources), sources);

  detail::WorldFiles files(sources);
  detail::WorldPlan plan;
  read_value(root, form::object([&](Keys& keys) {
                     keys.required("world", detail::world_form(plan, &files));
                     detail::redirect_parameters(keys);
                   }).read);
  return detail::build_world(plan);
}

}  // namespace

bool moves_blocks(const Override& change) {
  return same_name(change.path.front(), "world") || same_name(change.path.front(), "placement");
}

std::vector<Expectation> conditions_of(const Scenario& scenario) {
  std::vector<Expectation> conditions;
  for (const Wait& wait : scenario.waits) {
    if (const auto* condition = std::get_if<Expectation>(&wait.end)) {
      conditions.push_back(*condition);
    }
  }
  return conditions;
}

bool depends_on(const Scenario& scenario, const std::filesystem::path& file) {
  const auto is_its_trace = [&](const Expectation& expectation) {
    const auto* rule = std::get_if<TraceExpectation>(&expectation.rule);
    std::error_code ignored;
    return rule != nullptr &&
           std::filesystem::equivalent(path_from(rule->trace->name()), file, ignored);
  };
  return (scenario.sources && scenario.sources->has_read(file)) ||
         std::ranges::any_of(scenario.expectations, is_its_trace);
}

ScenarioFile::ScenarioFile(JsonValue root, const Overrides& overrides,
                           const std::shared_ptr<Sources>& sources)
    : root_(std::move(root)) {
  if (detail::is_world_file(root_)) {
    throw InputError(root_.place, "this is a world file, not a scenario",
                     R"(name it as the "world" of a scenario, which adds "player" and "inputs")");
  }
  const std::vector<Override> changes = parse_overrides(overrides, *sources);
  if (root_.kind == JsonValue::Kind::object) {
    detail::check_version(root_);
    apply_changes(root_, changes, *sources);
  }
  scenario_ = make_scenario(root_, sources, nullptr, world_facts_);
  for (const Override& change : changes) {
    scenario_.matrix.pin(change);
  }
}

Scenario ScenarioFile::with(std::span<const Override> changes) const {
  if (changes.empty()) {
    return scenario_;
  }
  auto world = std::ranges::any_of(changes, moves_blocks)
                   ? std::nullopt
                   : std::optional<BuiltWorld>({scenario_.world, world_facts_});
  return with(changes, world);
}

Scenario ScenarioFile::with(std::span<const Override> changes,
                            std::optional<BuiltWorld>& world) const {
  const bool rebuilds = !world;
  JsonValue root{JsonValue::Kind::object, root_.place};
  for (std::size_t index = 0; index < root_.size(); ++index) {
    const JsonValue& key = root_.key(index);
    if (!rebuilds && same_name(key.text(), "world")) {
      add_member(root, key, {});
    } else if (!same_name(key.text(), "matrix") && !same_name(key.text(), "comment")) {
      add_member(root, key, root_.item(index));
    }
  }
  const auto sources = std::make_shared<Sources>(scenario_.sources);
  for (const Override& change : changes) {
    if (rebuilds || !same_name(change.path.front(), "world")) {
      apply_changes(root, {&change, 1}, *sources);
    }
  }
  WorldFacts facts = world ? world->facts : WorldFacts();
  Scenario scenario = make_scenario(root, sources, world ? &world->world : nullptr, facts);
  world = {scenario.world, facts};
  return scenario;
}

ScenarioFile ScenarioFile::changed(std::span<const Override> changes) const {
  JsonValue root = root_;
  const auto sources = std::make_shared<Sources>(scenario_.sources);
  apply_changes(root, changes, *sources);
  return {std::move(root), {}, sources};
}

ScenarioFile open_scenario(const std::filesystem::path& path, const Overrides& overrides) {
  const auto sources = std::make_shared<Sources>();
  try {
    return {parse_json(sources->add_file(path)), overrides, sources};
  } catch (const InputError&) {
    detail::refuse_trace_or_map(path, *sources);
    throw;
  }
}

Scenario load_scenario(const std::filesystem::path& path, const Overrides& overrides) {
  return open_scenario(path, overrides).scenario();
}

Scenario parse_scenario(std::string text, const Overrides& overrides) {
  const auto sources = std::make_shared<Sources>();
  return ScenarioFile(parse_json(sources->add_text("scenario.json", std::move(text))), overrides,
                      sources)
      .scenario();
}

std::variant<ScenarioFile, World> open_scenario_or_world(const std::filesystem::path& path,
                                                         const Overrides& overrides) {
  const auto sources = std::make_shared<Sources>();
  JsonValue file = parse_json(sources->add_file(path));
  if (detail::is_world_file(file)) {
    return make_world(std::move(file), overrides, *sources);
  }
  return ScenarioFile(std::move(file), overrides, sources);
}

}  // namespace voxstep
