#pragma once

#include <memory>
#include <set>
#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/json/forms.hpp"
#include "voxstep/maps/model.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/scenario/world_files.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/world/terrain.hpp"

// The forms of a scenario's sections. Each key is declared once, in the file of its section, and
// its reader, its writer and its schema all follow from that.

namespace voxstep::detail {

struct Import {
  CellRange cells;
  std::shared_ptr<const Model> model;
  std::vector<BlockId> blocks;  ///< For each entry of the model's palette.
};

/// Blocks that are checked and not yet stored, so that a bad file is refused before it costs much.
using BlockPlan = std::vector<std::variant<Fill, Terrain, Import>>;

struct WorldPlan {
  WorldSettings settings;
  std::set<BlockId> own_types;  ///< Those that are written under `block_types`.
  BlockPlan blocks;
  WorldFacts facts;
};

/// A scenario as its file has it: the world is still a plan, and nothing is placed.
struct Sections {
  Scenario scenario{};
  WorldPlan world{};
  WorldFiles* files = nullptr;   ///< Needed only to read.
  const World* built = nullptr;  ///< If given, it and `world.facts` stand for the `world` key.
  std::optional<Place> spawn_place{};  ///< Set once a position has been read.
  bool may_build = false;
};

/// What the keys of inputs and expectations need to know of the rest of the scenario.
struct ScenarioContext {
  BlockTypes& types;  ///< Naming a Minecraft block adds to them.
  double tick_rate;
  Ticks last_tick;
  const Placement& placement;
  std::vector<Wait>* waits = nullptr;  ///< Needed only to read inputs, which add to it.
};

/// The rounding error from moving a position to the placement's origin and back.
inline double placing_error(const ScenarioContext& run) {
  return run.placement.origin() == Cell(0)
             ? 0
             : contact_margin(largest_magnitude(run.placement.offset()));
}

// scenario.cpp
/// Reading it also builds and places the scenario.
Form scenario_form(Sections& sections);
Form version_form();

// player.cpp
Form player_form(Spawn& spawn, Mode usual_mode, const MotionTraits& motion, BlockTypes& types,
                 std::optional<Place>& position_place);
/// Throws InputError at `place` if the spawn is inside a solid.
void check_spawn(const Scenario& scenario, const Place& place);

// parameters.cpp
Form physics_form(Physics& physics, const Physics& usual);
Form camera_form(CameraSettings& camera, const CameraSettings& usual);
/// Says where a parameter belongs, if it is written in this object and is unknown there.
void redirect_parameters(Keys& keys);

// world.cpp
Form world_form(WorldPlan& plan, WorldFiles* files);
Form world_object(WorldPlan& plan, WorldFiles* files);
World build_world(const WorldPlan& plan, const Placement& placement = {});

// block_types.cpp
Form block_types_form(WorldPlan& plan);

// blocks.cpp, layers.cpp and import.cpp. Reading adds to `plan` and `cost`.
/// `import` reads an entry that imports a file.
Form blocks_form(BlockPlan& plan, BlockTypes& types, BlockCost& cost, const Node::Reader& import);
Json blocks_definition();
Form layers_form(BlockPlan& plan, BlockTypes& types);
Form import_form(BlockPlan& plan, BlockTypes& types, BlockCost& cost);
/// `at`, or `from` and `to`. The range is empty after an error.
void cells_keys(Keys& keys, CellRange& cells);
/// Adds to a total, and refuses the entry that takes it over its limit.
void charge(const Node& entry, double& total, double amount, double limit, std::string_view unit);
void charge_chunks(const Node& entry, const CellRange& cells, BlockCost& cost);

// inputs.cpp
/// Only a script with no repeats can be written.
Form inputs_form(Script& script, const ScenarioContext& run, BlockCost& cost);
Json inputs_definition(const ScenarioContext& run);

// testing.cpp and snapshots.cpp
Form matrix_form(Matrix& matrix);
/// `needs`, `known_failure` and `found`.
void failure_keys(Keys& keys, Scenario& scenario);
Form golden_form(GoldenSettings& golden);
Form placement_form(Placement& placement, double cell_size);
Form snapshots_form(std::vector<ShotRequest>& requests, Ticks last_tick);

// expectations.cpp, expected_trace.cpp and expected_values.cpp
/// Only an expectation of invariants can be written.
Form expectation_form(Expectation& expectation, const ScenarioContext& run);
/// The expectation of an input's `until`.
Form condition_form(Expectation& condition, const ScenarioContext& run);
void trace_keys(Keys& keys, TraceExpectation& rule, const ScenarioContext& run);
/// `tick` or `time`. It leaves the window alone if neither is there.
void window_keys(Keys& keys, TickWindow& window, const ScenarioContext& run);
/// A number, or `min` and `max`, each within `allowed`.
Form interval_form(Interval& interval, const Interval& allowed, bool whole = false);
Form expected_form(ExpectedValue& wanted, const FieldSpec& field, BlockTypes& types,
                   double tolerance);

// level_expectations.cpp
void level_keys(Keys& keys, LevelExpectation& rule, const ScenarioContext& run);

// placing.cpp
BlockType placed_type(BlockType type, const Placement& placement);
/// All but the floor, which may come from the preset.
WorldSettings placed_settings(WorldSettings settings, const Placement& placement);
void place_spawn(Spawn& spawn, const Placement& placement);
void place_script(Script& script, const Placement& placement);

}  // namespace voxstep::detail
