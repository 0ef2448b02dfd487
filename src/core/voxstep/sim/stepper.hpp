#pragma once

#include "voxstep/collision/vicinity.hpp"
#include "voxstep/sim/tick.hpp"

namespace voxstep {

/// `step` for one whole run, which is faster because it remembers the cubes around the body. Give
/// it the same rules and the same world each time: it notices an edit, but not another world.
class Stepper {
 public:
  void operator()(Player& player, const Input& input, const Rules& rules, World& world,
                  Listener& listener);

 private:
  Vicinity vicinity_;
};

/// False if the next tick will leave the world as it is.
bool may_edit(const Player& player, const Input& input);

}  // namespace voxstep
