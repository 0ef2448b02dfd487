#include <algorithm>
#include <cmath>
#include <cstddef>

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/box_search.hpp"

namespace voxstep::detail {
namespace {

/// Faces come before edges: an edge met together with a face is a seam in that surface.
bool comes_before(const Impact& a, const Impact& b) {
  if (a.time != b.time) {
    return a.time < b.time;
  }
  return a.touching_axes != b.touching_axes ? a.touching_axes < b.touching_axes
                                            : a.tie_rank < b.tie_rank;
}

/// One straight leg of a move.
class Leg {
 public:
  Leg(const World& world, const Body& body, const Vec3& position, const Vec3& travel)
      : body_(body), position_(position), travel_(travel), core_(body.core_at(world, position)) {}

  Impact impact_with(const Box& solid) const {
    Vec3 entry(-never);
    double exit = never;
    VOXSTEP_UNROLL_AXES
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
    const double time = std::max(std::max(entry.x, entry.y), entry.z);
    return time >= 0 && time < std::min(exit, 1.0) ? describe(solid, entry, time) : Impact{};
  }

 private:
  Impact describe(const Box& solid, const Vec3& entry, double time) const {
    Impact impact{.time = time};
    VOXSTEP_UNROLL_AXES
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

}  // namespace

VOXSTEP_FLATTEN Impact BoxSearch::first_impact(const Vec3& position, const Vec3& travel) const {
  const Leg leg(blocks.world(), body, position, travel);
  Impact first;
  blocks.for_each_solid_along(body.box_at(position), body.width(), travel, [&](const Box& solid) {
    // Nothing comes before a floor that is touched from the start.
    if (comes_before({0, 1, 0}, first)) {
      const Impact impact = leg.impact_with(solid);
      first = impact.time != never && comes_before(impact, first) ? impact : first;
    }
    return first.time;
  });
  return first;
}

}  // namespace voxstep::detail
