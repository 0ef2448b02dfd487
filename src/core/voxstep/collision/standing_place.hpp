#pragma once

#include <optional>

#include "voxstep/collision/body.hpp"

namespace voxstep {

/// A dry place from which to explore: near the middle of the world, on its widest stretch of ground
/// or floor, and under the open sky if that has any.
std::optional<Vec3> find_standing_place(const World& world, const Body& body);

}  // namespace voxstep
