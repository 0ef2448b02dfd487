#pragma once

#include "voxstep/collision/slide.hpp"

namespace voxstep {

struct Move : Slide {
  bool on_ground = false;
  double step_rise = 0;  ///< The part of the rise that came from stepping up.
};

/// A whole move: the collider, step-up, and the test for ground. `on_ground` is how the last ended.
Move move_body(const NearbyBlocks& blocks, const Body& body, const Vec3& position,
               const Vec3& travel, double step_height, bool on_ground);

}  // namespace voxstep
