#pragma once

#include <optional>

#include "voxstep/world/world.hpp"

namespace voxstep {

/// The longest ray, in cells.
constexpr double max_ray_cells = 1e7;

struct Ray {
  Vec3 origin{0};
  Vec3 direction{0, 0, -1};  ///< Of length 1.
  double length = 0;
};

struct RayHit {
  Cell cell{0};
  Cell normal{0};  ///< Zero if the ray starts inside the block.
  Vec3 point{0};
  double distance = 0;
  BlockId block = air_block;  ///< The endless floor is bedrock.
  bool is_floor = false;
};

/// The first solid or prop that the ray meets, up to and including its length.
std::optional<RayHit> cast_ray(const World& world, const Ray& ray);

/// What an eye aims at, given what its ray hit: that, unless it is a prop that holds the eye.
std::optional<RayHit> target_from(const std::optional<RayHit>& hit, const World& world,
                                  const Ray& ray);

}  // namespace voxstep
