#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/audit/behaviour_audit.hpp"
#include "voxstep/audit/move_audit.hpp"
#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep {

/// A run as the audit needs to know it, in order to make parts of it again.
struct AuditedRun {
  const Engine& engine;
  const RunSetup& setup;
  const CameraSettings& camera;
  const Simulation& simulation;
};

/// Holds a run to invariants, and keeps the worst violation. Only a full one ends the audit, so
/// that a shallow overlap hides nothing. The run must outlive it.
class Auditor {
 public:
  /// With a `sample`, the costly invariants are checked only on some ticks, which it chooses.
  /// Throws InputError if the engine turns out not to report what an invariant needs.
  Auditor(const AuditedRun& run, const AuditSettings& settings,
          std::optional<std::uint64_t> sample = {});

  /// Show it tick 0, and then for each tick its moves and its end.
  void see_move(const Player& player, const Input& input);
  void see_tick();
  /// Once the run has ended. It throws as the engine does.
  void see_end();

  /// If so, no later tick can change the verdict.
  bool is_settled() const { return violation_ && violation_->severity == Severity::full; }
  /// A run that differs from its twin is blamed for that only if it breaks nothing else.
  std::optional<Violation> verdict() const;
  /// The invariants that have had a chance to fail.
  Invariants checked() const;
  /// What the run has not shown, in words.
  std::vector<std::string> not_checked() const;

 private:
  /// If so, it counts as checked.
  bool is_due(Invariant invariant, Ticks tick, std::uint64_t period);
  std::optional<Violation> check_twin(const Player& player);
  void check_sampled(const Player& player);

  AuditedRun run_;
  AuditSettings settings_;
  std::optional<std::uint64_t> sample_;
  audit::MoveAudit moves_;
  std::optional<audit::BehaviourAudit> behaviour_;
  Player last_;
  Input input_;
  std::uint64_t revision_ = 0;
  Invariants sampled_;
  bool has_moved_ = false;
  bool has_arrived_ = false;      ///< At `settings_.reaches`.
  std::optional<RunState> twin_;  ///< The same run again, in a world of its own.
  std::optional<Violation> violation_;
  std::optional<Violation> difference_;
};

/// What it takes to show a violation of this invariant again. A crash or a hang may have come in
/// answer to one of the other runs, rays or views that an invariant asked for.
Invariants needed_to_repeat(Invariant broken, const Invariants& checked);

}  // namespace voxstep
