#pragma once

#include <optional>

#include "voxstep/audit/subject.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep::audit {

std::optional<Violation> check_ray(const Subject& subject, const World& world,
                                   const Physics& physics, const Player& player);

std::optional<Violation> check_frustum(const Subject& subject, const Physics& physics,
                                       const CameraSettings& settings, const Player& player);

}  // namespace voxstep::audit
