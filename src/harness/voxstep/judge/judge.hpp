#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include "voxstep/engine/profile.hpp"
#include "voxstep/judge/watch.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

struct Failure {
  Location location;
  std::string name;
  Mismatch mismatch;
};

/// Holds a run to its expectations. One costs time only during its own ticks.
class Judge {
 public:
  /// The expectations and the run must outlive the Judge.
  Judge(const std::vector<Expectation>& expectations, const AuditedRun& run);

  /// Show it every event and move, and after them the state of tick 0 and each tick that it asks
  /// for.
  void see_move(const Player& player, const Input& input) {
    for (Watch* watch : open_) {
      watch->see_move(player, input);
    }
  }
  bool watches_moves() const { return expects_invariants(expectations_); }
  void see_event(const Event& event);
  void see_tick(Observation& now) {
    for (Watch* watch : open_) {
      watch->see_tick(now);
    }
    if (now.tick() + 1 >= next_change_) {
      open_watches(now.tick() + 1);
    }
  }

  Ticks next_tick_to_see(Ticks seen) const {
    return needs_ticks_ ? seen + 1 : std::max(seen + 1, next_change_ - 1);
  }

  const EventLog& events() const { return log_; }
  /// Once the run has ended.
  std::vector<Failure> failures(Observation& now);

 private:
  void open_watches(Ticks tick);

  const std::vector<Expectation>& expectations_;
  std::vector<std::unique_ptr<Watch>> watches_;
  std::vector<Watch*> waiting_;  ///< The next to open is last.
  std::vector<Watch*> open_;
  Ticks next_change_ = 0;  ///< No watch opens or closes before this tick.
  bool needs_ticks_ = false;
  EventLog log_;
};

/// Whether any expectation is about chunks entering or leaving view.
bool expects_chunk_events(const std::vector<Expectation>& expectations);

/// For a terminal: the place, the line, and what was expected and found.
std::string render(const Failure& failure);

// for_engine.cpp
/// A scenario's expectations, with the usual invariants if the engine is always audited and it
/// names none. Throws InputError if one asks about more than the engine reports.
std::vector<Expectation> expectations_for(const Scenario& scenario, const EngineProfile& profile);

}  // namespace voxstep
