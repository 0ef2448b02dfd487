#pragma once

#include <functional>

#include "voxstep/collision/vicinity.hpp"
#include "voxstep/sim/event.hpp"
#include "voxstep/sim/player.hpp"

namespace voxstep {

/// Advances the player by one tick. It allocates only if it edits the world.
void step(Player& player, const Input& input, const Rules& rules, World& world, Listener& listener);

/// `step` for one whole run, which is faster because it remembers the cubes around the body. Give
/// it the same rules and the same world each time, which may have been edited.
class Stepper {
 public:
  void operator()(Player& player, const Input& input, const Rules& rules, World& world,
                  Listener& listener);

 private:
  Vicinity vicinity_;
};

/// False if the next tick will leave the world as it is.
bool may_edit(const Player& player, const Input& input);

/// Anything that does the work of `step`.
using Mover = std::function<void(Player&, const Input&, const Rules&, World&, Listener&)>;

}  // namespace voxstep
