#include "voxstep/collision/slide.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/colliders.hpp"

namespace voxstep {

template <int Axis>
VOXSTEP_FLATTEN double detail::BoxSearch::stop_along(const Vec3& position, double travel) const {
  const double from = position[Axis];
  const Box core = body.core_at(blocks.world(), position);
  const Box box = body.box_at(position);
  double stop = from + travel;
  const auto meet = [&](const Box& solid) {
    if (!overlap_across(Axis, core, solid) || !is_ahead(solid, core, Axis, travel)) {
      return never;
    }
    const double contact = body.contact_with(solid, Axis, travel);
    stop = travel > 0 ? std::min(stop, contact) : std::max(stop, contact);
    return (contact - from) / travel;
  };

  if (body.collider() == Collider::discrete) {
    const Box end = shifted(box, along(Axis, travel));
    blocks.for_each_solid(end, 0, [&](const Box& solid) {
      if (overlap_on(Axis, end, solid)) {
        meet(solid);
      }
    });
  } else {
    blocks.for_each_solid_along(box, body.width(), along(Axis, travel), meet);
  }
  return stop;
}

template double detail::BoxSearch::stop_along<axis_x>(const Vec3&, double) const;
template double detail::BoxSearch::stop_along<axis_y>(const Vec3&, double) const;
template double detail::BoxSearch::stop_along<axis_z>(const Vec3&, double) const;

Slide slide(const NearbyBlocks& blocks, const Body& body, const Vec3& position,
            const Vec3& travel) {
  const detail::BoxSearch search{blocks, body};
  Slide result{position};
  slide_body(search, travel, result);
  return result;
}

void slide_vertically(double travel, const NearbyBlocks& blocks, const Body& body, Slide& slide) {
  const detail::BoxSearch search{blocks, body};
  detail::slide_along_axis<axis_y>(search, travel, slide);
}

}  // namespace voxstep
