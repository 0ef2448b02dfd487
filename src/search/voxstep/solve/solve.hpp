#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/solve/goal.hpp"

namespace voxstep {

struct SolveSettings {
  Goal goal{};
  Actions allowed = actions_on_foot;
  bool may_turn = true;
  Ticks budget = Effort().solve_budget;  ///< Simulated ticks.
  std::uint64_t seed = 0;
  const Engine* engine = &built_in_engine();
};

struct Solution {
  std::optional<std::vector<Segment>> inputs{};  ///< Nothing, if none were found.
  Ticks ticks_spent = 0;
  std::size_t places = 0;
  double closest_distance = 0;
  Vec3 closest_point{0};
};

/// Searches from the spawn for inputs that reach the goal alive. The scenario's own inputs play no
/// part. The result depends on the settings alone, and not on the workers.
Solution solve(const Scenario& scenario, const SolveSettings& settings, Workers& workers,
               const std::function<void(const Solution&)>& on_progress);

// reports.cpp
/// The user's own file with the inputs that were found, and the goal as its one expectation. The
/// paths in it lead from `folder`, which must exist.
std::string solved_scenario(const ScenarioFile& file, const std::vector<Segment>& inputs,
                            const SolveSettings& settings, const std::filesystem::path& folder);

/// Loads that text and plays it. Unless it ends at the goal, it throws std::logic_error, or
/// EngineError for another engine. Any failure in the summary is of that engine's invariants.
RunSummary confirm_solution(const std::string& text, const SolveSettings& settings,
                            const std::filesystem::path& folder);

/// `replayed` is there if a solution was found.
std::string solution_text(const Solution& solution, const std::optional<RunSummary>& replayed);
std::string solution_json(const Solution& solution, const std::optional<RunSummary>& replayed);

}  // namespace voxstep
