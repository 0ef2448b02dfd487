#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/collision/solids.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/matrix.hpp"
#include "voxstep/scenario/shot.hpp"
#include "voxstep/scenario/wait.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep {

/// The version of scenario and world files that this build reads and writes.
constexpr int scenario_version = 1;

/// What all of a scenario's blocks, its edits' included, will cost to store.
struct BlockCost {
  double chunks = 0;
  double terrain_cells = 0;  ///< And those of imports: all that cannot be shared.
  CellRange extent;
};

/// What the rest of a scenario needs to know of its `world` key, besides the world itself.
struct WorldFacts {
  BlockCost cost;
  bool floor_is_given = false;  ///< If not, the preset's floor applies.
  std::optional<double> floor_y;
  std::string warning{};  ///< As in Scenario.
};

struct GoldenSettings {
  enum class Use : std::uint8_t { if_present, required, none };

  Use use = Use::if_present;
  double tolerance = 0;
  std::optional<Ticks> every{};  ///< If not given, it follows from the length of the run.
};

/// What the fuzzer notes in a failure that it saves, so as to know it again.
struct FuzzRecord {
  std::vector<std::string> kinds{};  ///< All that it stands for.
  std::string cause{};  ///< Failures that share one, and their invariant, are taken for one bug.
  std::string condition{};
  bool is_shrunk = true;
};

/// A scenario, checked and ready to run any number of times.
struct Scenario {
  std::string name;
  std::string description;
  std::string_view preset = presets().front().name;
  double tick_rate = 60;
  Physics physics;
  CameraSettings camera;
  Placement placement;  ///< The world, the spawn and the script are placed; expectations are not.
  World world{WorldSettings()};
  std::string warning;  ///< What the world may have wrong, if anything.
  Spawn spawn;
  Script script;
  /// While there are any, the script is a route: it is not placed, its length is an upper bound,
  /// and it cannot be played until it is `settled`.
  std::vector<Wait> waits;
  std::shared_ptr<const PlayedRoute> played;  ///< If the script was settled from a route.
  Extras record;
  std::vector<Expectation> expectations;
  Matrix matrix;
  GoldenSettings golden;
  std::string needs;  ///< The kind of player that it is a test of, if that is not voxstep's own.
  std::string known_failure;  ///< Why its failure is accepted, if it is.
  FuzzRecord found;
  std::vector<ShotRequest> snapshots;      ///< In the order of their ticks.
  std::shared_ptr<const Sources> sources;  ///< Keeps the expectations' places alive.
};

/// The expectations that its inputs wait for.
std::vector<Expectation> conditions_of(const Scenario& scenario);

/// Whether the scenario was read from this file, or is checked against it.
bool depends_on(const Scenario& scenario, const std::filesystem::path& file);

}  // namespace voxstep
