#pragma once

#include "voxstep/collision/nearby_blocks.hpp"

// How far a box gets among the solids. Each of these returns a travel.

namespace voxstep::detail::minecraft {

constexpr float step_height = 0.6F;

struct Swept {
  Vec3 travel;
  double step_rise = 0;
};

/// Along Y, then the longer level axis, then the other; or over a step, if that goes further.
Swept sweep_and_step(const NearbyBlocks& blocks, const Box& box, const Vec3& wanted,
                     bool on_ground);

/// Whether there is nothing within `depth` under the box, once it is shifted on the level.
bool drops(const NearbyBlocks& blocks, const Box& box, const Vec3& shift, double depth);
/// Shortens a travel until it no longer ends over a drop deeper than a step.
Vec3 kept_from_edge(const NearbyBlocks& blocks, const Box& box, Vec3 travel);

}  // namespace voxstep::detail::minecraft
