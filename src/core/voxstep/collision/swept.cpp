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

[[gnu::noinline]] Impact first_impact(const World& world, const Body& body, const Vec3& position,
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

/// Says whether a cube's face is met at once on this axis. If not, it counts in `further` the
/// layers that the move may reach, with the sign of the travel.
template <int Axis>
bool is_pressed_on(const World& world, const Body& body, Vicinity& cubes, double from,
                   double travel, double& contact, int& further) {
  const auto toward = [&]<int Sign>() {
    const double end = from + travel + Sign * least_margin;
    contact = cubes.next_contact<Axis, Sign>();
    if (!is_before<Sign>(contact, end)) {
      return false;
    }
    if (!is_before<Sign>(from, contact) && cubes.is_walled<Axis, Sign>(world)) {
      return true;
    }
    further = Sign * cubes.layers_before<Axis, Sign>(end, body);
    return false;
  };
  return travel > 0 ? toward.template operator()<1>()
                    : travel < 0 && toward.template operator()<-1>();
}

[[gnu::noinline]] Impact first_impact_in(const CellRange& cells, const World& world,
                                         const Body& body, const Vec3& position,
                                         const Vec3& travel) {
  const Leg leg(world, body, position, travel);
  Impact first;
  detail::for_each_block_box(world, cells, [&](const Box& solid) {
    first = std::min(first, leg.impact_with(solid), comes_before);
  });
  return first;
}

Impact first_impact_among_cubes(const World& world, const Body& body, Vicinity& cubes,
                                const Vec3& position, const Vec3& travel) {
  Cell further(0);
  // Nothing comes before a face that is met at once, but one earlier in the order of ties.
  double contact = 0;
  if (is_pressed_on<axis_y>(world, body, cubes, position.y, travel.y, contact, further.y)) {
    return {0, 1, 0, contact};
  }
  if (is_pressed_on<axis_x>(world, body, cubes, position.x, travel.x, contact, further.x)) {
    return {0, 1, 1, contact};
  }
  if (is_pressed_on<axis_z>(world, body, cubes, position.z, travel.z, contact, further.z)) {
    return {0, 1, 2, contact};
  }
  if (further == Cell(0)) {
    return {};
  }
  const CellRange& own = cubes.cells();
  const CellRange cells{own.min + glm::min(further, 0), own.max + glm::max(further, 0)};
  return world.has_any(Trait::solid, cells)
             ? first_impact_in(cells, world, body, copy_of(position), copy_of(travel))
             : Impact{};
}

}  // namespace

void detail::slide_swept(Slide& slide, const World& world, const Body& body, const Vec3& travel,
                         Vicinity* cubes) {
  // Each impact takes one axis out of what is left, so there are three at most.
  for (Vec3 left = copy_of(travel); left != Vec3(0);) {
    const Vec3 from = copy_of(slide.position);
    const bool is_plain =
        cubes != nullptr && cubes->follow(body, from) &&
        !(left.y < 0 && world.floor_y() && from.y + left.y <= *world.floor_y() + least_margin);
    const Impact impact = is_plain ? first_impact_among_cubes(world, body, *cubes, from, left)
                                   : first_impact(world, body, copy_of(from), copy_of(left));
    if (impact.time == never) {
      slide.position += left;
      break;
    }
    slide.position += left * impact.time;
    const auto stop_on = [&](int axis) {
      stop_at(impact.contact, axis, from[axis], left[axis], slide);
      left *= 1 - impact.time;
      left[axis] = 0;
    };
    // With the axis a constant, the vectors can stay in registers.
    if (impact.tie_rank == 0) {
      stop_on(tie_order[0]);
    } else if (impact.tie_rank == 1) {
      stop_on(tie_order[1]);
    } else {
      stop_on(tie_order[2]);
    }
  }
}

}  // namespace voxstep
