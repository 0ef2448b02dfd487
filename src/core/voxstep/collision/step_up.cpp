#include "voxstep/collision/step_up.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/math/interval.hpp"

namespace voxstep {
namespace {

/// The lowest top above `height` among the solids along the way, or `never`.
double next_top(const World& world, const Body& body, const Box& reach, const Vec3& push,
                double height) {
  const double above = height + contact_margin(height);
  double lowest = never;
  for_each_solid_along(world, reach, body.width(), push, [&](const Box& solid) {
    if (solid.max.y > above) {
      lowest = std::min(lowest, solid.max.y);
    }
    return never;
  });
  return lowest;
}

/// The fraction of `push` that takes the body halfway across the first top at the level of its
/// feet.
std::optional<double> halfway_across_top(const World& world, const Body& body, const Vec3& feet,
                                         const Vec3& push) {
  const Box core = body.core_at(world, feet);
  Box soles = body.box_at(feet);
  soles.max.y = feet.y;
  double first = never;
  // A top is one block's, however wide the body is.
  for_each_solid_along(world, soles, 0, push, [&](const Box& solid) {
    Interval over{0, std::abs(solid.max.y - feet.y) <= contact_margin(feet.y) ? 1.0 : 0.0};
    for (const int axis : {axis_x, axis_z}) {
      if (push[axis] != 0) {
        const double a = (solid.min[axis] - core.max[axis]) / push[axis];
        const double b = (solid.max[axis] - core.min[axis]) / push[axis];
        over = {std::max(over.min, std::min(a, b)), std::min(over.max, std::max(a, b))};
      } else if (!overlap_on(axis, core, solid)) {
        return never;
      }
    }
    if (over.min < over.max) {
      first = std::min(first, (over.min + over.max) / 2);
    }
    return never;
  });
  return first != never ? std::optional(first) : std::nullopt;
}

std::optional<Slide> move_onto(const World& world, const Body& body, const Vec3& raised,
                               const Vec3& push) {
  Slide moved = slide(world, body, raised, push);
  if (support_under(world, body, moved.position)) {
    return moved;
  }
  // The move overshoots a narrow top, or a corner of one. Refusing it would stop the body for good.
  const auto fraction = halfway_across_top(world, body, raised, push);
  if (!fraction) {
    return std::nullopt;
  }
  moved = slide(world, body, raised, push * *fraction);
  return support_under(world, body, moved.position) ? std::optional(moved) : std::nullopt;
}

/// Whether the way is barred at every height up to `limit`, which spares trying each top of a wall.
bool is_walled(const World& world, const Body& body, const Vec3& foot, const Vec3& push,
               double limit) {
  const double shared_height = foot.y + body.height() - limit;
  if (shared_height < body.height() / 2) {
    return false;
  }
  const Body shared(body.collider(), body.width(), shared_height);
  const Vec3 raised(foot.x, limit, foot.z);
  return slide(world, shared, raised, push).position == raised;
}

}  // namespace

std::optional<Slide> find_step(const World& world, const Body& body, const Vec3& foot,
                               const Vec3& push, double max_rise) {
  Slide lifted{foot};
  slide_vertically(max_rise, world, body, lifted);
  const double limit = lifted.position.y + contact_margin(foot.y) / 2;
  if (is_walled(world, body, foot, push, limit)) {
    return std::nullopt;
  }
  Box reach = body.box_at(foot);
  reach.max.y = limit;

  std::optional<Slide> best;
  double best_progress = 0;
  double top = next_top(world, body, reach, push, foot.y);
  while (top <= limit && (!best || hit_wall(*best))) {
    const Vec3 raised(foot.x, top, foot.z);
    if (const auto moved = move_onto(world, body, raised, push)) {
      const double progress = glm::length(moved->position - raised);
      if (progress > best_progress + largest_magnitude(contact_margin(foot))) {
        best = moved;
        best_progress = progress;
      }
    }
    top = next_top(world, body, reach, push, top);
  }
  return best;
}

}  // namespace voxstep
