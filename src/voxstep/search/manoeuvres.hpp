#pragma once

#include "voxstep/math/dice.hpp"
#include "voxstep/search/walker.hpp"

namespace voxstep {

/// Tries something that a player might: a few steps, a jump from here or from the edge, a swim, a
/// dig. It ends when the player is in control again, or is done.
void try_manoeuvre(Walker& walker, Dice& dice);

}  // namespace voxstep
