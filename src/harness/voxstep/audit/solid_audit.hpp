#pragma once

#include <optional>
#include <span>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/tolerance.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/motion.hpp"
#include "voxstep/sim/player.hpp"

namespace voxstep::audit {

/// One move, and the space that it could have used.
struct AuditedMove {
  const Player& before;
  const Player& after;
  const MoveLimits& limits;
  Box span;
  Box room;
  Vec3 depth;
  std::span<const Box> obstacles;
};

/// Whether the body keeps out of solids: `never_inside` and `never_through`.
class SolidAudit {
 public:
  /// The obstacles that it is shown come from `nearby`.
  SolidAudit(const World& world, const NearbyObstacles& nearby, const Tolerance& tolerance)
      : world_(world), nearby_(nearby), tolerance_(tolerance) {}

  std::optional<Violation> check_inside(const Player& player, std::span<const Box> obstacles,
                                        const Vec3& depth) const;
  /// A move that ends inside a solid is judged, with those that follow, once the body is out again.
  std::optional<Violation> check_passage(const AuditedMove& move);
  /// The tick since which the body has been inside a solid, if it still is.
  std::optional<Ticks> inside_since() const {
    return crossing_ ? std::optional(crossing_->tick) : std::nullopt;
  }

 private:
  /// The moves since the body was last free.
  struct Crossing {
    Vec3 from;
    Ticks tick;
    Box room;
  };

  std::optional<Violation> judge(const Crossing& crossing, const AuditedMove& move) const;
  Violation overlap_with(const Box& touched, const Player& player,
                         std::span<const Box> obstacles) const;
  std::string name_solid(const Box& obstacle) const;

  const World& world_;
  const NearbyObstacles& nearby_;
  const Tolerance& tolerance_;
  std::optional<Crossing> crossing_;
};

}  // namespace voxstep::audit
