#pragma once

#include <functional>

#include "voxstep/sim/event.hpp"
#include "voxstep/sim/player.hpp"

namespace voxstep {

/// Advances the player by one tick. It allocates only if it edits the world, or if the body is
/// more than 32 cells wide.
void step(Player& player, const Input& input, const Rules& rules, World& world, Listener& listener);

/// Anything that does the work of `step`.
using Mover = std::function<void(Player&, const Input&, const Rules&, World&, Listener&)>;

namespace detail {

/// `step` by the rules alone, with no short cut. Tests hold the short cuts to it.
void step_plainly(Player& player, const Input& input, const Rules& rules, World& world,
                  Listener& listener);

}  // namespace detail

}  // namespace voxstep
