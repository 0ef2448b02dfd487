#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"

namespace voxstep::detail {
namespace {

void read_protected(const Node& node, std::vector<CellRange>& ranges) {
  node.each_item([&](const Node& item) {
    item.fields([&](Fields& fields) { ranges.push_back(read_cells(fields)); });
  });
}

}  // namespace

void read_world(const Node& node, WorldFiles& files, WorldPlan& plan) {
  const auto read_file = [&](const Node& name) {
    const JsonValue world = files.open(name.value());
    read_world(name.in_other_file(world), files, plan);
  };
  if (node.is(JsonValue::Kind::text)) {
    read_file(node);
    return;
  }
  if (!node.is(JsonValue::Kind::object)) {
    node.fail_type("an object in { }, or the path of a world file");
  }
  check_version(node.value());
  WorldSettings& settings = plan.settings;
  node.fields([&](Fields& fields) {
    std::string label;
    for (const std::string_view key : {"$schema", "name", "description"}) {
      fields.text(key, label);
    }
    fields.optional("version", [](const Node&) {});
    // First, so that the rest is written over it.
    fields.optional("extends", read_file);
    fields.number("cell_size", limits::cell_size, settings.cell_size);
    fields.optional("floor_y", [&](const Node& floor) {
      plan.facts.floor_is_given = true;
      plan.facts.floor_y = settings.floor_y = floor.is(JsonValue::Kind::null)
                                                  ? std::nullopt
                                                  : std::optional(floor.number(limits::coordinate));
    });
    fields.optional("block_types",
                    [&](const Node& types) { read_block_types(types, settings.types); });
    fields.optional("protected",
                    [&](const Node& list) { read_protected(list, settings.protected_ranges); });
    fields.optional("blocks", [&](const Node& list) {
      read_blocks(list, settings.types, plan.facts.cost, plan.blocks, [&](const Node& entry) {
        read_import(entry, settings.types, plan.facts.cost, plan.blocks);
      });
    });
  });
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
