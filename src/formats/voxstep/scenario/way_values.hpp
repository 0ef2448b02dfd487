#pragma once

#include <optional>
#include <vector>

#include "voxstep/json/keys.hpp"
#include "voxstep/scenario/way_request.hpp"

// The parts of a WayRequest, which both files and the command line give.

namespace voxstep {

/// A point, which counts from half a unit away, or two corners.
Goal read_goal(const Node& node);
Form goal_form(std::optional<Goal>& goal);
/// A list of them, or one alone.
Form goals_form(std::vector<Goal>& goals);

/// A list of actions replaces the usual ones; one with `+` or `no-` before each changes them.
Form allowed_form(Allowed& allowed);

/// A name may leave out its namespace and its properties, and may have the wildcards `*` and `?`.
Form hazards_form(std::vector<BlockId>& hazards, BlockTypes& types);

}  // namespace voxstep
