#include "voxstep/audit/nearby_obstacles.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep::audit {

namespace {

/// Whether two boxes make one, and share at least this much on each axis.
bool are_joined(const Box& a, const Box& b, const Vec3& least) {
  const auto is_same = [&](int axis) {
    return static_cast<int>(a.min[axis] == b.min[axis] && a.max[axis] == b.max[axis]);
  };
  const auto shares = [&](int axis) {
    return std::min(a.max[axis], b.max[axis]) - std::max(a.min[axis], b.min[axis]) >= least[axis];
  };
  return is_same(axis_x) + is_same(axis_y) + is_same(axis_z) >= 2 && shares(axis_x) &&
         shares(axis_y) && shares(axis_z);
}

}  // namespace

void NearbyObstacles::add(const Box& solid) {
  Box box{solid.min - Vec3(half_width_, height_, half_width_),
          solid.max + Vec3(half_width_, 0, half_width_)};
  // Neighbours come in rows. Joining them keeps the list short. Grown boxes that only touch stay
  // apart: the body exactly fits the gap between their solids.
  while (!obstacles_.empty() &&
         are_joined(obstacles_.back(), box, {half_width_, height_ / 2, half_width_})) {
    box = hull(obstacles_.back(), box);
    obstacles_.pop_back();
  }
  obstacles_.push_back({copy_of(box.min), copy_of(box.max)});
}

VOXSTEP_NOINLINE VOXSTEP_FLATTEN void NearbyObstacles::gather(const Box& region) {
  const double cell = world_.cell_size();
  const double out = 0.01 + world_.overhang();
  // In open air, far more can be covered at no cost.
  const auto cells_for = [&](const Box& feet) {
    return CellRange{
        floor_to_cell((feet.min - Vec3(half_width_, 0, half_width_)) / cell - Vec3(out, 0.51, out)),
        floor_to_cell((feet.max + Vec3(half_width_, height_, half_width_)) / cell + out)};
  };
  covered_ = grown(region, Vec3(64 * cell));
  if (!is_empty(intersection(cells_for(covered_), world_.bounds()))) {
    covered_ = grown(region, Vec3(1.25, 1.5, 1.25) * cell);
  }
  revision_ = world_.revision();
  obstacles_.clear();
  if (const auto floor = world_.floor_y()) {
    obstacles_.push_back({Vec3(-1e200), {1e200, *floor, 1e200}});
  }
  const auto add_solids = [&](const CellRange& patch, const BlockType& type) {
    if (type.kind == BlockKind::solid) {
      for (const Box& part : type.boxes) {
        add({(Vec3(patch.min) + part.min) * cell, (Vec3(patch.max) + part.max) * cell});
      }
    }
  };
  if (suits_patches(world_, 2 * half_width_)) {
    for (const Fill& fill : fills_of(world_, cells_for(covered_))) {
      split_into_patches(fill, world_.types()[fill.block], add_solids);
    }
  } else {
    for_each_block(world_, cells_for(covered_), [&](const Cell& at, const BlockType& type) {
      add_solids({at, at}, type);
    });
  }
}

Box NearbyObstacles::solid_of(const Box& obstacle) const {
  return {obstacle.min + Vec3(half_width_, height_, half_width_),
          obstacle.max - Vec3(half_width_, 0, half_width_)};
}

VOXSTEP_NOINLINE unsigned solid_quarters(std::span<const Box> obstacles, const Vec3& feet,
                                         const Vec3& depth) {
  constexpr std::array<std::array<double, 2>, 4> quarters{{{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
  unsigned solid = 0;
  for (const Box& obstacle : obstacles) {
    if (!is_deep_in(obstacle, feet, {-2 * depth.x, depth.y, -2 * depth.z})) {
      continue;
    }
    for (std::size_t quarter = 0; quarter < quarters.size(); ++quarter) {
      const Vec3 beside = feet + Vec3(quarters[quarter][0], 0, quarters[quarter][1]) * depth;
      solid |= contains(obstacle, beside) ? 1U << quarter : 0U;
    }
  }
  return solid;
}

const Box* obstacle_holding(std::span<const Box> obstacles, const Vec3& feet, const Vec3& depth,
                            bool is_line) {
  const Vec3 needed = is_line ? Vec3(-depth.x, depth.y, -depth.z) : depth;
  for (const Box& obstacle : obstacles) {
    if (is_deep_in(obstacle, feet, needed)) {
      return !is_line || solid_quarters(obstacles, feet, depth) == 0b1111 ? &obstacle : nullptr;
    }
  }
  return nullptr;
}

}  // namespace voxstep::audit
