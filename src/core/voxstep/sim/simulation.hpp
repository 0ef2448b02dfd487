#pragma once

#include <cstdint>
#include <span>

#include "voxstep/sim/character.hpp"
#include "voxstep/sim/odometer.hpp"
#include "voxstep/sim/run_hash.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/sim/tick.hpp"

namespace voxstep {

/// A player in its own copy of a world, with the hash of all that has happened.
class Simulation {
 public:
  Simulation(World world, const Rules& rules, const Spawn& spawn);
  /// Goes on from any state. The hash and the odometer start from there.
  Simulation(RunState start, const Rules& rules);

  void step(const Input& input, Listener& listener) { play({&input, 1}, listener); }
  /// Steps through many ticks, a little faster than one by one.
  void play(std::span<const Input> inputs, Listener& listener);
  void play(ScriptCursor& script, Ticks ticks, Listener& listener);
  /// From now on, this makes each tick in place of `voxstep::step`.
  void hand_over(Mover mover);
  /// Leaves the hash and the odometer as they now are, which saves a quarter of each tick.
  void stop_measuring() { is_measured_ = false; }

  const RunState& state() const { return state_; }
  const World& world() const { return state_.world; }
  const Player& player() const { return state_.player; }
  const Character& character() const { return *state_.character; }
  const Rules& rules() const { return rules_; }
  double time() const { return static_cast<double>(player().tick) / rules_.tick_rate; }
  const Odometer& odometer() const { return meter_.odometer; }
  std::uint64_t hash() const { return meter_.hash.value(); }

 private:
  RunState state_;
  Rules rules_;
  RunMeter meter_{{}, Odometer(state_.player)};
  bool is_measured_ = true;
};

}  // namespace voxstep
