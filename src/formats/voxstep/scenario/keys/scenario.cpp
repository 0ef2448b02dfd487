#include <fmt/format.h>

#include "voxstep/scenario/keys/sections.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/unknown_blocks.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::detail {
namespace {

const Preset& preset_of(const Scenario& scenario) {
  return *std::ranges::find(presets(), scenario.preset, &Preset::name);
}

Form preset_form(Scenario& scenario) {
  const auto read = [&](const Node& node) {
    scenario.preset = presets()[node.one_of(presets(), &Preset::name, "preset")].name;
  };
  const auto schema = [] {
    Json words;
    for (const Preset& preset : presets()) {
      words["enum"].push_back(preset.name);
    }
    return words;
  };
  return {read, schema, [&] { return Json(scenario.preset); }};
}

bool check_body_size(Keys& keys, const Physics& physics, double cell_size) {
  if (!traits_of(physics.motion).is_tunable && cell_size != 1) {
    const auto refuse = [&](const Node& world) {
      world.fail(fmt::format("the minecraft preset needs a cell_size of 1, not {}", cell_size),
                 "leave cell_size out");
    };
    keys.optional("world", {refuse});
    return false;
  }
  const double cells =
      std::max({physics.width, physics.height, physics.step_height, physics.step_down}) / cell_size;
  if (cells > limits::body_cells) {
    keys.complain(
        fmt::format("the body or its step is {} cells across, over the limit of {}", rounded(cells),
                    limits::body_cells),
        "raise world.cell_size, or lower physics.width, height, step_height or step_down");
  }
  return cells <= limits::body_cells;
}

/// For a motion that runs at only one rate.
void settle_tick_rate(Keys& keys, Scenario& scenario, double only_rate) {
  const auto check = [&](const Node& node) {
    if (scenario.tick_rate != only_rate) {
      node.fail(fmt::format("the minecraft preset runs at {} ticks a second, as the game does, and "
                            "at no other rate",
                            only_rate),
                fmt::format("leave tick_rate out, or set it to {}", only_rate));
    }
  };
  keys.optional("tick_rate", {check});
  scenario.tick_rate = only_rate;
}

void check_substeps(const Node& inputs, const Scenario& scenario) {
  const Ticks substeps = make_rules(scenario.physics, scenario.tick_rate).substeps;
  if (static_cast<double>(scenario.script.ticks() * substeps) > limits::ticks.max) {
    inputs.fail(fmt::format("{} of {} substeps each are over the limit of {} substeps",
                            counted(scenario.script.ticks(), "tick"), substeps, limits::ticks.max),
                "shorten the run, or raise physics.max_dt");
  }
}

/// The inputs, and the other keys that count in ticks.
void run_keys(Keys& keys, Scenario& scenario, BlockTypes& types, BlockCost cost,
              bool rate_is_known) {
  ScenarioContext run{types, scenario.tick_rate, static_cast<Ticks>(limits::ticks.max),
                      scenario.placement, &scenario.waits};
  const auto check = [&](const Node& node) { check_substeps(node, scenario); };
  // After an error in the length, no expectation should be blamed for lying past the end.
  if (keys.optional("inputs", inputs_form(scenario.script, run, cost).then(check)) &&
      keys.has("inputs") && rate_is_known) {
    run.last_tick = scenario.script.ticks();
  }
  const auto expectation = [&](Expectation& entry) { return expectation_form(entry, run); };
  const bool is_sound = keys.optional(
      "expect",
      form::list(scenario.expectations, expectation).written_if(!scenario.expectations.empty()));
  // A test of the level alone has no run to describe.
  const bool is_level_test =
      !scenario.expectations.empty() && std::ranges::all_of(scenario.expectations, is_about_level);
  if (!keys.has("inputs") && is_sound && !is_level_test) {
    keys.complain(R"("inputs" is missing)");
  }
  keys.optional("snapshots", snapshots_form(scenario.snapshots, run.last_tick),
                "For `voxstep snapshot`.");

  const CellRange placed = scenario.placement.placed_cells(cost.extent);
  if (!is_empty(placed) && intersection(placed, all_cells) != placed) {
    keys.complain(fmt::format("the placement moves blocks over the limit of {} cells out",
                              max_cell_coordinate));
  }
}

/// Whether building the world would not keep the user waiting for the errors already found.
bool is_quick_to_build(const BlockCost& cost) {
  return cost.chunks < 1e5 && cost.terrain_cells < 1e7;
}

/// A variant shares its world, and may yet name a block to place that the world lacks.
void add_named_types(const BlockTypes& types, const Placement& placement, World& world) {
  for (const BlockType& type : std::span(types.all()).subspan(world.types().all().size())) {
    world.add_type(placed_type(type, placement));
  }
}

/// It comes last, so that a large world is built only for a file that has no other error.
void build(Sections& sections) {
  auto& [scenario, plan, files, built, spawn_place, may_build] = sections;
  if (!may_build) {
    return;
  }
  const Placement& placement = scenario.placement;
  scenario.world = built != nullptr ? *built : build_world(plan, placement);
  if (built != nullptr) {
    add_named_types(plan.settings.types, placement, scenario.world);
  } else {
    plan.facts.warning = unknown_blocks_warning(scenario.world);
  }
  scenario.warning = plan.facts.warning;
  const auto floor = plan.facts.floor_is_given ? plan.facts.floor_y : preset_of(scenario).floor_y;
  scenario.world.set_floor_y(floor ? std::optional(*floor + placement.offset().y) : floor);
  if (spawn_place) {
    check_spawn(scenario, *spawn_place);
  }
  if (!placement.changes_nothing()) {
    place_spawn(scenario.spawn, placement);
    if (scenario.waits.empty()) {
      place_script(scenario.script, placement);
    }
  }
}

void scenario_keys(Keys& keys, Sections& sections) {
  Scenario& scenario = sections.scenario;
  keys.optional("$schema", form::ignored_text());
  keys.optional("version", version_form());
  keys.optional("name", form::text(scenario.name));
  keys.optional("description", form::text(scenario.description));
  failure_keys(keys, scenario);
  bool world_is_sound = keys.optional("preset", preset_form(scenario));
  const Preset& preset = preset_of(scenario);
  if (keys.is_reading()) {
    scenario.physics = preset.physics;
    scenario.camera = preset.camera;
  }
  const bool rate_is_known = keys.optional(
      "tick_rate", form::number(scenario.tick_rate, limits::tick_rate), "Ticks a second.");
  world_is_sound &= keys.optional("physics", physics_form(scenario.physics, preset.physics));
  const MotionTraits& motion = traits_of(scenario.physics.motion);
  const Mode usual_mode = motion.is_tunable ? preset.mode : Mode::walk;
  if (keys.is_reading()) {
    scenario.spawn.mode = scenario.spawn.base_mode = usual_mode;
  }
  if (keys.is_reading() && rate_is_known && motion.tick_rate) {
    settle_tick_rate(keys, scenario, *motion.tick_rate);
  }
  keys.optional("camera", camera_form(scenario.camera, preset.camera));

  const World* built = sections.built;
  const Form unread{[](const Node&) {}, {}};
  world_is_sound &=
      keys.required("world", built != nullptr ? unread : world_form(sections.world, sections.files),
                    "A world, or the path of a world file.");
  BlockTypes& types = sections.world.settings.types;
  if (built != nullptr) {
    types = built->types();
  }
  const double cell_size =
      built != nullptr ? built->cell_size() : sections.world.settings.cell_size;
  world_is_sound &= check_body_size(keys, scenario.physics, cell_size);
  world_is_sound &= keys.optional("placement", placement_form(scenario.placement, cell_size),
                                  "Turns, mirrors or moves the whole situation.");

  keys.required("player",
                player_form(scenario.spawn, usual_mode, motion, types, sections.spawn_place));
  const BlockCost& cost = sections.world.facts.cost;
  run_keys(keys, scenario, types, cost, rate_is_known);
  keys.optional("record", extras_form(scenario.record), "Extra columns and events.");
  keys.optional("matrix", matrix_form(scenario.matrix),
                "For `voxstep test`: the values to try, by `--set` path.");
  keys.optional("golden", golden_form(scenario.golden),
                "Whether it must have a golden, and how that is compared.");
  redirect_parameters(keys);
  sections.may_build = keys.no_errors_yet() || (world_is_sound && is_quick_to_build(cost));
}

}  // namespace

Form scenario_form(Sections& sections) {
  const auto declare = [&](Keys& keys) { scenario_keys(keys, sections); };
  return form::object(declare).then([&](const Node&) { build(sections); });
}

Form version_form() {
  const auto read = [](const Node& node) { node.integer({scenario_version, scenario_version}); };
  const auto schema = [] { return Json{{"const", scenario_version}}; };
  return {read, schema, [] { return Json(scenario_version); }};
}

}  // namespace voxstep::detail
