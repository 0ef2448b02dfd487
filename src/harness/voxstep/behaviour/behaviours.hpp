#pragma once

#include <optional>
#include <span>
#include <vector>

#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/scenario/invariant.hpp"

// The invariants that compare a whole run with other runs of the same engine. Each judges only the
// part of a run in which the comparison is fair, so it holds for a sound engine in any scenario.

namespace voxstep::behaviour {

struct PlayedRun {
  const Testbed& testbed;
  const World& world;  ///< As it was at the start.
  const Spawn& spawn;
  const Recording& recording;
  const std::vector<double>& tick_rates;  ///< As in AuditSettings.
};

inline std::span<const double> rates_to_compare(const PlayedRun& run) {
  return run.tick_rates.empty() ? std::span<const double>(usual_tick_rates) : run.tick_rates;
}

struct Finding {
  bool is_checked = false;  ///< The run gave the invariant a chance to fail.
  std::optional<Violation> violation{};
};

inline Finding violated(Invariant invariant, std::size_t tick, std::string_view sort,
                        std::string what) {
  return {true, Violation{invariant, static_cast<Ticks>(tick), sort, std::move(what)}};
}

// They throw as the engine does.
Finding check_diagonal(const PlayedRun& run);
Finding check_turned(const PlayedRun& run);
Finding check_tick_rates(const PlayedRun& run);
Finding check_edges(const PlayedRun& run);
Finding check_fall_damage(const PlayedRun& run);
Finding check_ladders(const PlayedRun& run);

struct Comparison {
  Invariant invariant;
  Finding (*check)(const PlayedRun& run);
};

inline constexpr auto comparisons =
    std::to_array<Comparison>({{Invariant::no_diagonal_gain, check_diagonal},
                               {Invariant::same_when_turned, check_turned},
                               {Invariant::same_at_any_rate, check_tick_rates},
                               {Invariant::sneak_holds_edge, check_edges},
                               {Invariant::fall_damage_fits, check_fall_damage},
                               {Invariant::no_climb_through_wall, check_ladders}});

}  // namespace voxstep::behaviour
