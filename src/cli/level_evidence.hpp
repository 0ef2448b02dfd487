#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "voxstep/plot/floor_plan.hpp"
#include "voxstep/reach/level_judge.hpp"

namespace voxstep::cli {

/// The places of a survey, and what its request asks for.
FloorPlan floor_plan_of(const Scenario& scenario, const WayRequest& request, const Survey& survey);

/// Writes STEM-N.svg for the Nth expectation, and STEM-N.json if it has a way. It adds their paths
/// to `written`, and returns a note that names them.
std::string write_evidence(const LevelEvidence& evidence, const ScenarioFile& file,
                           const std::filesystem::path& stem,
                           std::vector<std::filesystem::path>& written);

}  // namespace voxstep::cli
