#pragma once

#include <optional>

#include "voxstep/audit/solid_audit.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::audit {

/// The invariants of one move, that is, of a tick or of one of its substeps.
class MoveAudit {
 public:
  MoveAudit(const Simulation& run, const AuditSettings& settings, const EngineProfile& profile);
  MoveAudit(const MoveAudit&) = delete;
  MoveAudit& operator=(const MoveAudit&) = delete;

  /// The worst that it finds.
  std::optional<Violation> check_move(const Player& before, const Player& after,
                                      const Input& input);
  /// Those that need no move.
  std::optional<Violation> check_state(const Player& player);

  /// How `never_inside` would judge this state, whether or not that is being checked.
  std::optional<Violation> overlap_of(const Player& player);

  /// Those that have had a chance to fail.
  Invariants checked() const { return checked_; }
  const Tolerance& tolerance() const { return tolerance_; }
  const SolidAudit& solids() const { return solids_; }

 private:
  std::optional<Violation> check_numbers(const Player& player);
  std::optional<Violation> check_snag(const AuditedMove& move) const;
  std::optional<Violation> check_rise(const AuditedMove& move) const;
  std::optional<Violation> check_support(const AuditedMove& move);
  bool is_snagged(const AuditedMove& move, int axis) const;
  bool steps_to_a_face(const AuditedMove& move) const;
  bool can_tell_a_stop(const Vec3& feet) const;
  /// Whether to check it now. If so, it counts as checked.
  bool takes(Invariant invariant, bool applies = true);

  const Simulation& run_;
  AuditSettings settings_;
  const EngineProfile& profile_;
  Tolerance tolerance_;
  double skin_;  ///< How far from a surface the body may stop.
  NearbyObstacles nearby_;
  Pose pose_ = Pose::standing;  ///< That `nearby_` is fitted to.
  SolidAudit solids_;
  Invariants checked_;
};

}  // namespace voxstep::audit
