#pragma once

#include <cstdint>
#include <optional>

#include "voxstep/audit/move_audit.hpp"
#include "voxstep/audit/subject.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {

/// What is being audited, and how closely.
struct AuditScope {
  const Subject* subject = &voxstep_itself();
  /// An outside controller's positions are judged more leniently: its way of moving is unknown.
  bool is_controller = false;
  /// If given, the costly invariants are checked on some ticks only, chosen by this number.
  std::optional<std::uint64_t> sample{};
};

/// Holds a run to invariants, and keeps the first violation. All that it is given must outlive it.
class Auditor {
 public:
  Auditor(const World& world, const Rules& rules, const CameraSettings& camera,
          const AuditSettings& settings, const AuditScope& scope);

  /// Show it tick 0, and then for each tick its moves and its end.
  void see_move(const Player& player, const Input& input);
  void see_tick(const Player& player);

  const std::optional<Violation>& violation() const { return violation_; }

 private:
  /// The same run again, in a world of its own.
  struct Twin {
    World world;
    Player player;
  };

  bool is_due(Invariant invariant, Ticks tick, std::uint64_t period) const;
  std::optional<Violation> check_twin(const Player& player);
  std::optional<Violation> check_rarely(const Player& player);

  const World& world_;
  const Rules& rules_;
  const CameraSettings& camera_;
  const AuditSettings& settings_;
  AuditScope scope_;
  audit::MoveAudit moves_;
  Player last_;
  Input input_;
  std::uint64_t revision_ = 0;
  std::optional<Twin> twin_;
  std::optional<Violation> violation_;
};

}  // namespace voxstep
