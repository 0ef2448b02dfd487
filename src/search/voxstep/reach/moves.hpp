#pragma once

#include <functional>

#include "voxstep/reach/prospects.hpp"

// The moves that a survey tries from each spot.

namespace voxstep {

/// Hears of each move as it ends: on the ground, in a liquid, at the goal or lost. It is shown
/// every rollout that was played, so their ticks add up to the whole cost.
using MoveListener = std::function<void(const Rollout&)>;

inline bool is_at_rest(const Course& course, const Player& player) {
  return glm::length(horizontal(player.velocity)) < 0.1 * course.stride;
}

/// Lets go of the keys, and waits until the player has landed and stopped.
void come_to_rest(Rollout& rollout, const MoveListener& listener);

/// Steps to each spot around, or swims, climbs or flies a little each way. It says whether a wall,
/// a step or a drop was in the way.
bool try_steps(const Rollout& start, const SpotGrid& grid, const MoveListener& listener);

/// Toward each prospect, it jumps from here and from the last tick before an edge, runs off that
/// edge, and cuts each of those short after every stride. With `all_round`, it also jumps once in
/// each of a few other directions.
void try_leaps(const Rollout& start, const SpotGrid& grid, const Prospects::IsKnown& is_known,
               bool all_round, const MoveListener& listener);

/// Random jumps that curve toward a prospect, and short runs of `solve`'s manoeuvres with no stop
/// between them.
void try_at_random(const Rollout& start, const SpotGrid& grid, const Prospects::IsKnown& is_known,
                   Rng& rng, const MoveListener& listener);

}  // namespace voxstep
