#pragma once

#include <optional>

#include "voxstep/collision/body.hpp"
#include "voxstep/world/world.hpp"

// Questions about a body at rest.

namespace voxstep {

class NearbyBlocks;

/// The solid with the highest top among those that the body overlaps at `position`.
std::optional<Box> highest_overlap(const World& world, const Body& body, const Vec3& position);
std::optional<Box> highest_overlap(const NearbyBlocks& blocks, const Body& body,
                                   const Vec3& position);

bool fits(const World& world, const Body& body, const Vec3& position);

/// The highest top that the feet are touching, or infinity if there is none.
double top_underfoot(const NearbyBlocks& blocks, const Body& body, const Vec3& position);

/// The same, or nothing.
std::optional<double> support_under(const World& world, const Body& body, const Vec3& position);
std::optional<double> support_under(const NearbyBlocks& blocks, const Body& body,
                                    const Vec3& position);

/// The highest `friction` among the blocks that the feet are touching, or 1 if there are none.
double grip_underfoot(const World& world, const Body& body, const Vec3& position);

/// Whether `block` would overlap the body if it stood in `cell`.
bool would_overlap(const World& world, const Body& body, const Vec3& position, const Cell& cell,
                   BlockId block);

}  // namespace voxstep
