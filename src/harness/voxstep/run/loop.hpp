#pragma once

#include <span>

#include "voxstep/run/input_source.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep {

/// Follows a run, and says when it needs to see it next.
class Observer : public Listener {
 public:
  /// Is told the inputs that are about to be played.
  virtual void on_inputs(std::span<const Input> /*inputs*/) {}
  /// Is shown the start, and the state after each batch of ticks. It returns how many more may
  /// pass before its next look, or 0 to end the run.
  virtual Ticks look(const Simulation& now) = 0;
};

/// The run loop of every command. It plays until the inputs run out or the observer has seen
/// enough.
void play(Simulation& simulation, InputSource& inputs, Observer& observer);

}  // namespace voxstep
