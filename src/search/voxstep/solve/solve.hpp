#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/solve/goal.hpp"

namespace voxstep {

struct SolveSettings {
  Goal goal{};
  Actions allowed = actions_on_foot;
  bool may_turn = true;
  Ticks budget = 20'000'000;  ///< Simulated ticks.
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

}  // namespace voxstep
