#include "voxstep/base/overloaded.hpp"
#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"

namespace voxstep::detail {
namespace {

void read_world_file(const Node& name, WorldPlan& plan, WorldFiles* files) {
  const JsonValue world = files->open(name.value());
  world_form(plan, files).read(name.in_other_file(world));
}

Form floor_form(WorldPlan& plan) {
  const auto read = [&](const Node& node) {
    plan.facts.floor_is_given = true;
    plan.facts.floor_y = plan.settings.floor_y =
        node.is(JsonValue::Kind::null) ? std::nullopt
                                       : std::optional(node.number(limits::coordinate));
  };
  const auto schema = [] { return any_of({number_in(limits::coordinate), typed("null")}); };
  const Form floor{read, schema, [&] { return json_or_null(plan.facts.floor_y); }};
  return floor.written_if(plan.facts.floor_is_given);
}

Form range_form(CellRange& cells) {
  return form::object([&](Keys& keys) { cells_keys(keys, cells); });
}

}  // namespace

Form world_object(WorldPlan& plan, WorldFiles* files) {
  return form::object(plan, {}, [files](Keys& keys, WorldPlan& it) {
    WorldSettings& settings = it.settings;
    keys.optional("$schema", form::ignored_text());
    keys.optional("version", version_form());
    keys.optional("name", form::ignored_text());
    keys.optional("description", form::ignored_text());
    // First, so that the rest is written over it.
    keys.optional("extends",
                  form::text([&](const Node& name) { read_world_file(name, it, files); }),
                  "The path of a world file to build on.");
    keys.optional("cell_size", form::number(settings.cell_size, limits::cell_size),
                  "World units to a cell.");
    keys.optional("floor_y", floor_form(it), "Everything below this height is unbreakable solid.");
    keys.optional("block_types", block_types_form(it), "New or changed block types, by name.");
    keys.optional("protected", form::list(settings.protected_ranges, range_form),
                  "Cells in which the player can neither break nor place.");
    const Form import = import_form(it.blocks, settings.types, it.facts.cost);
    keys.optional("blocks", blocks_form(it.blocks, settings.types, it.facts.cost, import.read),
                  "Later entries overwrite earlier ones.");
  });
}

Form world_form(WorldPlan& plan, WorldFiles* files) {
  const Form object = world_object(plan, files);
  const auto read = [=, &plan](const Node& node) {
    if (node.is(JsonValue::Kind::text)) {
      read_world_file(node, plan, files);
    } else if (node.is(JsonValue::Kind::object)) {
      check_version(node.value());
      object.read(node);
    } else {
      node.fail_type("an object in { }, or the path of a world file");
    }
  };
  return {read, [=] { return any_of({object.schema(), typed("string")}); }, object.write};
}

World build_world(const WorldPlan& plan, const Placement& placement) {
  World world(placed_settings(plan.settings, placement));
  const auto write = [&](const Fill& fill) {
    world.fill({placement.placed_cells(fill.cells), fill.block});
  };
  for (const auto& entry : plan.blocks) {
    std::visit(Overloaded{write, [&](const Terrain& terrain) { generate_terrain(terrain, write); },
                          [&](const Import& import) {
                            paste_model(*import.model, import.blocks, import.cells.min, placement,
                                        world);
                          }},
               entry);
  }
  return world;
}

}  // namespace voxstep::detail
