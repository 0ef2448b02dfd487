#include "voxstep/collision/slide.hpp"

#include "voxstep/collision/cubes.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep {
namespace {

/// Where a move along one axis first touches a solid, or else where it ends.
template <int Axis>
[[gnu::noinline]] double stop_among_solids(double travel, const World& world, const Body& body,
                                           const Vec3& position) {
  const double from = position[Axis];
  const Box core = body.core_at(world, position);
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
    for_each_solid(world, end, [&](const Box& solid) {
      if (overlap_on(Axis, end, solid)) {
        meet(solid);
      }
    });
  } else {
    for_each_solid_along(world, box, along(Axis, travel), meet);
  }
  return stop;
}

bool may_use_cubes(const World& world, const Body& body, const Vec3& position, const Vec3& travel) {
  return body.collider() != Collider::discrete && is_among_cubes(world, body, position, travel);
}

template <int Axis>
void slide_along_axis(double travel, bool among_cubes, const World& world, const Body& body,
                      Slide& slide) {
  if (travel == 0) {
    return;
  }
  const double from = slide.position[Axis];
  const double end = from + travel;
  // The endless floor is no cube, but stops only a fall that reaches it.
  const bool meets_floor = Axis == axis_y && world.floor_y() && end < *world.floor_y();
  const double stop = among_cubes && !meets_floor
                          ? stop_among_cubes<Axis>(end, travel, world, body, slide.position)
                          : stop_among_solids<Axis>(travel, world, body, copy_of(slide.position));
  if (stop == end) {
    slide.position[Axis] = end;
  } else {
    detail::stop_at(stop, Axis, from, travel, slide);
  }
}

}  // namespace

[[gnu::flatten]] void slide_vertically(double travel, const World& world, const Body& body,
                                       Slide& slide) {
  slide_along_axis<axis_y>(travel, may_use_cubes(world, body, slide.position, {0, travel, 0}),
                           world, body, slide);
}

void slide_from(Slide& slide, const World& world, const Body& body, const Vec3& travel) {
  Vec3& position = slide.position;
  const bool among_cubes = may_use_cubes(world, body, position, travel);
  if (body.collider() == Collider::swept) {
    detail::slide_swept(slide, world, body, travel, among_cubes);
    return;
  }
  const auto stays_in_cell = [&](int axis) {
    return floor_within_grid(position[axis]) == floor_within_grid(position[axis] + travel[axis]);
  };
  if (!body.is_line()) {
    slide_along_axis<axis_x>(travel.x, among_cubes, world, body, slide);
    slide_along_axis<axis_z>(travel.z, among_cubes, world, body, slide);
  } else if (among_cubes && stays_in_cell(axis_x) && stays_in_cell(axis_z)) {
    position += horizontal(travel);
  } else {
    slide = detail::slide_line_horizontally(world, body, copy_of(position), horizontal(travel));
  }
  slide_along_axis<axis_y>(travel.y, among_cubes, world, body, slide);
}

}  // namespace voxstep
