#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "voxstep/json/report.hpp"
#include "voxstep/scenario/scenario.hpp"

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
};

/// Everything but the blocks and the inputs, as the scenario has it.
Draft draft_like(const Scenario& scenario);

Script script_of(const std::vector<Segment>& inputs);

/// The value of a scenario's `inputs`.
Json inputs_json(const std::vector<Segment>& inputs, const BlockTypes& types);

/// Strict JSON that names only what differs from the preset.
std::string scenario_text(const Draft& draft, std::string_view name, std::string_view description,
                          const AuditSettings& expected);

}  // namespace voxstep
