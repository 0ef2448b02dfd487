#include "voxstep/collision/slide.hpp"

#include "voxstep/collision/solids.hpp"

namespace voxstep {
namespace {

template <int Axis>
void slide_along_axis(double travel, const World& world, const Body& body, Slide& slide) {
  if (travel == 0) {
    return;
  }
  const double from = slide.position[Axis];
  const Box core = body.core_at(world, slide.position);
  const Box box = body.box_at(slide.position);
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
    for_each_solid(world, end, [&](const Box& solid) {
      if (overlap_on(Axis, end, solid)) {
        meet(solid);
      }
    });
  } else {
    for_each_solid_along(world, box, along(Axis, travel), meet);
  }
  detail::stop_at(stop, Axis, from, travel, slide);
}

}  // namespace

void slide_vertically(double travel, const World& world, const Body& body, Slide& slide) {
  slide_along_axis<axis_y>(travel, world, body, slide);
}

Slide slide(const World& world, const Body& body, const Vec3& position, const Vec3& travel) {
  if (body.collider() == Collider::swept) {
    return detail::slide_swept(world, body, position, travel);
  }
  Slide result{position};
  if (body.is_line()) {
    result = detail::slide_line_horizontally(world, body, position, horizontal(travel));
  } else {
    slide_along_axis<axis_x>(travel.x, world, body, result);
    slide_along_axis<axis_z>(travel.z, world, body, result);
  }
  slide_vertically(travel.y, world, body, result);
  return result;
}

}  // namespace voxstep
