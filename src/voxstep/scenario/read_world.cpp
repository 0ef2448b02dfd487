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

void read_world(const Node& node, WorldPlan& plan) {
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
    // inline_world_files has taken the first.
    fields.optional("extends",
                    [](const Node& again) { again.fail("a world extends one file at most"); });
    fields.number("cell_size", limits::cell_size, settings.cell_size);
    fields.optional("floor_y", [&](const Node& floor) {
      settings.floor_y = floor.is(JsonValue::Kind::null)
                             ? std::nullopt
                             : std::optional(floor.number(limits::coordinate));
    });
    fields.optional("block_types",
                    [&](const Node& types) { read_block_types(types, settings.types); });
    fields.optional("protected",
                    [&](const Node& list) { read_protected(list, settings.protected_ranges); });
    fields.optional("blocks",
                    [&](const Node& list) { plan.blocks = read_blocks(list, settings.types); });
  });
}

World build_world(const WorldPlan& plan) {
  World world(plan.settings);
  const auto write = [&](const Fill& fill) { world.fill(fill); };
  for (const auto& entry : plan.blocks) {
    std::visit(Overloaded{write, [&](const Terrain& terrain) { generate_terrain(terrain, write); }},
               entry);
  }
  return world;
}

}  // namespace voxstep::detail
