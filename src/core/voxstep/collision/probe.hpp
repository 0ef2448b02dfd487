#pragma once

#include <optional>

#include "voxstep/collision/body.hpp"
#include "voxstep/world/world.hpp"

// Questions about a body at rest.

namespace voxstep {

/// The solid with the highest top among those that the body overlaps at `position`.
std::optional<Box> highest_overlap(const World& world, const Body& body, const Vec3& position);

bool fits(const World& world, const Body& body, const Vec3& position);

/// The highest top that the feet are touching, or infinity if there is none.
double top_underfoot(const World& world, const Body& body, const Vec3& position);

inline std::optional<double> support_under(const World& world, const Body& body,
                                           const Vec3& position) {
  const double top = top_underfoot(world, body, position);
  return std::isinf(top) ? std::nullopt : std::optional(top);
}

/// The highest `friction` among the blocks that the feet are touching, or 1 if there are none.
double grip_underfoot(const World& world, const Body& body, const Vec3& position);

/// Whether `block` would overlap the body if it stood in `cell`.
bool would_overlap(const World& world, const Body& body, const Vec3& position, const Cell& cell,
                   BlockId block);

}  // namespace voxstep
