#include "voxstep/collision/step_up.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/math/interval.hpp"

namespace voxstep {
namespace {

/// The lowest top above `height` among the solids along the way, or `never`.
VOXSTEP_FLATTEN double next_top(const NearbyBlocks& blocks, const Body& body, const Box& reach,
                                const Vec3& push, double height) {
  const double above = height + contact_margin(height);
  double lowest = never;
  blocks.for_each_solid_in_cells_along(reach, body.width(), push, [&](const Box& solid) {
    if (solid.max.y > above) {
      lowest = std::min(lowest, solid.max.y);
    }
    return never;
  });
  return lowest;
}

/// False only if nothing on the way has a top to step onto, as at most walls.
VOXSTEP_FLATTEN bool has_low_top(const NearbyBlocks& blocks, const Body& body, const Vec3& foot,
                                 const Vec3& push, double max_rise) {
  const double margin = contact_margin(std::abs(foot.y) + max_rise);
  Box band = body.box_at(foot);
  band.max.y = foot.y + max_rise + 4 * margin;
  bool is_found = false;
  blocks.for_each_solid_along(band, body.width(), push, [&](const Box& solid) {
    is_found = is_found || (solid.max.y > foot.y && solid.max.y <= band.max.y);
    return never;
  });
  return is_found;
}

/// The fraction of `push` that takes the body halfway across the first top at the level of its
/// feet.
std::optional<double> halfway_across_top(const NearbyBlocks& blocks, const Body& body,
                                         const Vec3& feet, const Vec3& push) {
  const Box core = body.core_at(blocks.world(), feet);
  Box soles = body.box_at(feet);
  soles.max.y = feet.y;
  double first = never;
  // A top is one block's, however wide the body is.
  blocks.for_each_solid_along(soles, 0, push, [&](const Box& solid) {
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

std::optional<Slide> move_onto(const NearbyBlocks& blocks, const Body& body, const Vec3& raised,
                               const Vec3& push) {
  Slide moved = slide(blocks, body, raised, push);
  if (support_under(blocks, body, moved.position)) {
    return moved;
  }
  // The move overshoots a narrow top, or a corner of one. Refusing it would stop the body for good.
  const auto fraction = halfway_across_top(blocks, body, raised, push);
  if (!fraction) {
    return std::nullopt;
  }
  moved = slide(blocks, body, raised, push * *fraction);
  return support_under(blocks, body, moved.position) ? std::optional(moved) : std::nullopt;
}

/// Whether the way is barred at every height up to `limit`, which spares trying each top of a wall.
bool is_walled(const NearbyBlocks& blocks, const Body& body, const Vec3& foot, const Vec3& push,
               double limit) {
  const double shared_height = foot.y + body.height() - limit;
  if (shared_height < body.height() / 2) {
    return false;
  }
  const Body shared(body.collider(), body.width(), shared_height);
  const Vec3 raised(foot.x, limit, foot.z);
  return slide(blocks, shared, raised, push).position == raised;
}

}  // namespace

std::optional<Slide> find_step(const NearbyBlocks& blocks, const Body& body, const Vec3& foot,
                               const Vec3& push, double max_rise) {
  if (!has_low_top(blocks, body, foot, push, max_rise)) {
    return std::nullopt;
  }
  Slide lifted{foot};
  slide_vertically(max_rise, blocks, body, lifted);
  const double limit = lifted.position.y + contact_margin(foot.y) / 2;
  if (is_walled(blocks, body, foot, push, limit)) {
    return std::nullopt;
  }
  Box reach = body.box_at(foot);
  reach.max.y = limit;

  std::optional<Slide> best;
  double best_progress = 0;
  double top = next_top(blocks, body, reach, push, foot.y);
  while (top <= limit && (!best || hit_wall(*best))) {
    const Vec3 raised(foot.x, top, foot.z);
    if (const auto moved = move_onto(blocks, body, raised, push)) {
      const double progress = glm::length(moved->position - raised);
      if (progress > best_progress + largest_magnitude(contact_margin(foot))) {
        best = moved;
        best_progress = progress;
      }
    }
    top = next_top(blocks, body, reach, push, top);
  }
  return best;
}

}  // namespace voxstep
