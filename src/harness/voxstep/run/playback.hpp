#pragma once

#include <algorithm>

#include "voxstep/controller/controller.hpp"
#include "voxstep/observe/observation.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// A scenario being played, tick by tick. The scenario must outlive it, and is left unchanged.
class Playback {
 public:
  /// With `controlled`, which must outlive it too, the player follows those positions.
  explicit Playback(const Scenario& scenario, const ControllerRun* controlled = nullptr)
      : last_tick_(scenario.script.ticks()),
        simulation_(scenario.world, make_rules(scenario.physics, scenario.tick_rate),
                    scenario.spawn),
        cursor_(scenario.script, scenario.spawn.yaw, scenario.spawn.pitch),
        now_(simulation_, scenario.camera) {
    if (controlled != nullptr) {
      simulation_.hand_over(Puppet(*controlled));
    }
  }

  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  Observation& now() { return now_; }
  Ticks tick() const { return simulation_.player().tick; }
  bool finished() const { return tick() == last_tick_; }

  /// Plays on to `tick`, or to the end if that comes first.
  void play_to(Ticks tick, Listener& listener) {
    simulation_.play(cursor_, std::min(tick, last_tick_) - this->tick(), listener);
  }
  void advance(Listener& listener) { play_to(tick() + 1, listener); }
  void skip_to(Ticks tick) {
    Listener no_listener;
    play_to(tick, no_listener);
  }

 private:
  Ticks last_tick_;
  Simulation simulation_;
  ScriptCursor cursor_;
  Observation now_;
};

}  // namespace voxstep
