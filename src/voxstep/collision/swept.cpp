#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <tuple>

#include "voxstep/collision/cubes.hpp"
#include "voxstep/collision/slide.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep {
namespace {

constexpr std::array tie_order{axis_y, axis_x, axis_z};

struct Impact {
  double time = never;
  int touching_axes = 0;  ///< 1 for a face, 2 for an edge, 3 for a corner.
  std::size_t tie_rank = 0;
  double contact = 0;
};

/// Faces come before edges: an edge met together with a face is a seam in that surface.
bool comes_before(const Impact& a, const Impact& b) {
  return std::tie(a.time, a.touching_axes, a.tie_rank) <
         std::tie(b.time, b.touching_axes, b.tie_rank);
}

/// One straight leg of a move.
class Leg {
 public:
  Leg(const World& world, const Body& body, const Vec3& position, const Vec3& travel)
      : body_(body), position_(position), travel_(travel), core_(body.core_at(world, position)) {}

  Impact impact_with(const Box& solid) const {
    Vec3 entry(-never);
    double exit = never;
    for (const int axis : tie_order) {
      const double travel = travel_[axis];
      if (travel != 0 && is_ahead(solid, core_, axis, travel)) {
        const double gap = body_.contact_with(solid, axis, travel) - position_[axis];
        entry[axis] = std::max(0.0, gap / travel);
      } else if (!overlap_on(axis, core_, solid)) {
        return {};
      }
      if (travel != 0) {
        const double far_gap =
            travel > 0 ? solid.max[axis] - core_.min[axis] : solid.min[axis] - core_.max[axis];
        exit = std::min(exit, far_gap / travel);
      }
    }
    const double time = std::max({entry.x, entry.y, entry.z});
    return time >= 0 && time < std::min(exit, 1.0) ? describe(solid, entry, time) : Impact{};
  }

 private:
  Impact describe(const Box& solid, const Vec3& entry, double time) const {
    Impact impact{.time = time};
    for (std::size_t rank = 0; rank < tie_order.size(); ++rank) {
      const int axis = tie_order[rank];
      const bool touching = entry[axis] >= 0 && (time - entry[axis]) * std::abs(travel_[axis]) <=
                                                    contact_margin(position_[axis]);
      if (touching && ++impact.touching_axes == 1) {
        impact.tie_rank = rank;
        impact.contact = body_.contact_with(solid, axis, travel_[axis]);
      }
    }
    return impact;
  }

  const Body& body_;
  Vec3 position_;
  Vec3 travel_;
  Box core_;
};

Impact first_impact(const World& world, const Body& body, const Vec3& position,
                    const Vec3& travel) {
  const Leg leg(world, body, position, travel);
  Impact first;
  for_each_solid_along(world, body.box_at(position), travel, [&](const Box& solid) {
    if (const Impact impact = leg.impact_with(solid); comes_before(impact, first)) {
      first = impact;
    }
    return first.time;
  });
  return first;
}

/// The two commonest answers among cubes: pressing on the ground, and nothing in reach.
std::optional<Impact> plain_impact(const World& world, const Body& body, const Vec3& position,
                                   const Vec3& travel) {
  if (travel.y < 0) {
    if (world.floor_y() && position.y + travel.y <= *world.floor_y() + contact_margin(position.y)) {
      return std::nullopt;
    }
    // Nothing comes before a face that is met on Y at once.
    const Layer below = layer_ahead<axis_y>(body, position.y, travel.y);
    if (below.contact >= position.y &&
        has_cube_in_layer<axis_y>(below.index, world, body, position)) {
      return Impact{0, 1, 0, below.contact};
    }
  }
  const bool meets_nothing = stays_in_its_cells<axis_x>(body, position, travel) &&
                             stays_in_its_cells<axis_y>(body, position, travel) &&
                             stays_in_its_cells<axis_z>(body, position, travel);
  return meets_nothing ? std::optional(Impact{}) : std::nullopt;
}

}  // namespace

Slide detail::slide_swept(const World& world, const Body& body, const Vec3& position,
                          const Vec3& travel, bool among_cubes) {
  Slide slide{position};
  // Each impact takes one axis out of what is left, so there are three at most.
  for (Vec3 left = travel; left != Vec3(0);) {
    const Vec3 from = slide.position;
    const auto plain = among_cubes ? plain_impact(world, body, from, left) : std::nullopt;
    const Impact impact = plain ? *plain : first_impact(world, body, from, left);
    if (impact.time == never) {
      slide.position += left;
      break;
    }
    const int axis = tie_order[impact.tie_rank];
    slide.position += left * impact.time;
    stop_at(impact.contact, axis, from[axis], left[axis], slide);
    left *= 1 - impact.time;
    left[axis] = 0;
  }
  return slide;
}

}  // namespace voxstep
