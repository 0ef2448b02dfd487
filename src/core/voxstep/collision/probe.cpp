#include "voxstep/collision/probe.hpp"

#include "voxstep/collision/solids.hpp"

namespace voxstep {

std::optional<Box> highest_overlap(const World& world, const Body& body, const Vec3& position) {
  const Box core = body.core_at(world, position);
  std::optional<Box> highest;
  for_each_solid(world, core, [&](const Box& solid) {
    if (overlap(core, solid) && (!highest || solid.max.y > highest->max.y)) {
      highest = solid;
    }
  });
  return highest;
}

bool fits(const World& world, const Body& body, const Vec3& position) {
  return !highest_overlap(world, body, position);
}

[[gnu::flatten]] double top_underfoot(const World& world, const Body& body, const Vec3& position) {
  Box soles = body.core_at(world, position);
  soles.max.y = soles.min.y;
  soles.min.y = position.y - contact_margin(position.y);
  double highest = -never;
  for_each_solid(world, soles, [&](const Box& solid) {
    if (solid.max.y <= soles.max.y && overlap_across(axis_y, soles, solid)) {
      highest = std::max(highest, solid.max.y);
    }
  });
  if (highest < soles.min.y) {
    return never;
  }
  return highest;
}

bool would_overlap(const World& world, const Body& body, const Vec3& position, const Cell& cell,
                   BlockId block) {
  const BlockType& type = world.types()[block];
  const Box core = body.core_at(world, position);
  return type.kind == BlockKind::solid && std::ranges::any_of(type.boxes, [&](const Box& box) {
           return overlap(core, world.place_box(cell, box));
         });
}

}  // namespace voxstep
