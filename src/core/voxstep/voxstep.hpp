#pragma once

// All that a game needs to step the player that voxstep tests. docs/library.md says which of these
// names are a stable interface.

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/ray.hpp"
#include "voxstep/sim/player_view.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/sim/simulation.hpp"
#include "voxstep/view/culling.hpp"
