#include "voxstep/scenario/open_level.hpp"

#include <system_error>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/collision/standing_place.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/scenario/changes.hpp"
#include "voxstep/scenario/world_files.hpp"
#include "voxstep/system/files.hpp"

namespace voxstep {
namespace {

/// The entries of a world's `blocks` that import a file, by their indices.
std::vector<std::size_t> imports_of(const JsonValue& world) {
  std::vector<std::size_t> imports;
  const JsonValue* blocks = find_member(world, "blocks");
  for (std::size_t index = 0; blocks != nullptr && index < blocks->size(); ++index) {
    if (find_member(blocks->item(index), "import") != nullptr) {
      imports.push_back(index);
    }
  }
  return imports;
}

/// Adds the overrides that open the doors of each import, so that the scenario's JSON says so.
void add_open_doors(JsonValue root, Overrides& overrides, Sources& sources) {
  apply_changes(root, parse_overrides(overrides, sources), sources);
  const JsonValue* given = find_member(root, "world");
  if (given == nullptr) {
    return;
  }
  detail::WorldFiles files(sources);
  JsonValue world = given->kind == JsonValue::Kind::text ? files.open(*given) : *given;
  for (const std::size_t index : imports_of(world)) {
    overrides.push_back(fmt::format("world.blocks.{}.doors=open", index));
  }
  while (const JsonValue* base = find_member(world, "extends")) {
    world = files.open(*base);
    for (const std::size_t index : imports_of(world)) {
      const JsonValue& entry = find_member(world, "blocks")->item(index);
      if (const JsonValue* doors = find_member(entry, "doors");
          doors == nullptr || !same_name(doors->text(), name_of(Doors::open))) {
        throw InputError(entry.place, "--doors cannot change a world file that another extends",
                         R"(write "doors": "open" in this import)");
      }
    }
  }
}

/// A scenario with no inputs, whose spawn is clear of any block.
JsonValue scenario_around(JsonValue world, const Place& place) {
  JsonValue root = parse_argument(R"({"player": {"position": [0, 1e9, 0]}, "inputs": []})", place);
  JsonValue::Children& members = root.children_to_change();
  members.insert(members.begin(), {json_text("world", place), std::move(world)});
  return root;
}

bool gives_position(const Override& change) {
  const std::vector<std::string>& path = change.path;
  return same_name(path.front(), "player") &&
         (path.size() == 1 || (path.size() == 2 && same_name(path.back(), "position")));
}

bool shapes_world_or_body(const Override& change) {
  const std::string& key = change.path.front();
  return same_name(key, "world") || same_name(key, "preset") || same_name(key, "physics");
}

void choose_spawn(JsonValue& root, const Overrides& overrides,
                  const std::shared_ptr<Sources>& sources) {
  std::vector<Override> changes = parse_overrides(overrides, *sources);
  if (std::ranges::any_of(changes, gives_position)) {
    return;
  }
  std::erase_if(changes, std::not_fn(shapes_world_or_body));
  JsonValue trial = root;
  apply_changes(trial, changes, *sources);
  const Scenario level = ScenarioFile(std::move(trial), {}, sources).scenario();
  const auto spawn = find_standing_place(level.world, make_rules(level.physics, 1).body);
  if (!spawn) {
    throw InputError(root.place, "found no dry place to stand in this level",
                     "give a spawn with --set player.position=X,Y,Z");
  }
  JsonValue& position = *find_member(*find_member(root, "player"), "position");
  for (const int axis : {axis_x, axis_y, axis_z}) {
    position.item(static_cast<std::size_t>(axis)).number = (*spawn)[axis];
  }
}

ScenarioFile open_world(JsonValue world, const Place& place, Overrides overrides, Doors doors,
                        const std::shared_ptr<Sources>& sources) {
  JsonValue root = scenario_around(std::move(world), place);
  if (doors == Doors::open) {
    add_open_doors(root, overrides, *sources);
  }
  choose_spawn(root, overrides, sources);
  return {std::move(root), overrides, sources};
}

}  // namespace

ScenarioFile open_level(JsonValue file, Overrides overrides, Doors doors,
                        const std::shared_ptr<Sources>& sources) {
  if (detail::is_world_file(file)) {
    const std::string name = file.place.source->name;
    const Place place{&sources->add_argument(name), 0};
    std::error_code ignored;
    // By its path where it has one, so that a scenario saved from this one follows its changes.
    return open_world(std::filesystem::is_regular_file(path_from(name), ignored)
                          ? json_text(name, place)
                          : std::move(file),
                      place, std::move(overrides), doors, sources);
  }
  if (file.kind == JsonValue::Kind::object && find_member(file, "inputs") == nullptr) {
    add_member(file, json_text("inputs", file.place), {JsonValue::Kind::list, file.place});
  }
  if (doors == Doors::open && file.kind == JsonValue::Kind::object) {
    add_open_doors(file, overrides, *sources);
  }
  return {std::move(file), overrides, sources};
}

ScenarioFile open_level(const std::filesystem::path& path, const Overrides& overrides,
                        Doors doors) {
  const auto sources = std::make_shared<Sources>();
  if (is_model_file(path)) {
    const Place place{&sources->add_argument(path_text(path)), 0};
    JsonValue world = parse_argument(R"({"blocks": [{}]})", place);
    add_member(world.item(0).item(0), json_text("import", place),
               json_text(path_text(path), place));
    return open_world(std::move(world), place, overrides, doors, sources);
  }
  try {
    return open_level(parse_json(sources->add_file(path)), overrides, doors, sources);
  } catch (const InputError&) {
    detail::refuse_trace_or_map(path, *sources);
    throw;
  }
}

}  // namespace voxstep
