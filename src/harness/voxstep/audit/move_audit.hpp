#pragma once

#include <optional>
#include <span>
#include <string>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/engine/profile.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::audit {

/// A few roundings at this point: more than the colliders' contact margin, and far less than a
/// fault.
Vec3 rounding_at(const Vec3& point);

/// The invariants of one move, that is, of a tick or of one of its substeps.
class MoveAudit {
 public:
  MoveAudit(const Simulation& run, const AuditSettings& settings, const EngineProfile& profile);

  std::optional<Violation> check_move(const Player& before, const Player& after,
                                      const Input& input);
  /// Those that need no move.
  std::optional<Violation> check_state(const Player& player);

 private:
  struct AuditedMove {
    const Player& before;
    const Player& after;
    const MoveLimits& limits;
    Box span;
    Vec3 depth;
    std::span<const Box> obstacles;
  };

  Vec3 depth_at(const Vec3& point) const;
  std::optional<Violation> check_numbers(const Player& player) const;
  std::optional<Violation> check_inside(const Player& player, std::span<const Box> obstacles,
                                        const Vec3& depth) const;
  std::optional<Violation> check_passage(const AuditedMove& move, const Box& room) const;
  std::optional<Violation> check_snag(const AuditedMove& move) const;
  std::optional<Violation> check_rise(const AuditedMove& move) const;
  static std::optional<Violation> check_support(const AuditedMove& move);
  std::string name_solid(const Box& obstacle) const;
  bool wants(Invariant invariant) const { return settings_.invariants.has(invariant); }

  const Simulation& run_;
  AuditSettings settings_;
  double least_depth_;  ///< Overlaps this thin do not count, however small the rounding is.
  double skin_;         ///< How far from a surface the body may stop.
  NearbyObstacles nearby_;
};

}  // namespace voxstep::audit
