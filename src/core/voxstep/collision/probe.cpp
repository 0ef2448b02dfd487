#include "voxstep/collision/probe.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/collision/nearby_blocks.hpp"

namespace voxstep {

std::optional<Box> highest_overlap(const NearbyBlocks& blocks, const Body& body,
                                   const Vec3& position) {
  const Box core = body.core_at(blocks.world(), position);
  std::optional<Box> highest;
  blocks.for_each_solid(core, body.width(), [&](const Box& solid) {
    if (overlap(core, solid) && (!highest || solid.max.y > highest->max.y)) {
      highest = solid;
    }
  });
  return highest;
}

std::optional<Box> highest_overlap(const World& world, const Body& body, const Vec3& position) {
  return highest_overlap(NearbyBlocks(world), body, position);
}

bool fits(const World& world, const Body& body, const Vec3& position) {
  return !highest_overlap(world, body, position);
}

VOXSTEP_FLATTEN double top_underfoot(const NearbyBlocks& blocks, const Body& body,
                                     const Vec3& position) {
  Box soles = body.core_at(blocks.world(), position);
  soles.max.y = soles.min.y;
  soles.min.y = position.y - (contact_margin(position.y) + body.skin());
  double highest = -never;
  blocks.for_each_solid(soles, body.width(), [&](const Box& solid) {
    if (solid.max.y <= soles.max.y && overlap_across(axis_y, soles, solid)) {
      highest = std::max(highest, solid.max.y);
    }
  });
  if (highest < soles.min.y) {
    return never;
  }
  return highest;
}

std::optional<double> support_under(const NearbyBlocks& blocks, const Body& body,
                                    const Vec3& position) {
  const double top = top_underfoot(blocks, body, position);
  return top == never ? std::nullopt : std::optional(top);
}

std::optional<double> support_under(const World& world, const Body& body, const Vec3& position) {
  return support_under(NearbyBlocks(world), body, position);
}

double grip_underfoot(const World& world, const Body& body, const Vec3& position) {
  Box soles = body.core_at(world, position);
  soles.min.y = soles.max.y = position.y;
  std::optional<double> best;
  const auto feel = [&](const CellRange& cells, const BlockType& type) {
    for (const Box& fractions : type.boxes) {
      const Box box = world.place_hull(cells, fractions);
      if (std::abs(box.max.y - position.y) <= contact_margin(position.y) &&
          overlap_across(axis_y, soles, box)) {
        best = std::max(best.value_or(0), type.friction);
      }
    }
  };
  for_each_block_met(world, Trait::solid, cells_near(world, soles), body.width(), feel);
  return best.value_or(1);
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
