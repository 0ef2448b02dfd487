#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "voxstep/json/report.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep {

/// A scenario that a program makes up, in a form that is easy to change and to write.
struct Draft {
  const Preset* preset = presets().data();
  double tick_rate = 60;
  Physics physics{};
  CameraSettings camera{};
  World world{};  ///< Only its settings are written.
  std::vector<Fill> blocks{};
  Spawn spawn{};
  std::vector<Segment> inputs{};
  /// If given, `world` has all its blocks, and this is written for it.
  std::shared_ptr<const Json> world_json{};
};

/// Everything but the blocks and the inputs, as the scenario has it.
Draft draft_like(const Scenario& scenario);

/// One with no blocks and no inputs, to take a tuning from. Throws InputError.
Scenario empty_scenario(const Overrides& overrides);

/// Its world, with its blocks in.
World world_of(const Draft& draft);

Script script_of(const std::vector<Segment>& inputs);

/// The value of a scenario's `inputs`.
Json inputs_json(const std::vector<Segment>& inputs, BlockTypes types);

/// The value of the file's `world`, with its paths changed to suit a file in `folder`.
Json world_json_for(const ScenarioFile& file, const std::filesystem::path& folder);

/// The file with other inputs, and without all that was about its own, to be saved in `folder`.
/// `needs` may be empty.
Json json_with_inputs(const ScenarioFile& file, const std::vector<Segment>& inputs,
                      const std::string& needs, const std::filesystem::path& folder);

/// What a written draft says of itself.
struct DraftNotes {
  std::string name{};
  std::string description{};
  std::string needs{};
  FuzzRecord found{};
};

/// It names only what differs from the preset.
Json scenario_json(const Draft& draft, const DraftNotes& notes, const AuditSettings& expected);
/// The same as strict JSON, laid out for editing.
std::string scenario_text(const Draft& draft, const DraftNotes& notes,
                          const AuditSettings& expected);

}  // namespace voxstep
