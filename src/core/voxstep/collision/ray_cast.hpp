#pragma once

#include <algorithm>
#include <optional>

#include <glm/gtc/type_ptr.hpp>

#include "voxstep/collision/grid_walk.hpp"
#include "voxstep/collision/ray.hpp"

// What a ray hits. `cast_ray` itself, in fast/rays.cpp, gives the same bits by a faster walk.

namespace voxstep::detail {

/// Where a ray goes into a box or a cell.
struct Entry {
  double distance = never;
  Cell normal{0};
};

/// `into_cell` is how the ray came into the block's cell.
Entry enter_block(const World& world, const Ray& ray, const Cell& cell, const Entry& into_cell,
                  const BlockType& type);

std::optional<RayHit> hit_floor(const World& world, const Ray& ray, double length);

inline RayHit make_hit(const Ray& ray, const Entry& entry, const Cell& cell, BlockId block) {
  return {copy_of(cell), copy_of(entry.normal), ray.origin + ray.direction * entry.distance,
          entry.distance, block};
}

/// How the ray came into a cell, through a face on `axis`.
inline Entry enter_cell(const World& world, const Ray& ray, const Cell& cell, int axis) {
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
inline auto meet_blocks(const World& world, const Ray& ray, double length,
                        std::optional<RayHit>& hit) {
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

/// Sets `hit` if the ray meets a block within `length`.
void walk_exactly(const World& world, const Ray& ray, double length, std::optional<RayHit>& hit);

/// `cast_ray`, by a walk over the blocks that does what `walk_exactly` does.
template <class Walk>
std::optional<RayHit> cast_ray_by(Walk walk, const World& world, const Ray& ray) {
  const double margin = contact_margin(largest_magnitude(ray.origin));
  double length = std::min(ray.length, max_ray_cells * world.cell_size()) + margin;
  std::optional<RayHit> hit = world.floor_y() ? hit_floor(world, ray, length) : std::nullopt;
  if (hit) {
    // A block level with the floor is part of it.
    length = hit->distance - margin;
  }
  walk(world, Ray{world.within_own_cell(ray.origin), ray.direction}, length, hit);
  return hit;
}

}  // namespace voxstep::detail
