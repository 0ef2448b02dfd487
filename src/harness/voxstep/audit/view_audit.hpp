#pragma once

#include <optional>

#include "voxstep/scenario/invariant.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::audit {

std::optional<Violation> check_ray(const Simulation& now);

std::optional<Violation> check_frustum(const Simulation& now, const CameraSettings& settings);

}  // namespace voxstep::audit
