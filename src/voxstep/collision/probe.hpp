#pragma once

#include <optional>

#include "voxstep/collision/body.hpp"
#include "voxstep/world/world.hpp"

// Questions about a body at rest.

namespace voxstep {

/// The solid with the highest top among those that the body overlaps at `position`.
std::optional<Box> highest_overlap(const World& world, const Body& body, const Vec3& position);

inline bool fits(const World& world, const Body& body, const Vec3& position) {
  return !highest_overlap(world, body, position);
}

/// The highest top that the feet are touching.
std::optional<double> support_under(const World& world, const Body& body, const Vec3& position);

/// Whether `block` would overlap the body if it stood in `cell`.
bool would_overlap(const World& world, const Body& body, const Vec3& position, const Cell& cell,
                   BlockId block);

}  // namespace voxstep
