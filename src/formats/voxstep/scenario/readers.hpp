#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/maps/model.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/scenario/world_facts.hpp"
#include "voxstep/world/terrain.hpp"

// The readers of a scenario's parts. read_scenario.cpp puts them in order.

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
  BlockPlan blocks;
  WorldFacts facts;
};

/// Opens the world files of one scenario, each named by the one before.
class WorldFiles {
 public:
  explicit WorldFiles(Sources& sources) : sources_(sources) {}

  /// The world in the file at the path `name`. Throws InputError.
  JsonValue open(const JsonValue& name);

 private:
  Sources& sources_;
  std::vector<std::filesystem::path> opened_;
};

// read_scenario.cpp
/// If `built` is given, the `world` key is not read: that world and `facts` stand for it.
/// Otherwise it fills in `facts`.
void read_scenario(const Node& root, WorldFiles& files, const World* built, WorldFacts& facts,
                   Scenario& scenario);

// read_testing.cpp
Matrix read_matrix(const Node& node);
GoldenSettings read_golden_settings(const Node& node);
Placement read_placement(const Node& node, double cell_size);

// read_shots.cpp
std::vector<ShotRequest> read_shot_requests(const Node& list, Ticks last_tick);

// placing.cpp
/// All but the floor, which may come from the preset.
WorldSettings placed_settings(WorldSettings settings, const Placement& placement);
void place_spawn(Spawn& spawn, const Placement& placement);
void place_script(Script& script, const Placement& placement);

// read_parameters.cpp
void read_physics(const Node& node, Physics& physics);
void read_camera(const Node& node, CameraSettings& camera);
/// Says where a parameter belongs, if it is written in this object and is unknown there.
void redirect_parameters(Fields& fields);

// world_files.cpp
/// Throws if the file says that it is of a version this build does not know.
void check_version(const JsonValue& file);
/// Whether a file is a world rather than a scenario.
bool is_world_file(const JsonValue& file);

// read_world.cpp
void read_world(const Node& node, WorldFiles& files, WorldPlan& plan);
World build_world(const WorldPlan& plan, const Placement& placement = {});

// read_block_types.cpp
void read_block_types(const Node& node, BlockTypes& types);
void check_room_for_type(const Node& node, const BlockTypes& types);

// read_blocks.cpp
/// Adds to `plan` and `cost`. An `import` entry is left to `read_import`.
void read_blocks(const Node& node, const BlockTypes& types, BlockCost& cost, BlockPlan& plan,
                 const Node::Reader& read_import);
/// Adds to a total, and refuses the entry that takes it over its limit.
void charge(const Node& entry, double& total, double amount, double limit, std::string_view unit);
void charge_chunks(const Node& entry, const CellRange& cells, BlockCost& cost);
/// `at`, or `from` and `to`. Empty after an error.
CellRange read_cells(Fields& fields);

// read_import.cpp
void read_import(const Node& entry, BlockTypes& types, BlockCost& cost, BlockPlan& plan);

// read_layers.cpp
void read_layers(Fields& fields, const BlockTypes& types, BlockPlan& plan);

// read_inputs.cpp
Script read_inputs(const Node& node, double tick_rate, const BlockTypes& types, BlockCost& cost);

// read_expectations.cpp
struct RunOutline {
  const BlockTypes& types;
  double tick_rate;
  Ticks last_tick;
  const Placement& placement;
};
/// What moving a position to the placement's origin and back may do to it.
inline double placing_error(const RunOutline& run) {
  return run.placement.origin() == Cell(0)
             ? 0
             : contact_margin(largest_magnitude(run.placement.offset()));
}
Expectation read_expectation(const Node& node, const RunOutline& run);

/// `tick` or `time`, if either is there.
std::optional<TickWindow> read_window(Fields& fields, const RunOutline& run);

// read_trace_expectation.cpp
TraceExpectation read_trace_expectation(Fields& fields, const RunOutline& run);

// read_invariants.cpp
InvariantExpectation read_invariant_expectation(Fields& fields, const RunOutline& run);

// read_wanted.cpp
/// A number, or `min` and `max`, each within `allowed`.
Interval read_interval(const Node& node, const Interval& allowed, bool whole = false);
Wanted read_wanted(const Node& node, const FieldSpec& field, const BlockTypes& types,
                   double tolerance);

}  // namespace voxstep::detail
