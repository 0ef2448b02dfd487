#include "voxstep/collision/ray_cast.hpp"

#include "voxstep/collision/solids.hpp"

namespace voxstep::detail {
namespace {

Entry enter_box(const Ray& ray, const Box& box) {
  if (contains(box, ray.origin)) {
    return {0, Cell(0)};
  }
  Entry entry{-never};
  double exit = never;
  for (const int axis : {axis_y, axis_x, axis_z}) {
    const double origin = ray.origin[axis];
    const double direction = ray.direction[axis];
    if (direction == 0) {
      if (origin < box.min[axis] || origin >= box.max[axis]) {
        return {};
      }
      continue;
    }
    const double to_min = (box.min[axis] - origin) / direction;
    const double to_max = (box.max[axis] - origin) / direction;
    if (std::min(to_min, to_max) > entry.distance) {
      entry = {std::min(to_min, to_max) + 0.0, facing(axis, direction)};
    }
    exit = std::min(exit, std::max(to_min, to_max));
  }
  return entry.distance >= 0 && entry.distance <= exit ? entry : Entry{};
}

}  // namespace

Entry enter_block(const World& world, const Ray& ray, const Cell& cell, const Entry& into_cell,
                  const BlockType& type) {
  Entry first;
  if (type.kind == BlockKind::liquid) {
    return first;
  }
  for (Box fractions : type.boxes) {
    fractions = within_cell(fractions);
    if (fractions == whole_cell) {
      return into_cell;
    }
    if (fractions.min.y < 1) {
      const Entry entry = enter_box(ray, world.place_box(cell, fractions));
      first = entry.distance < first.distance ? entry : first;
    }
  }
  return first;
}

std::optional<RayHit> hit_floor(const World& world, const Ray& ray, double length) {
  const auto top = world.floor_y();
  const Entry entry = enter_box(ray, floor_box(*top));
  if (entry.distance > length) {
    return std::nullopt;
  }
  RayHit hit = make_hit(ray, entry, world.cell_at(ray.origin), bedrock_block);
  hit.is_floor = true;
  if (entry.normal.y != 0) {
    hit.point.y = *top;
    hit.cell = world.cell_at(hit.point - Vec3(0, contact_margin(*top), 0));
  }
  return hit;
}

void walk_exactly(const World& world, const Ray& ray, double length, std::optional<RayHit>& hit) {
  GridWalk(world, ray.origin, ray.direction, length).run(meet_blocks(world, ray, length, hit));
}

}  // namespace voxstep::detail

namespace voxstep {

std::optional<RayHit> target_from(const std::optional<RayHit>& hit, const World& world,
                                  const Ray& ray) {
  if (!hit || hit->normal != Cell(0) || world.types()[hit->block].kind != BlockKind::prop) {
    return hit;
  }
  const auto walk_past = [](const World& blocks, const Ray& way, double length,
                            std::optional<RayHit>& next) {
    const auto meet = detail::meet_blocks(blocks, way, length, next);
    GridWalk(blocks, way.origin, way.direction, length)
        .run([&](const Cell& cell, BlockId block, int axis) {
          return axis != no_axis && meet(cell, block, axis);
        });
  };
  return detail::cast_ray_by(walk_past, world, ray);
}

}  // namespace voxstep
