#include "voxstep/collision/step_up.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep {
namespace {

/// The lowest top above `height` among the solids along the way, or `never`.
double next_top(const World& world, const Box& reach, const Vec3& push, double height) {
  const double above = height + contact_margin(height);
  double lowest = never;
  for_each_solid_along(world, reach, push, [&](const Box& solid) {
    if (solid.max.y > above) {
      lowest = std::min(lowest, solid.max.y);
    }
    return never;
  });
  return lowest;
}

std::optional<Slide> move_onto(const World& world, const Body& body, const Vec3& raised,
                               const Vec3& push) {
  // A fast move can overshoot a narrow top. One body's width at most cannot.
  for (const Vec3& travel : {push, glm::clamp(push, -body.width(), body.width())}) {
    const Slide moved = slide(world, body, raised, travel);
    if (support_under(world, body, moved.position)) {
      return moved;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Slide> find_step(const World& world, const Body& body, const Vec3& foot,
                               const Vec3& push, double max_rise) {
  Slide lifted{foot};
  slide_vertically(max_rise, world, body, lifted);
  const double limit = lifted.position.y + contact_margin(foot.y) / 2;
  Box reach = body.box_at(foot);
  reach.max.y = limit;

  std::optional<Slide> best;
  double best_progress = 0;
  double top = next_top(world, reach, push, foot.y);
  while (top <= limit && (!best || hit_wall(*best))) {
    const Vec3 raised(foot.x, top, foot.z);
    if (const auto moved = move_onto(world, body, raised, push)) {
      const double progress = glm::length(moved->position - raised);
      if (progress > best_progress + largest_magnitude(contact_margin(foot))) {
        best = moved;
        best_progress = progress;
      }
    }
    top = next_top(world, reach, push, top);
  }
  return best;
}

}  // namespace voxstep
