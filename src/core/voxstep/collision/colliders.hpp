#pragma once

#include <algorithm>
#include <cmath>

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/box_search.hpp"

// The rules by which a body moves among solids. A `Search` tells them what is in the way:
// BoxSearch, or a faster one that gives the same answers.

namespace voxstep::detail {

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

template <int Axis, class Search>
inline void slide_along_axis(Search& search, double travel, Slide& slide) {
  if (travel == 0) {
    return;
  }
  const double from = slide.position[Axis];
  const double stop = search.template stop_along<Axis>(slide.position, travel);
  if (stop == from + travel) {
    slide.position[Axis] = stop;
  } else {
    stop_at(stop, Axis, from, travel, slide);
  }
}

template <class Search>
VOXSTEP_ALWAYS_INLINE void slide_swept(Search& search, const Vec3& travel, Slide& slide) {
  // Each impact takes one axis out of what is left, so there are three at most.
  for (Vec3 left = travel; left != Vec3(0);) {
    const Vec3 from = slide.position;
    const Impact impact = search.first_impact(from, left);
    if (impact.time == never) {
      slide.position += left;
      return;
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

/// `slide` starts with only its position set.
template <class Search>
VOXSTEP_ALWAYS_INLINE void slide_body(Search& search, const Vec3& travel, Slide& slide) {
  if (search.body.collider() == Collider::swept) {
    slide_swept(search, travel, slide);
    return;
  }
  if (search.body.is_line()) {
    search.slide_line(horizontal(travel), slide);
  } else {
    slide_along_axis<axis_x>(search, travel.x, slide);
    slide_along_axis<axis_z>(search, travel.z, slide);
  }
  slide_along_axis<axis_y>(search, travel.y, slide);
}

template <class Search>
VOXSTEP_ALWAYS_INLINE Move slide_and_step(Search& search, const Vec3& position, const Vec3& travel,
                                          double step_height, bool on_ground) {
  Move move{{position}};
  slide_body(search, travel, move);

  const bool may_step = search.body.is_line() || (on_ground && travel.y <= 0);
  if (hit_wall(move) && may_step && step_height > 0) {
    search.step_up(position, travel, step_height, move);
  }

  move.on_ground = move.normals.y > 0;
  const bool rising = travel.y > 0 && !move.blocked.y;
  if (!move.on_ground && !rising) {
    const double top = search.top_underfoot(move.position);
    move.position.y = std::min(move.position.y, top);
    move.on_ground = top != never;
  }
  return move;
}

}  // namespace voxstep::detail
