#pragma once

#include <vector>

#include "voxstep/solve/rollout.hpp"

namespace voxstep {

/// Fewer and plainer inputs that still reach the goal, as far as a fixed number of ticks finds.
std::vector<Segment> tidy_inputs(const Course& course, const RunState& start,
                                 const std::vector<Segment>& inputs);

}  // namespace voxstep
