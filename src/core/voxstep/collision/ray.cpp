#include "voxstep/collision/ray.hpp"

#include <algorithm>

#include <glm/gtc/type_ptr.hpp>

#include "voxstep/collision/quick_walk.hpp"

namespace voxstep {
namespace {

struct Entry {
  double distance = never;
  Cell normal{0};
};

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

/// `into_cell` is how the ray came into the block's cell.
[[gnu::noinline]] Entry enter_block(const World& world, const Ray& ray, const Cell& cell,
                                    const Entry& into_cell, const BlockType& type) {
  Entry first;
  if (type.kind == BlockKind::liquid) {
    return first;
  }
  for (Box fractions : type.boxes) {
    fractions.max.y = std::min(fractions.max.y, 1.0);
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

RayHit make_hit(const Ray& ray, const Entry& entry, const Cell& cell, BlockId block) {
  return {copy_of(cell), copy_of(entry.normal), ray.origin + ray.direction * entry.distance,
          entry.distance, block};
}

[[gnu::noinline]] std::optional<RayHit> hit_floor(const World& world, const Ray& ray,
                                                  double length) {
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

/// How the ray came into a cell, through a face on `axis`.
Entry enter_cell(const World& world, const Ray& ray, const Cell& cell, int axis) {
  if (axis == no_axis) {
    return {0, Cell(0)};
  }
  // By index, since a branch on the axis would be mispredicted.
  const double origin = glm::value_ptr(ray.origin)[axis];
  const double way = glm::value_ptr(ray.direction)[axis];
  const int back = static_cast<int>(way < 0);
  const int face = glm::value_ptr(cell)[axis] + back;
  return {std::max(0.0, distance_to_face(face, world.cell_size(), origin, way)),
          unit_along(axis) * (2 * back - 1)};
}

/// What a walk calls at each block. It ends the walk at a hit, or past `length`, which must be
/// finite, since a miss is at infinity.
auto meet_blocks(const World& world, const Ray& ray, double length, std::optional<RayHit>& hit) {
  return [&, length](const Cell& cell, BlockId block, int axis) {
    Entry entry = enter_cell(world, ray, cell, axis);
    if (!(entry.distance <= length)) {
      return true;
    }
    if (world.may_have(Trait::shaped) || world.may_have(Trait::hollow)) {
      entry = enter_block(world, ray, copy_of(cell), {entry.distance, copy_of(entry.normal)},
                          world.types()[block]);
      if (entry.distance > length) {
        return false;
      }
    }
    hit.emplace(make_hit(ray, entry, cell, block));
    return true;
  };
}

bool walk_quickly(const World& world, const Ray& ray, double length, std::optional<RayHit>& hit) {
  return quick_walk::run(world, ray.origin, ray.direction, length,
                         meet_blocks(world, ray, length, hit));
}

[[gnu::noinline, gnu::flatten]] std::optional<RayHit> cast_anywhere(const World& world,
                                                                    const Ray& ray) {
  const Ray aligned{world.within_own_cell(ray.origin), ray.direction};
  const double margin = contact_margin(largest_magnitude(ray.origin));
  double length = std::min(ray.length, max_ray_cells * world.cell_size()) + margin;
  std::optional<RayHit> hit = world.floor_y() ? hit_floor(world, ray, length) : std::nullopt;
  if (hit) {
    // A block level with the floor is part of it.
    length = hit->distance - margin;
  }
  if (!walk_quickly(world, aligned, length, hit)) {
    GridWalk(world, aligned.origin, ray.direction, length)
        .run(meet_blocks(world, aligned, length, hit));
  }
  return hit;
}

}  // namespace

[[gnu::flatten]] std::optional<RayHit> cast_ray(const World& world, const Ray& ray) {
  static_assert(quick_walk::range < least_margin_range);
  std::optional<RayHit> hit;
  if (!world.has_unit_cells() || world.floor_y() ||
      !walk_quickly(world, ray, std::min(ray.length, max_ray_cells) + least_margin, hit)) {
    hit = cast_anywhere(world, ray);
  }
  return hit;
}

}  // namespace voxstep
