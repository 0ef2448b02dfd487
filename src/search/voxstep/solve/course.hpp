#pragma once

#include <cstddef>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/scenario/way_request.hpp"

namespace voxstep {

/// What a search may not change. Its places are in the world's coordinates.
struct Course {
  Rules rules;
  std::vector<Goal> targets;  ///< Those to pass, and last the goal. There may be none.
  std::vector<Goal> avoid;
  std::vector<bool> is_hazard;  ///< By block; empty if none is.
  Actions allowed;
  bool may_turn = true;
  double stride = 1;       ///< The cell size of the search's grid of places.
  double kill_height = 0;  ///< A fall past this height leads nowhere.
  Ticks longest_try = 0;   ///< A rollout is lost once it has spent this many ticks.
  Effort effort{};
  /// Whether the engine tells of its coyote time, and of swimming and climbing.
  bool tells_its_state = true;
  bool ends_at_goal = true;
  bool counts_crossing = true;  ///< If not, a tick must end within a target.
};

/// A run, and how far along its course it has come.
struct Situation {
  RunState state;
  std::size_t stage = 0;  ///< How many of the targets it has reached.
};

/// Throws InputError if the engine cannot be sent what the request allows, or if the player could
/// not leave the spawn.
Course course_of(const Scenario& scenario, const WayRequest& request, const Engine& engine);

Situation start_of(const Scenario& scenario, const Engine& engine);

/// As the crow flies: to the next target, and from each target to the one after it.
double distance_left(const Course& course, std::size_t stage, Vec3 feet);

/// Whether a move from `before` goes in at one side of the goal and out at the other. A finish line
/// is thinner than a tick's move, so no tick may end within it.
bool crosses(const Goal& goal, const Vec3& before, const Vec3& feet);

/// Whether a move from `before` enters a box to avoid, or touches a hazard.
bool is_forbidden(const Course& course, const World& world, Pose pose, const Vec3& before,
                  const Vec3& feet);

Goal placed_goal(const Goal& goal, const Placement& placement);

/// Turns a search's inputs into a scenario's: in the coordinates that it is written in, and with
/// an angle that does not change left unsaid.
std::vector<Segment> written_inputs(std::vector<Segment> inputs, const Scenario& scenario);

}  // namespace voxstep
