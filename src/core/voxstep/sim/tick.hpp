#pragma once

#include <functional>

#include "voxstep/sim/event.hpp"
#include "voxstep/sim/player.hpp"

namespace voxstep {

/// Advances the player by one tick. It allocates only if it edits the world.
void step(Player& player, const Input& input, const Rules& rules, World& world, Listener& listener);

/// Anything that does the work of `step`.
using Mover = std::function<void(Player&, const Input&, const Rules&, World&, Listener&)>;

}  // namespace voxstep
