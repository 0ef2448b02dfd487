#pragma once

#include <optional>

#include "voxstep/collision/slide.hpp"

namespace voxstep {

/// Rises from `foot` by `max_rise` at most, moves by the horizontal `push`, and ends standing on
/// a top: the lowest of those that let the body get furthest. Nothing, if there is no such top or
/// no headroom to reach it.
std::optional<Slide> find_step(const NearbyBlocks& blocks, const Body& body, const Vec3& foot,
                               const Vec3& push, double max_rise);

}  // namespace voxstep
