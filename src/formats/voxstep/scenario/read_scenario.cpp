#include <algorithm>
#include <cstddef>
#include <optional>
#include <string>

#include <fmt/format.h>

#include "voxstep/collision/probe.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep::detail {
namespace {

const Preset& read_preset(Fields& fields) {
  std::size_t chosen = 0;
  fields.optional("preset", [&](const Node& node) {
    chosen = node.one_of(presets(), &Preset::name, "preset");
  });
  return presets()[chosen];
}

void check_body_size(const Fields& fields, const Physics& physics, double cell_size) {
  const double largest = std::max({physics.width, physics.height, physics.step_height});
  if (largest / cell_size > limits::body_cells) {
    fields.complain(fmt::format("the body or its step is {} cells across, over the limit of {}",
                                rounded(largest / cell_size), limits::body_cells),
                    "raise world.cell_size, or lower physics.width, height or step_height");
  }
}

/// Where a body that overlaps a solid would stand, if it were lifted clear.
std::optional<Vec3> free_place_above(const World& world, const Body& body, Vec3 position) {
  constexpr int most_lifts = 512;
  for (int lift = 0; lift < most_lifts; ++lift) {
    const auto solid = highest_overlap(world, body, position);
    if (!solid) {
      return position;
    }
    position.y = solid->max.y;
  }
  return std::nullopt;
}

void check_spawn(const Node& node, const Scenario& scenario) {
  const World& world = scenario.world;
  const Body body = make_rules(scenario.physics, scenario.tick_rate).body;
  const Placement& placement = scenario.placement;
  const Vec3 position = placement.placed_point(scenario.spawn.position);
  const auto solid = highest_overlap(world, body, position);
  if (!solid) {
    return;
  }
  const auto free = free_place_above(world, body, position);
  const std::string help =
      fmt::format("the position is the centre of the feet{}",
                  free ? "; there is room at " + describe(placement.written_point(*free)) : "");
  if (world.floor_y() && position.y < *world.floor_y()) {
    node.fail("the spawn is inside a solid: it is below floor_y, " +
                  describe(*world.floor_y() - placement.offset().y),
              help);
  }
  const Vec3 middle = (solid->min + solid->max) / 2.0;
  const Cell cell =
      world.cell_at({middle.x, solid->min.y + contact_margin(solid->min.y), middle.z});
  node.fail(fmt::format("the spawn is inside a solid: the body overlaps {} in cell {}",
                        in_quotes(world.types()[world.block_at(cell)].name),
                        describe(placement.written_cell(cell))),
            help);
}

void read_player(Fields& fields, const BlockTypes& types, bool world_is_built, Scenario& scenario) {
  Spawn& spawn = scenario.spawn;
  fields.required("position", [&](const Node& node) {
    spawn.position = node.vector(limits::coordinate);
    if (world_is_built) {
      check_spawn(node, scenario);
    }
  });
  fields.optional("velocity", [&](const Node& node) {
    spawn.velocity = node.vector({-max_speed, max_speed});
  });
  fields.number("yaw", limits::angle, spawn.yaw);
  fields.number("pitch", limits::angle, spawn.pitch);
  fields.optional("mode", [&](const Node& node) { spawn.mode = node.choice<Mode>("mode"); });
  fields.optional("health", [&](const Node& node) { spawn.health = node.number(limits::amount); });
  fields.optional("selected",
                  [&](const Node& node) { spawn.selected = read_block_name(node, types); });
}

void read_script(const Node& node, const BlockTypes& types, BlockCost& cost, Scenario& scenario) {
  scenario.script = read_inputs(node, scenario.tick_rate, types, cost);
  const Ticks substeps = make_rules(scenario.physics, scenario.tick_rate).substeps;
  if (static_cast<double>(scenario.script.ticks() * substeps) > limits::ticks.max) {
    node.fail(fmt::format("{} of {} substeps each are over the limit of {} substeps",
                          counted(scenario.script.ticks(), "tick"), substeps, limits::ticks.max),
              "shorten the run, or raise physics.max_dt");
  }
}

/// The inputs and the expectations, which both count in ticks.
void read_run(Fields& fields, const BlockTypes& types, BlockCost& cost, Scenario& scenario) {
  const auto rate = [&](const Node& node) { scenario.tick_rate = node.number(limits::tick_rate); };
  const auto inputs = [&](const Node& node) { read_script(node, types, cost, scenario); };
  const bool rate_is_known = fields.optional("tick_rate", rate) || !fields.has("tick_rate");
  const bool length_is_known = fields.required("inputs", inputs) && rate_is_known;
  // After an error in the length, no expectation should be blamed for lying past the end.
  const Ticks last_tick =
      length_is_known ? scenario.script.ticks() : static_cast<Ticks>(limits::ticks.max);
  const RunOutline run{types, scenario.tick_rate, last_tick, scenario.placement};
  fields.optional("snapshots", [&](const Node& node) {
    scenario.snapshots = read_shot_requests(node, last_tick);
  });
  fields.optional("expect", [&](const Node& node) {
    node.each_item(
        [&](const Node& item) { scenario.expectations.push_back(read_expectation(item, run)); });
  });
}

void read_header(Fields& fields, Scenario& scenario) {
  std::string schema;
  fields.text("$schema", schema);
  fields.optional("version", [](const Node& node) {
    node.integer({scenario_version, scenario_version});
  });
  fields.text("name", scenario.name);
  fields.text("description", scenario.description);
  fields.optional("record", [&](const Node& node) { read_extras(node, scenario.record); });
  fields.optional("matrix", [&](const Node& node) { scenario.matrix = read_matrix(node); });
  fields.optional("golden",
                  [&](const Node& node) { scenario.golden = read_golden_settings(node); });
}

/// Whether building the world would not keep the user waiting for the errors already found.
bool is_quick_to_build(const BlockCost& cost) {
  return cost.chunks < 1e5 && cost.terrain_cells < 1e7;
}

void check_placed_extent(const Fields& fields, const CellRange& extent,
                         const Placement& placement) {
  const CellRange placed = placement.placed_cells(extent);
  if (!is_empty(placed) && intersection(placed, all_cells) != placed) {
    fields.complain(fmt::format("the placement moves blocks over the limit of {} cells out",
                                max_cell_coordinate));
  }
}

void read_sections(Fields& fields, WorldFiles& files, const World* built, WorldFacts& facts,
                   Scenario& scenario) {
  const Preset& preset = read_preset(fields);
  scenario.preset = preset.name;
  scenario.physics = preset.physics;
  scenario.camera = preset.camera;
  scenario.spawn.mode = scenario.spawn.base_mode = preset.mode;
  fields.optional("physics", [&](const Node& node) { read_physics(node, scenario.physics); });

  WorldPlan plan;
  fields.required("world", [&](const Node& node) {
    if (built == nullptr) {
      read_world(node, files, plan);
      facts = plan.facts;
    }
  });
  const BlockTypes& types = built != nullptr ? built->types() : plan.settings.types;
  const double cell_size = built != nullptr ? built->cell_size() : plan.settings.cell_size;
  check_body_size(fields, scenario.physics, cell_size);
  fields.optional("placement",
                  [&](const Node& node) { scenario.placement = read_placement(node, cell_size); });
  const Placement& placement = scenario.placement;
  const bool world_is_sound = fields.no_errors_yet();

  BlockCost cost = facts.cost;
  fields.optional("camera", [&](const Node& node) { read_camera(node, scenario.camera); });
  read_header(fields, scenario);
  read_run(fields, types, cost, scenario);
  check_placed_extent(fields, cost.extent, placement);

  const bool world_is_built =
      fields.no_errors_yet() || (world_is_sound && is_quick_to_build(facts.cost));
  if (world_is_built) {
    scenario.world = built != nullptr ? *built : build_world(plan, placement);
    const auto floor = facts.floor_is_given ? facts.floor_y : preset.floor_y;
    scenario.world.set_floor_y(floor ? std::optional(*floor + placement.offset().y) : floor);
  }
  fields.required("player", [&](const Node& node) {
    node.fields([&](Fields& player) { read_player(player, types, world_is_built, scenario); });
  });
  if (!placement.changes_nothing()) {
    place_spawn(scenario.spawn, placement);
    place_script(scenario.script, placement);
  }
}

}  // namespace

void read_scenario(const Node& root, WorldFiles& files, const World* built, WorldFacts& facts,
                   Scenario& scenario) {
  root.fields([&](Fields& fields) {
    read_sections(fields, files, built, facts, scenario);
    redirect_parameters(fields);
  });
}

}  // namespace voxstep::detail
