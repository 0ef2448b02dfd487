#pragma once

#include <span>

#include "voxstep/sim/script.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep {

/// Decides what the player presses. It sees the run so far, and hears its events.
class InputSource {
 public:
  virtual ~InputSource() = default;

  virtual void on_event(const Event& /*event*/) {}
  /// The inputs of as many ticks as it can decide without another look, and of `most` at most. They
  /// must last until the next call. None ends the run.
  virtual std::span<const Input> next(const Simulation& now, Ticks most) = 0;
};

/// Plays a script, which must outlive it, whatever happens.
class ScriptInputs final : public InputSource {
 public:
  ScriptInputs(const Script& script, const Spawn& spawn)
      : cursor_(script, spawn.yaw, spawn.pitch), last_tick_(script.ticks()) {}

  std::span<const Input> next(const Simulation& now, Ticks most) override {
    return now.player().tick < last_tick_ ? cursor_.next(most) : std::span<const Input>();
  }

 private:
  ScriptCursor cursor_;
  Ticks last_tick_;
};

}  // namespace voxstep
