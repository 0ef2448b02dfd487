#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "voxstep/judge/judge.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// Is shown a run as it goes: each tick's events, then its state. The default keeps nothing.
class Recorder : public Listener {
 public:
  virtual void on_tick(Observation& /*now*/) {}
};

struct EventCount {
  std::string_view name;
  std::int64_t count;
};

struct RunSummary {
  Player last;  ///< The player after the last tick.
  double seconds = 0;
  std::uint64_t hash = 0;
  Odometer odometer{last};
  std::vector<EventCount> events;  ///< The types that occurred, in the order of EventType.
  std::size_t expectations = 0;
  std::vector<Failure> failures;
};

/// Plays the whole scenario and judges it, in memory that does not grow with its length.
/// With a controller, that moves the player, and InputError is thrown if it cannot.
RunSummary run_scenario(const Scenario& scenario, Controller* controller = nullptr);
RunSummary run_scenario(const Scenario& scenario, Recorder& recorder,
                        Controller* controller = nullptr);

}  // namespace voxstep
