#pragma once

#include <optional>

#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/simulation.hpp"

// The invariants of one state. The fuzzer checks the costly ones on a sample of the ticks.

namespace voxstep::audit {

// shift_audit.cpp
/// Makes one more tick of `input` from this state, here and in a world moved by whole cells, and
/// compares the two moves.
std::optional<Violation> check_shift(const Engine& engine, const Simulation& now, Input input);

// ray_audit.cpp
std::optional<Violation> check_ray(const Simulation& now, const EngineProfile& profile);

// view_audit.cpp
std::optional<Violation> check_frustum(const Simulation& now, const CameraSettings& settings,
                                       const EngineProfile& profile);
/// The eye may be outside the body by `depth`.
std::optional<Violation> check_eye(const Simulation& now, const Vec3& depth);

// near_plane_audit.cpp
/// The near plane may be in a solid by `depth`.
std::optional<Violation> check_near_plane(const Simulation& now, const CameraSettings& settings,
                                          const Vec3& depth);

}  // namespace voxstep::audit
