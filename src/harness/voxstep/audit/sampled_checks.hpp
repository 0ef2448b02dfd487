#pragma once

#include <optional>

#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/simulation.hpp"

// The costly invariants, which the fuzzer checks on a sample of the ticks.

namespace voxstep::audit {

// shift_audit.cpp
/// Makes one more tick of `input` from this state, here and in a world moved by whole cells, and
/// compares the two moves.
std::optional<Violation> check_shift(const Engine& engine, const Simulation& now, Input input);

// view_audit.cpp
std::optional<Violation> check_ray(const Simulation& now);

std::optional<Violation> check_frustum(const Simulation& now, const CameraSettings& settings);

}  // namespace voxstep::audit
