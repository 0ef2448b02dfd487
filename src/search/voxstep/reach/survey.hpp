#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <vector>

#include "voxstep/solve/search_archive.hpp"
#include "voxstep/solve/solve.hpp"

namespace voxstep {

/// A cell that held the feet while the player stood on something in that cell's own column, or
/// was stuck on a narrow ledge beside it.
struct StandingCell {
  Cell cell{0};
  Vec3 feet{0};          ///< Where the way to it ends.
  std::size_t node = 0;  ///< Of that way.
  bool is_trap = false;  ///< From there no way was found to the goal, or back to the spawn.
  bool leads_out = false;
  bool costs_health = false;
};

/// `exhausted`: it ran out of new places to stand.
enum class SurveyEnd : std::uint8_t { exhausted, at_goal, out_of_budget, out_of_room };

/// Its inputs and places are in the world's coordinates.
struct Survey : Solution {
  SurveyEnd end = SurveyEnd::exhausted;
  std::vector<StandingCell> cells{};  ///< Sorted by CellOrder.
  /// Only a complete survey of the whole level does. Until then, a cell may only seem a trap.
  bool knows_traps = false;
  double resolution = 0;  ///< How far apart two places to stand must be to count as two.
  /// If the player could leave the blocks behind, over an endless floor or through the air: how far
  /// it was followed.
  std::optional<Box> bounds{};
  std::deque<SearchNode> nodes{};
};

/// A player who only falls shows nothing of a level. One who swims or flies has more places.
inline bool got_nowhere(const Survey& survey) { return survey.cells.empty() && survey.places <= 1; }

enum class SurveyAim : std::uint8_t { whole_level, goal };

/// How many places it knows and how many still wait to be tried, and the ticks spent.
struct SurveyProgress {
  std::size_t places = 0;
  std::size_t waiting = 0;
  Ticks ticks_spent = 0;
};

/// Tries a fixed set of moves from every place that it comes to, and then random ones until those
/// have long found nothing new. The result depends on the settings alone, and not on the workers.
/// Throws InputError if the request allows breaking or placing.
Survey survey_level(const Scenario& scenario, const SolveSettings& settings, SurveyAim aim,
                    Workers& workers,
                    const std::function<void(const SurveyProgress&)>& on_progress = {});

/// A way to stand in one of its cells, and the settings that ask for just that.
struct WayToCell {
  SolveSettings settings;
  std::vector<Segment> inputs;
};

WayToCell way_to(const StandingCell& cell, const Survey& survey, const Scenario& scenario,
                 const SolveSettings& settings);

/// The cells of `a` that `b` lacks.
std::vector<StandingCell> cells_only_in(const Survey& a, const Survey& b);

}  // namespace voxstep
