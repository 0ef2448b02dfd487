#pragma once

#include <optional>
#include <vector>

#include "voxstep/math/box.hpp"
#include "voxstep/math/duration.hpp"
#include "voxstep/sim/input.hpp"

namespace voxstep {

/// Somewhere for the feet to be: within `radius` of a box, which may be a point.
struct Goal {
  Box box;
  double radius = 0;
};

inline Vec3 nearest_point(const Goal& goal, const Vec3& feet) {
  return glm::clamp(feet, goal.box.min, goal.box.max);
}

inline double distance_to(const Goal& goal, const Vec3& feet) {
  return glm::distance(feet, nearest_point(goal, feet));
}

/// What a player may do.
struct Allowed {
  Actions actions = actions_on_foot;
  bool turning = true;
};

/// What a search of a level is asked for, in the coordinates that the scenario is written in.
struct WayRequest {
  std::optional<Goal> goal{};
  std::vector<Goal> via{};         ///< To be passed in this order, before the goal.
  std::vector<Goal> avoid{};       ///< The feet never enter these.
  std::vector<BlockId> hazards{};  ///< The body never touches these.
  Allowed allowed{};
  std::optional<Ticks> budget{};  ///< Simulated ticks. The usual number depends on the engine.
};

inline bool may_edit(const Allowed& allowed) {
  return allowed.actions.has(Action::break_block) || allowed.actions.has(Action::place_block);
}

}  // namespace voxstep
