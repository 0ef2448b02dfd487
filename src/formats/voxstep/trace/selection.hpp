#pragma once

#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/trace/comparison.hpp"

// Columns and tolerances as a scenario or the command line gives them. These throw InputError.

namespace voxstep {

/// A name or a list of them. `position` stands for `x`, `y` and `z`, and so on.
std::vector<const Column*> read_columns(const Node& node);

/// A number, or an object with one for some columns and a `default` for the rest. None comes out
/// below `least`.
Tolerances read_tolerances(const Node& node, Tolerances tolerances, double least = 0);

}  // namespace voxstep
