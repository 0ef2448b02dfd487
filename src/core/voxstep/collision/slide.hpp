#pragma once

#include <algorithm>
#include <cmath>

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/vicinity.hpp"
#include "voxstep/world/world.hpp"

// The colliders: how far a body gets, before any step-up.

namespace voxstep {

struct Slide {
  Vec3 position{0};
  glm::bvec3 blocked{false};  ///< The axes that lose their velocity.
  Cell normals{0};            ///< On each axis, the normal of the face that was hit, or 0.
};

inline bool hit_wall(const Slide& slide) { return slide.blocked.x || slide.blocked.z; }

/// Moves the body by `travel` through its own collider, from a Slide that has only its position.
/// `cubes` is from Vicinity::for_move.
/// It works in place: copying a Slide that was just written stalls the processor.
void slide_from(Slide& slide, const World& world, const Body& body, const Vec3& travel,
                Vicinity* cubes);

inline Slide slide(const World& world, const Body& body, const Vec3& position, const Vec3& travel) {
  Slide result{position};
  Vicinity vicinity;
  slide_from(result, world, body, travel, vicinity.for_move(world, body, position, travel));
  return result;
}

/// Goes on from `slide`, straight up or down.
[[gnu::noinline]] void slide_vertically(double travel, const World& world, const Body& body,
                                        Slide& slide);

namespace detail {

void slide_swept(Slide& slide, const World& world, const Body& body, const Vec3& travel,
                 Vicinity* cubes);
[[gnu::noinline]] Slide slide_line_horizontally(const World& world, const Body& body,
                                                const Vec3& position, const Vec3& travel);

/// Ends a move along `axis`, from `from` toward `from + travel`, at `contact`. It never pushes the
/// body back. A move that only comes to touch the solid is complete, not blocked.
inline void stop_at(double contact, int axis, double from, double travel, Slide& slide) {
  const double stop = travel > 0 ? std::max(contact, from) : std::min(contact, from);
  slide.position[axis] = stop;
  if (std::abs(from + travel - stop) > contact_margin(stop)) {
    slide.blocked[axis] = true;
    slide.normals += facing(axis, travel);
  }
}

}  // namespace detail
}  // namespace voxstep
