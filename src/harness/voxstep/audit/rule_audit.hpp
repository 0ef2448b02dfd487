#pragma once

#include <optional>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::audit {

/// Holds each move to what the parameters promise, and so needs an engine that follows them.
class RuleAudit {
 public:
  static constexpr Invariants invariants{Invariant::no_free_speed, Invariant::liquid_breaks_fall,
                                         Invariant::follows_step_down};

  /// The run must be at tick 0, and outlive it.
  RuleAudit(const Simulation& run, const Invariants& wanted);

  std::optional<Violation> check_move(const CompletedMove& move);
  /// Those that have had a chance to fail.
  Invariants checked() const { return checked_; }

 private:
  std::optional<Violation> check_speed(const CompletedMove& move);
  std::optional<Violation> check_fall(const CompletedMove& move);
  std::optional<Violation> check_step_down(const CompletedMove& move);
  /// The bottom of the lowest liquid that the body went through, or infinity.
  double lowest_liquid_met(const CompletedMove& move) const;

  const Simulation& run_;
  Invariants wanted_;
  Invariants checked_;
  NearbyObstacles nearby_;
  double peak_;      ///< The highest that the feet have been since they left the ground.
  double dry_peak_;  ///< The same since the body last met a liquid.
};

}  // namespace voxstep::audit
