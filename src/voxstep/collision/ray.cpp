#include "voxstep/collision/ray.hpp"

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

Entry enter_block(const World& world, const Ray& ray, const GridWalk& walk, const BlockType& type) {
  Entry first;
  for (Box fractions : type.boxes) {
    fractions.max.y = std::min(fractions.max.y, 1.0);
    if (fractions == whole_cell) {
      return {walk.distance(), walk.normal()};
    }
    if (fractions.min.y < 1) {
      const Entry entry = enter_box(ray, world.place_box(walk.cell(), fractions));
      first = entry.distance < first.distance ? entry : first;
    }
  }
  return first;
}

RayHit make_hit(const Ray& ray, const Entry& entry, const Cell& cell, BlockId block) {
  return {cell, entry.normal, ray.origin + ray.direction * entry.distance, entry.distance, block};
}

std::optional<RayHit> hit_floor(const World& world, const Ray& ray, double length) {
  const auto top = world.floor_y();
  const Entry entry = top ? enter_box(ray, floor_box(*top)) : Entry{};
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
  const Box span = stretched({ray.origin, ray.origin}, ray.direction * length);
  if (is_empty(intersection(cells_near(world, span), world.bounds()))) {
    return std::nullopt;
  }
  GridWalk walk(world, ray.origin, ray.direction);
  Cell index = Chunk::containing(walk.cell());
  const Chunk* chunk = world.find_chunk(index);
  for (; walk.distance() <= length; walk.advance()) {
    if (Chunk::containing(walk.cell()) != index) {
      index = Chunk::containing(walk.cell());
      chunk = world.find_chunk(index);
    }
    const BlockId block = chunk != nullptr ? chunk->at(Chunk::local(walk.cell())) : air_block;
    if (block == air_block || world.types()[block].kind == BlockKind::liquid) {
      continue;
    }
    if (const Entry entry = enter_block(world, ray, walk, world.types()[block]);
        entry.distance <= length) {
      return make_hit(ray, entry, walk.cell(), block);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<RayHit> cast_ray(const World& world, const Ray& ray) {
  const Ray aligned{world.within_own_cell(ray.origin), ray.direction, ray.length};
  const double margin = contact_margin(largest_magnitude(ray.origin));
  const double length = std::min(ray.length, max_ray_cells * world.cell_size()) + margin;
  const auto floor = hit_floor(world, ray, length);
  // A block level with the floor is part of it.
  const auto block = hit_block(world, aligned, floor ? floor->distance - margin : length);
  return block ? block : floor;
}

}  // namespace voxstep
