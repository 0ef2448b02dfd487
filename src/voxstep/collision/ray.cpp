#include "voxstep/collision/ray.hpp"

#include <algorithm>

#include "voxstep/collision/grid_walk.hpp"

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

std::optional<RayHit> hit_block(const World& world, const Ray& ray, double length) {
  const bool is_all_cubes = !world.may_have(Trait::shaped) && !world.may_have(Trait::hollow);
  for (GridWalk walk(world, ray.origin, ray.direction, world.cell_at(ray.origin));
       walk.distance() <= length && !walk.has_left(world.bounds());) {
    const Chunk* chunk = world.find_chunk(Chunk::containing(walk.cell()));
    do {
      const Cell local = Chunk::local(walk.cell());
      if (chunk == nullptr || !chunk->has(Trait::present, local)) {
        continue;
      }
      if (const BlockId block = chunk->at(local);
          is_all_cubes || world.types()[block].kind != BlockKind::liquid) {
        if (is_all_cubes) {
          return make_hit(ray, {walk.distance(), walk.normal()}, walk.cell(), block);
        }
        if (const Entry entry = enter_block(world, ray, walk.cell(),
                                            {walk.distance(), walk.normal()}, world.types()[block]);
            entry.distance <= length) {
          return make_hit(ray, entry, walk.cell(), block);
        }
      }
    } while (!walk.advance() && walk.distance() <= length);
  }
  return std::nullopt;
}

}  // namespace

[[gnu::flatten]] std::optional<RayHit> cast_ray(const World& world, const Ray& ray) {
  const Ray aligned{world.within_own_cell(ray.origin), ray.direction, ray.length};
  const double margin = contact_margin(largest_magnitude(ray.origin));
  const double length = std::min(ray.length, max_ray_cells * world.cell_size()) + margin;
  if (!world.floor_y()) {
    return hit_block(world, aligned, length);
  }
  const auto floor = hit_floor(world, ray, length);
  // A block level with the floor is part of it.
  const auto block = hit_block(world, aligned, floor ? floor->distance - margin : length);
  return block ? block : floor;
}

}  // namespace voxstep
