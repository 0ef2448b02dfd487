#pragma once

#include <stdexcept>

#include "voxstep/engine/engine.hpp"
#include "voxstep/observe/observation.hpp"
#include "voxstep/run/loop.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// A scenario that the caller plays on bit by bit, unjudged. It must be settled, and outlive the
/// Playback.
class Playback final : private Observer {
 public:
  explicit Playback(const Scenario& scenario, const Engine& engine = built_in_engine())
      : last_tick_(scenario.script.ticks()),
        simulation_(engine.start(setup_of(scenario)), setup_of(scenario).rules),
        inputs_(scenario.script, scenario.spawn),
        now_(simulation_, scenario.camera) {
    if (!scenario.waits.empty()) {
      throw std::logic_error("a route was played unsettled, which is a fault in voxstep");
    }
    ignore_moves();
  }

  Playback(const Playback&) = delete;
  Playback& operator=(const Playback&) = delete;

  Observation& now() { return now_; }
  Ticks tick() const { return simulation_.player().tick; }
  bool finished() const { return tick() == last_tick_; }

  /// Plays on to `tick`, or to the end if that comes first.
  void play_to(Ticks tick, Listener& listener) {
    target_ = tick;
    listener_ = &listener;
    play(simulation_, inputs_, *this);
  }
  void advance(Listener& listener) { play_to(tick() + 1, listener); }
  void skip_to(Ticks tick) { play_to(tick, no_listener_); }

 private:
  void on_event(const Event& event) override { listener_->on_event(event); }
  void on_fill(const Fill& fill) override { listener_->on_fill(fill); }
  Ticks look(const Simulation& /*now*/) override { return target_ - tick(); }

  Ticks last_tick_;
  Ticks target_ = 0;
  Listener no_listener_;
  Listener* listener_ = &no_listener_;
  Simulation simulation_;
  ScriptInputs inputs_;
  Observation now_;
};

}  // namespace voxstep
