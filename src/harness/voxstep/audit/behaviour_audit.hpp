#pragma once

#include <optional>

#include "voxstep/audit/move_audit.hpp"
#include "voxstep/audit/rule_audit.hpp"
#include "voxstep/behaviour/recording.hpp"
#include "voxstep/behaviour/testbed.hpp"

namespace voxstep::audit {

/// The invariants of behaviour, which are checked only if they are named.
class BehaviourAudit {
 public:
  /// All of these must outlive it.
  BehaviourAudit(const Engine& engine, const RunSetup& setup, const CameraSettings& camera,
                 const Simulation& run, const AuditSettings& settings, MoveAudit& moves);

  /// Whether there is anything for one to check.
  static bool is_needed(const Invariants& invariants);

  std::optional<Violation> see_move(const CompletedMove& move);
  std::optional<Violation> see_tick();
  /// Makes the other runs that this one is compared with. It throws as the engine does.
  std::optional<Violation> see_end();
  /// Those that have had a chance to fail.
  Invariants checked() const;

 private:
  std::optional<Violation> check_placing();
  std::optional<Violation> check_camera();
  bool aims_at_body() const;

  const Engine& engine_;
  const RunSetup& setup_;
  const CameraSettings& camera_;
  const Simulation& run_;
  const AuditSettings& settings_;
  MoveAudit& moves_;
  RuleAudit rules_;
  std::optional<PathRecorder> recorder_;
  Input input_;
  std::optional<std::uint64_t> revision_;  ///< After a move with place held that ended free.
  bool was_refused_ = false;               ///< A block that would have been inside the body.
  Invariants checked_;
};

}  // namespace voxstep::audit
