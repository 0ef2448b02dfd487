#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "voxstep/math/placement.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/sim/script.hpp"

// A route is a script in which some inputs wait: they have `walk_to` or `until`, and their length
// is only a limit.

namespace voxstep {

struct WalkTo {
  Vec3 point{0};
  std::optional<double> within{};  ///< If not given, the player comes to rest on the point.
};

struct UntilEdge {};

/// What one input waits for, in the coordinates that it was written in.
struct Wait {
  Place place{};
  /// An expectation here is about the state, a count of events or their order.
  std::variant<UntilEdge, WalkTo, Expectation> end{};
};

/// An input that reached its limit while it still waited.
struct Overrun {
  Place place;
  std::string name;
  std::string expected;
  std::string actual;
  Ticks first_tick = 0;  ///< The state that it started from.
};

/// What a route came to in one run.
struct PlayedRoute {
  std::vector<Segment> inputs;     ///< Not placed, so that a file can hold them.
  std::optional<Overrun> overrun;  ///< The run ended with it.
};

// keys/placing.cpp
void place_segment(Segment& segment, const Placement& placement);

}  // namespace voxstep
