#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/run/run.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/solve/solve.hpp"

namespace voxstep {

/// The user's own file with the inputs that were found, and the goal as its one expectation. The
/// paths in it lead from `folder`, which must exist.
std::string solved_scenario(const ScenarioFile& file, const std::vector<Segment>& inputs,
                            const Goal& goal, const std::filesystem::path& folder);

/// Loads that text and plays it. Throws std::logic_error unless it ends at the goal.
RunSummary confirm_solution(const std::string& text, const SolveSettings& settings,
                            const std::filesystem::path& folder);

/// `replayed` is there if a solution was found.
std::string solution_text(const Solution& solution, const std::optional<RunSummary>& replayed);
std::string solution_json(const Solution& solution, const std::optional<RunSummary>& replayed);

}  // namespace voxstep
