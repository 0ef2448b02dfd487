#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "voxstep/sim/script.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep {

/// The plain opening of a run. It ends before the first tick that has a command, changes the world
/// or the mode, teleports, or goes nowhere finite, since what follows is like no other run.
struct Recording {
  std::vector<Segment> inputs;  ///< Each has both its angles, and differs from the one before.
  std::vector<Actions> held;    ///< This and the next two have an entry for each tick from 0.
  std::vector<Vec3> path;
  std::vector<double> health;
  bool ends_in_teleport = false;

  std::size_t ticks() const { return path.size() - 1; }
};

class PathRecorder {
 public:
  /// The run must be at tick 0, and outlive it.
  explicit PathRecorder(const Simulation& run);

  /// Show it the end of each tick.
  void see_tick(const Input& input);
  bool has_ended() const { return has_ended_; }
  const Recording& recording() const { return recording_; }

 private:
  const Simulation& run_;
  std::uint64_t revision_;
  Player last_;
  bool has_ended_ = false;
  Recording recording_;
};

inline glm::dvec2 stick_in(const Segment& input) {
  return stick_of({input.held, input.forward, input.strafe});
}

/// The inputs of the first `ticks` ticks.
std::vector<Segment> first_ticks(std::vector<Segment> inputs, std::size_t ticks);

}  // namespace voxstep
