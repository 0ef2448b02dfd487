#pragma once

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/nearby_blocks.hpp"

namespace voxstep {

/// How far a body got, before any step-up.
struct Slide {
  Vec3 position{0};
  packed::bvec3 blocked{false};  ///< The axes that lose their velocity.
  Cell normals{0};               ///< On each axis, the normal of the face that was hit, or 0.
};

inline bool hit_wall(const Slide& slide) { return slide.blocked.x || slide.blocked.z; }

/// Moves the body by `travel` through its own collider.
Slide slide(const NearbyBlocks& blocks, const Body& body, const Vec3& position, const Vec3& travel);

/// Goes on from `slide`, straight up or down.
void slide_vertically(double travel, const NearbyBlocks& blocks, const Body& body, Slide& slide);

}  // namespace voxstep
