#include "voxstep/scenario/draft.hpp"

#include <set>

#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/system/files.hpp"

namespace voxstep {
namespace {

/// The types that the draft uses and that are not as their names alone give them.
std::set<BlockId> own_types(const Draft& draft) {
  std::set<BlockId> used{draft.spawn.selected};
  std::vector<Fill> fills = draft.blocks;
  for (const Segment& input : draft.inputs) {
    if (const auto& commands = input.commands) {
      fills.insert(fills.end(), commands->edits.begin(), commands->edits.end());
      used.insert(commands->select.value_or(air_block));
    }
  }
  for (const Fill& fill : fills) {
    used.insert(fill.block);
  }
  const BlockTypes built_in;
  std::erase_if(used, [&](BlockId block) {
    const BlockType& type = draft.world.types()[block];
    if (type.state.empty()) {
      return block < built_in.all().size() && built_in[block] == type;
    }
    return minecraft_type(type.state).boxes == type.boxes && !is_unknown_block(type);
  });
  return used;
}

void rebase_path(JsonValue* path, const std::filesystem::path& folder) {
  if (path != nullptr && path->kind == JsonValue::Kind::text &&
      path_from(path->text()).is_relative()) {
    path->content =
        path_text(path_seen_from(folder, file_or_folder_named(path->text(), path->place)));
  }
}

void rebase_world(JsonValue& world, const std::filesystem::path& folder) {
  rebase_path(&world, folder);
  rebase_path(find_member(world, "extends"), folder);
  if (JsonValue* blocks = find_member(world, "blocks")) {
    for (JsonValue& entry : blocks->children_to_change()) {
      rebase_path(find_member(entry, "import"), folder);
    }
  }
}

}  // namespace

Draft draft_like(const Scenario& scenario) {
  const auto preset = std::ranges::find(presets(), scenario.preset, &Preset::name);
  return {&*preset,
          scenario.tick_rate,
          scenario.physics,
          scenario.camera,
          scenario.world.emptied(),
          {},
          scenario.spawn,
          {}};
}

Scenario empty_scenario(const Overrides& overrides) {
  return parse_scenario(R"({"world": {}, "player": {"position": [0, 1e9, 0]}, "inputs": []})",
                        overrides);
}

World world_of(const Draft& draft) {
  World world = draft.world;
  for (const Fill& fill : draft.blocks) {
    world.fill(fill);
  }
  return world;
}

Script script_of(const std::vector<Segment>& inputs) {
  Script script;
  for (const Segment& input : inputs) {
    script.add(input);
  }
  return script;
}

Json inputs_json(const std::vector<Segment>& inputs, BlockTypes types) {
  Script script = script_of(inputs);
  BlockCost cost;
  return detail::inputs_form(script, {types, 1, script.ticks(), {}}, cost).write();
}

Json world_json_for(const ScenarioFile& file, const std::filesystem::path& folder) {
  JsonValue world = *find_member(file.json(), "world");
  rebase_world(world, folder);
  return plain_json(world);
}

Json json_with_inputs(const ScenarioFile& file, const std::vector<Segment>& inputs,
                      const std::string& needs, const std::filesystem::path& folder) {
  JsonValue root = file.json();
  for (const std::string_view key :
       {"$schema", "version", "inputs", "expect", "matrix", "golden", "snapshots", "description",
        "needs", "known_failure", "found"}) {
    remove_member(root, key);
  }
  Json json{{"version", scenario_version}};
  if (!needs.empty()) {
    json["needs"] = needs;
  }
  json.update(plain_json(root));
  // The file may spell this key in any letter case.
  json[file.json().key(member_index(file.json(), "world").value_or(0)).text()] =
      world_json_for(file, folder);
  json["inputs"] = inputs_json(inputs, file.scenario().world.types());
  return json;
}

Json scenario_json(const Draft& draft, const DraftNotes& notes, const AuditSettings& expected) {
  detail::Sections sections;
  Scenario& scenario = sections.scenario;
  scenario.name = notes.name;
  scenario.description = notes.description;
  scenario.needs = notes.needs;
  scenario.found = notes.found;
  scenario.preset = draft.preset->name;
  scenario.tick_rate = draft.tick_rate;
  scenario.physics = draft.physics;
  scenario.camera = draft.camera;
  scenario.spawn = draft.spawn;
  scenario.script = script_of(draft.inputs);
  scenario.expectations = {{{}, {}, InvariantExpectation{expected}}};
  const World& world = draft.world;
  sections.world = {{world.types(), world.cell_size(), world.floor_y(), world.protected_ranges()},
                    own_types(draft),
                    {draft.blocks.begin(), draft.blocks.end()},
                    {{}, world.floor_y() != draft.preset->floor_y, world.floor_y()}};
  Json json = detail::scenario_form(sections).write();
  if (draft.world_json) {
    json["world"] = *draft.world_json;
  }
  return json;
}

std::string scenario_text(const Draft& draft, const DraftNotes& notes,
                          const AuditSettings& expected) {
  return editable_document(scenario_json(draft, notes, expected));
}

}  // namespace voxstep
