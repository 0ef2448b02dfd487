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

/// `cubes` is null where the short cuts do not hold, or stop holding.
template <int Axis>
void slide_along_axis(double travel, Vicinity*& cubes, const World& world, const Body& body,
                      Slide& slide) {
  const double from = slide.position[Axis];
  const double end = from + travel;
  // The endless floor is no cube, but stops only a fall that reaches it.
  const bool meets_floor = Axis == axis_y && world.floor_y() && end < *world.floor_y();
  const bool is_plain = cubes != nullptr && !meets_floor;
  if (is_plain && cubes->is_within_cells<Axis>(end)) {
    slide.position[Axis] = end;
    return;
  }
  if (travel == 0) {
    return;
  }
  double stop = end;
  if (is_plain && std::abs(travel) < longest_short_cut) [[likely]] {
    stop = travel > 0 ? cubes->stop_toward<Axis, 1>(end, world, body)
                      : cubes->stop_toward<Axis, -1>(end, world, body);
  } else {
    stop = stop_among_solids<Axis>(travel, world, body, copy_of(slide.position));
  }
  if (stop == end) {
    slide.position[Axis] = end;
  } else {
    detail::stop_at(stop, Axis, from, travel, slide);
  }
  // Y comes last.
  if (Axis != axis_y && cubes != nullptr && !cubes->follow_on<Axis>(body, slide.position[Axis])) {
    cubes = nullptr;
  }
}

}  // namespace

[[gnu::flatten]] void slide_vertically(double travel, const World& world, const Body& body,
                                       Slide& slide) {
  Vicinity vicinity;
  Vicinity* cubes = vicinity.for_move(world, body, slide.position, {0, travel, 0});
  slide_along_axis<axis_y>(travel, cubes, world, body, slide);
}

void slide_from(Slide& slide, const World& world, const Body& body, const Vec3& travel,
                Vicinity* cubes) {
  Vec3& position = slide.position;

  if (body.collider() == Collider::swept) {
    detail::slide_swept(slide, world, body, travel, is_short(travel) ? cubes : nullptr);
    return;
  }
  if (!body.is_line()) {
    slide_along_axis<axis_x>(travel.x, cubes, world, body, slide);
    slide_along_axis<axis_z>(travel.z, cubes, world, body, slide);
  } else if (cubes != nullptr && cubes->is_within_cells<axis_x>(position.x + travel.x) &&
             cubes->is_within_cells<axis_z>(position.z + travel.z)) {
    position += horizontal(travel);
  } else {
    slide = detail::slide_line_horizontally(world, body, copy_of(position), horizontal(travel));
    cubes = cubes != nullptr && cubes->follow(body, position) ? cubes : nullptr;
  }
  slide_along_axis<axis_y>(travel.y, cubes, world, body, slide);
}

}  // namespace voxstep
