#pragma once

#include <optional>

#include "voxstep/collision/body.hpp"

namespace voxstep {

/// Where the body can stand, dry and under the open sky: near the middle of the world, on the level
/// that is commonest there.
std::optional<Vec3> find_standing_place(const World& world, const Body& body);

}  // namespace voxstep
