#pragma once

#include "voxstep/math/placement.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep::detail {

/// All but the floor, which may come from the preset.
WorldSettings placed_settings(WorldSettings settings, const Placement& placement);
void place_spawn(Spawn& spawn, const Placement& placement);
void place_script(Script& script, const Placement& placement);

}  // namespace voxstep::detail
