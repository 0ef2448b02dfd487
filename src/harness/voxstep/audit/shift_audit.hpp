#pragma once

#include <optional>

#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::audit {

/// Makes one more tick of `input` from this state, here and in a world moved by whole cells, and
/// compares the two moves.
std::optional<Violation> check_shift(const Engine& engine, const Simulation& now, Input input);

}  // namespace voxstep::audit
