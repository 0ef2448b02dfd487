#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "voxstep/judge/judge.hpp"
#include "voxstep/reach/survey.hpp"

namespace voxstep {

/// What the search for one expectation found.
struct LevelEvidence {
  std::size_t expectation = 0;  ///< Its index in the scenario.
  SolveSettings settings{};     ///< Those that the way answers.
  Survey survey;             ///< Its inputs lead to the goal, or into a trap. It may have no cells.
  std::vector<Vec3> path{};  ///< The feet on each tick of that way.
  std::string summary{};
  bool holds = false;
};

/// Saves the evidence, and returns a note on where it is.
using EvidenceKeeper = std::function<std::string(const LevelEvidence&)>;

/// Decides the scenario's expectations on the level, and leaves the others to its run. Throws
/// InputError for one that asks what cannot be searched.
Judgement judge_level(const Scenario& scenario, const Engine& engine, Workers& workers,
                      const EvidenceKeeper& keep = {});

/// Plays a way that a search found, as `confirm_solution` does, and gives the feet on each tick.
std::pair<RunSummary, std::vector<Vec3>> trace_way(const Scenario& scenario,
                                                   const SolveSettings& settings,
                                                   const std::vector<Segment>& inputs);

}  // namespace voxstep
