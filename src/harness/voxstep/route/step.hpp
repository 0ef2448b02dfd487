#pragma once

#include <memory>
#include <optional>

#include "voxstep/judge/watch.hpp"
#include "voxstep/scenario/wait.hpp"

// Segments and vectors here are in the coordinates that the scenario was written in, so a route
// makes the same choices under every placement.

namespace voxstep {

/// A copy of a run to try inputs on. Steps learn how the player moves only from these, so they
/// need to know nothing of the engine's rules.
class Rehearsal {
 public:
  Rehearsal(const Simulation& run, const Placement& placement)
      : state_(run.state()), rules_(run.rules()), placement_(placement) {}

  /// As the world has it, and not as written.
  const Player& player() const { return state_.player; }
  /// Plays the input for one tick, less its commands, and returns how far that moved the feet.
  Vec3 play(Segment input);

 private:
  RunState state_;
  const Rules& rules_;
  const Placement& placement_;
};

/// The run that a step is a part of. All of it must outlive the step.
struct RouteRun {
  const AuditedRun& audited;
  const Placement& placement;
  Observation& as_written;
  const EventLog& events;  ///< Of the whole run so far.
};

/// An input that waits, while it is played.
class RouteStep {
 public:
  virtual ~RouteStep() = default;

  virtual void see_event(const Event& /*event*/) {}
  /// Is called before each tick and after the last, with one tick of the input as written, which
  /// it may change. It says whether the wait is over; then only the input's `look` is used.
  virtual bool ends_before(Segment& input) = 0;
  /// What it waited for and what came instead, once its limit is reached.
  virtual Mismatch unmet() const = 0;
};

std::unique_ptr<RouteStep> make_step(const WalkTo& goal, const RouteRun& run);
std::unique_ptr<RouteStep> make_step(const UntilEdge& edge, const RouteRun& run);
std::unique_ptr<RouteStep> make_step(const Expectation& condition, const RouteRun& run);

}  // namespace voxstep
