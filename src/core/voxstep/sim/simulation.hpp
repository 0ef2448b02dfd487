#pragma once

#include <cstdint>
#include <utility>

#include "voxstep/sim/event.hpp"
#include "voxstep/sim/odometer.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/run_hash.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/sim/stepper.hpp"
#include "voxstep/sim/tick.hpp"

namespace voxstep {

/// A player in its own copy of a world, with the hash of all that has happened.
class Simulation {
 public:
  Simulation(World world, const Rules& rules, const Spawn& spawn);

  void step(const Input& input, Listener& listener);
  /// Steps through the script's next `ticks`, a little faster than one by one.
  void play(ScriptCursor& script, Ticks ticks, Listener& listener);
  /// From now on, this makes each tick in place of `voxstep::step`.
  void hand_over(Mover mover) {
    mover_ = std::move(mover);
    stepper_ = {};
  }

  const World& world() const { return world_; }
  const Rules& rules() const { return rules_; }
  const Player& player() const { return player_; }
  double time() const { return static_cast<double>(player_.tick) / rules_.tick_rate; }
  const Odometer& odometer() const { return odometer_; }
  std::uint64_t hash() const { return hash_.value(); }

 private:
  [[gnu::noinline]] void step_hashing_fills(const Input& input, Listener& listener);

  World world_;
  Rules rules_;
  Player player_;
  RunHash hash_;
  Odometer odometer_{player_};
  Stepper stepper_;
  Mover mover_;
};

}  // namespace voxstep
