#include "voxstep/base/hints.hpp"
#include "voxstep/collision/box_search.hpp"

namespace voxstep {
namespace {

/// The part of a horizontal move that the line spends within a solid's footprint.
struct Crossing {
  double entry = -never;
  double exit = never;  ///< `never` if the move ends inside.
  int entry_axis = axis_x;
};

class LinePath {
 public:
  LinePath(const NearbyBlocks& blocks, const Body& body, const Vec3& from, const Vec3& travel)
      : blocks_(blocks),
        from_(blocks.world().within_own_cell(from)),
        to_(blocks.world().within_own_cell(from + travel)),
        travel_(travel),
        core_(body.core_at(blocks.world(), from)),
        instant_(largest_magnitude(contact_margin(from)) / largest_magnitude(travel)) {}

  /// The first crossing that refuses the move.
  std::optional<Crossing> obstacle() const {
    std::optional<Crossing> first;
    blocks_.for_each_solid_along(core_, 0, travel_, [&](const Box& solid) {
      const auto crossing = cross(solid);
      if (crossing && (!first || crossing->entry < first->entry) &&
          (crossing->exit - crossing->entry > instant_ || is_pinched(*crossing))) {
        first = crossing;
      }
      return first.value_or(Crossing{never}).entry;
    });
    return first;
  }

 private:
  /// Whether a face is crossed is decided from the endpoints, not from the rounded times.
  std::optional<Crossing> cross(const Box& solid) const {
    if (!overlap_on(axis_y, core_, solid)) {
      return std::nullopt;
    }
    Crossing crossing;
    for (const int axis : {axis_x, axis_z}) {
      const auto side = [&](double coordinate) {
        return static_cast<int>(coordinate >= solid.max[axis]) -
               static_cast<int>(coordinate < solid.min[axis]);
      };
      const auto time_at_face = [&](int face) {
        return ((face < 0 ? solid.min[axis] : solid.max[axis]) - from_[axis]) / travel_[axis];
      };
      const int start = side(from_[axis]);
      const int end = side(to_[axis]);
      if (start != 0 && start == end) {
        return std::nullopt;
      }
      if (start != 0 && time_at_face(start) > crossing.entry) {
        crossing.entry = time_at_face(start);
        crossing.entry_axis = axis;
      }
      if (end != 0) {
        crossing.exit = std::min(crossing.exit, time_at_face(end));
      }
    }
    const bool met = crossing.entry >= 0 && crossing.exit - crossing.entry >= -instant_;
    return met ? std::optional(crossing) : std::nullopt;
  }

  /// Whether a corner that the line only grazes has another solid's corner facing it.
  bool is_pinched(const Crossing& graze) const {
    bool pinched = false;
    blocks_.for_each_solid(shifted(core_, travel_ * graze.entry), 0, [&](const Box& solid) {
      const auto other = cross(solid);
      pinched = pinched || (other && other->entry_axis != graze.entry_axis &&
                            std::abs(other->entry - graze.entry) <= instant_);
    });
    return pinched;
  }

  const NearbyBlocks& blocks_;
  Vec3 from_;
  Vec3 to_;
  Vec3 travel_;
  Box core_;
  double instant_;  ///< The fraction of the move that covers the contact margin.
};

}  // namespace

VOXSTEP_FLATTEN void detail::BoxSearch::slide_line(const Vec3& travel, Slide& slide) const {
  if (travel == Vec3(0)) {
    return;
  }
  if (const auto obstacle = LinePath(blocks, body, slide.position, travel).obstacle()) {
    slide.blocked = {true, false, true};
    slide.normals = facing(obstacle->entry_axis, travel[obstacle->entry_axis]);
  } else {
    slide.position += travel;
  }
}

}  // namespace voxstep
