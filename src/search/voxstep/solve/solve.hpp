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
#include "voxstep/solve/rollout.hpp"

namespace voxstep {

struct SolveSettings {
  WayRequest request{};
  std::uint64_t seed = 0;
  const Engine* engine = &built_in_engine();
};

/// Its inputs and places are in the world's coordinates.
struct Solution {
  std::optional<std::vector<Segment>> inputs{};  ///< Nothing, if none were found.
  Ticks ticks_spent = 0;
  std::size_t places = 0;
  ClosestApproach closest{};
  Mechanics left_out{};  ///< Those that any try touched.
};

/// Searches from the spawn for inputs that reach the goal alive; the request must have one. The
/// scenario's own inputs play no part. The result depends on the settings alone, and not on the
/// workers.
Solution solve(const Scenario& scenario, const SolveSettings& settings, Workers& workers,
               const std::function<void(const Solution&)>& on_progress);

/// One jump of a way, and how exactly it must be timed.
struct JumpWindow {
  Ticks tick = 0;  ///< On which it leaves the ground.
  Vec3 from{0};
  Vec3 to{0};
  Ticks window = 1;           ///< On how many ticks in a row it could have been made.
  bool is_unbounded = false;  ///< The window is a second or more, and was measured no further.
};

// jump_windows.cpp
/// The jumps that the way needs, in its order.
std::vector<JumpWindow> jump_windows(const Scenario& scenario, const SolveSettings& settings,
                                     const std::vector<Segment>& inputs);

// solved_scenario.cpp
/// The user's own file with the inputs that were found, and the request as its expectations. The
/// paths in it lead from `folder`, which must exist.
std::string solved_scenario(const ScenarioFile& file, const std::vector<Segment>& inputs,
                            const SolveSettings& settings, const std::filesystem::path& folder);

/// The scenario that this text is, as a file in `folder`.
Scenario load_solved(const std::string& text, const std::filesystem::path& folder);

/// Plays a scenario whose inputs a search found, whatever it expects. Unless they end at the goal,
/// it throws std::logic_error, or EngineError for another engine. Any failure in the summary is of
/// that engine's invariants.
RunSummary confirm_solution(Scenario solved, const SolveSettings& settings, Recorder& recorder);

// reports.cpp
/// What is known of a way that was found.
struct ConfirmedWay {
  RunSummary run;
  std::vector<JumpWindow> jumps;
};

/// "2.5 from the goal, at (1, 0, 3)".
std::string approach_text(const ClosestApproach& closest, const WayRequest& request,
                          const Placement& placement);
/// "3 jumps; the tightest, at (1, 0, 3), has a window of 4 ticks".
std::string difficulty_text(const std::vector<JumpWindow>& jumps, const Placement& placement);

std::string solution_text(const Solution& solution, const WayRequest& request,
                          const std::optional<ConfirmedWay>& way);
std::string solution_json(const Solution& solution, const std::optional<ConfirmedWay>& way);

}  // namespace voxstep
