#pragma once

#include "voxstep/math/rng.hpp"
#include "voxstep/solve/rollout.hpp"

namespace voxstep {

/// Tries something that a player might: a few steps, a jump from here or from the edge, a swim, a
/// dig. It ends when the player is in control again, or is done.
void try_manoeuvre(Rollout& rollout, Rng& rng);

}  // namespace voxstep
