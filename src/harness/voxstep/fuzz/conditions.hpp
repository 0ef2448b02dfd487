#pragma once

#include <cstdint>
#include <limits>
#include <set>
#include <string>

#include "voxstep/fuzz/shrink.hpp"

// When a failure happens: what varying its example shows, checked against the whole campaign.

namespace voxstep {

/// Where the example still fails when it is moved.
enum class Places : std::uint8_t { any, negative, some, none };

/// What changing one thing at a time did to an example.
struct Variations {
  Places places = Places::any;
  std::set<double> failing_rates{};
  std::set<double> passing_rates{};
  std::string needed_input{};  ///< As it ends "only ...".
  std::string crossing{};      ///< What an overlap leads to, if it is a way through the solid.
};

/// The range of the cases of one kind, as they were found.
struct Spread {
  std::set<double> tick_rates{};
  double nearest = std::numeric_limits<double>::infinity();  ///< Cells from the origin.
  bool has_positive = false;  ///< Whether one lay clear of every negative coordinate.
};

void add_to(Spread& spread, const Approach& approach, double cell_size);
void add_to(Spread& spread, const Spread& other);

struct Condition {
  std::string cause{};  ///< The sort of condition, if it is telling enough to group failures by.
  std::string text{};   ///< Empty if none stands out.
};

/// It throws as the engine does, or Stopped.
Variations vary(const Example& example, const CaseSpace& space, const TrialRules& rules);

/// The one that matters most.
Condition condition_of(const Variations& variations, const Spread& spread);

/// Holds the last input for as long again, and a second at least, so that a slower engine still
/// comes to the fault.
Draft with_time_to_spare(Draft draft);

}  // namespace voxstep
