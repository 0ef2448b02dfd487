#include "voxstep/motion/minecraft/sweep.hpp"

#include "voxstep/collision/solids.hpp"
#include "voxstep/motion/minecraft/blocks.hpp"

namespace voxstep::detail::minecraft {
namespace {

/// What is left of a travel along one axis, once this solid has had its say.
double limited_by(const Box& solid, const Box& box, int axis, double travel) {
  if (!overlap_across(axis, grown(box, Vec3(-skin)), solid)) {
    return travel;
  }
  if (travel > 0) {
    const double gap = solid.min[axis] - box.max[axis];
    return gap >= -skin ? std::min(travel, gap) : travel;
  }
  const double gap = solid.max[axis] - box.min[axis];
  return gap <= skin ? std::max(travel, gap) : travel;
}

/// The game takes the blocks in `region` by Z, then Y, then X, and before each it rounds a travel
/// under the skin to nothing. So only the last of them can leave such a travel.
double sweep_in_order(const World& world, const Box& region, const Box& box, int axis,
                      double travel) {
  const auto meet = [&](const Cell& cell, std::span<const Box> parts) {
    const auto is_near = [&](const Box& part) {
      return overlap(region, world.place_box(cell, part));
    };
    if (std::ranges::any_of(parts, is_near)) {
      const double before = std::abs(travel) < skin ? 0 : travel;
      travel = before;
      for (const Box& part : before != 0 ? parts : parts.first(0)) {
        const double left = limited_by(world.place_box(cell, part), box, axis, before);
        travel = before > 0 ? std::min(travel, left) : std::max(travel, left);
      }
    }
  };
  if (const auto top = world.floor_y()) {
    meet(Cell(0), std::array{floor_box(*top)});
  }
  const auto [low, high] = cells_near(world, region);
  for_each_cell({{low.z, low.y, low.x}, {high.z, high.y, high.x}}, [&](const Cell& zyx) {
    const Cell cell(zyx.z, zyx.y, zyx.x);
    if (const BlockType& type = type_at(world, cell); type.kind == BlockKind::solid) {
      meet(cell, type.boxes);
    }
  });
  return travel;
}

double sweep_along(const World& world, const Box& region, const Box& box, int axis, double wanted) {
  double travel = wanted;
  for_each_solid(world, stretched(box, along(axis, wanted)), 0, [&](const Box& solid) {
    const double left = limited_by(solid, box, axis, wanted);
    travel = wanted > 0 ? std::min(travel, left) : std::max(travel, left);
  });
  const bool order_matters = travel != 0 && std::abs(travel) <= skin;
  return order_matters ? sweep_in_order(world, region, box, axis, wanted) : travel;
}

/// `region` holds the whole move.
Vec3 sweep(const World& world, const Box& region, const Box& box, const Vec3& wanted) {
  const bool z_first = std::abs(wanted.x) < std::abs(wanted.z);
  Vec3 travel(0);
  for (const int axis : {axis_y, z_first ? axis_z : axis_x, z_first ? axis_x : axis_z}) {
    if (wanted[axis] != 0) {
      travel[axis] = sweep_along(world, region, shifted(box, travel), axis, wanted[axis]);
    }
  }
  return travel;
}

/// The lowest top or bottom of a solid in `region` that is more than `above` over the feet.
float next_height(const World& world, const Box& region, double feet, float above) {
  float lowest = std::numeric_limits<float>::infinity();
  for_each_solid(world, region, 0, [&](const Box& solid) {
    for (const double face : {solid.min.y, solid.max.y}) {
      // The endless floor's bottom would not fit in a float.
      const auto height = static_cast<float>(std::max(face - feet, -1.0));
      if (height >= 0 && height > above && overlap(region, solid)) {
        lowest = std::min(lowest, height);
      }
    }
  });
  return lowest;
}

double level_square(const Vec3& travel) { return travel.x * travel.x + travel.z * travel.z; }

/// A twentieth of a block nearer to zero.
double backed_off(double travel) {
  constexpr double stride = 0.05;
  return std::abs(travel) <= stride ? 0 : travel - std::copysign(stride, travel);
}

}  // namespace

Swept sweep_and_step(const World& world, const Box& box, const Vec3& wanted, bool on_ground) {
  const Vec3 travel = sweep(world, stretched(box, wanted), box, wanted);
  const bool lands = wanted.y < 0 && travel.y != wanted.y;
  if (horizontal(travel) == horizontal(wanted) || !(on_ground || lands)) {
    return {travel};
  }
  const Box start = lands ? shifted(box, {0, travel.y, 0}) : box;
  Box region = stretched(start, {wanted.x, step_height, wanted.z});
  region.min.y -= lands ? 0 : 1e-5F;
  float height = -1;
  while ((height = next_height(world, region, start.min.y, height)) <= step_height) {
    if (height == static_cast<float>(travel.y)) {
      continue;
    }
    const Vec3 over = sweep(world, region, start, {wanted.x, height, wanted.z});
    if (level_square(over) > level_square(travel)) {
      return {over - Vec3(0, box.min.y - start.min.y, 0), over.y};
    }
  }
  return {travel};
}

bool drops(const World& world, const Box& box, const Vec3& shift, double depth) {
  return is_clear(
      world, {{box.min.x + skin + shift.x, box.min.y - depth - skin, box.min.z + skin + shift.z},
              {box.max.x - skin + shift.x, box.min.y, box.max.z - skin + shift.z}});
}

Vec3 kept_from_edge(const World& world, const Box& box, Vec3 travel) {
  for (const int axis : {axis_x, axis_z}) {
    while (travel[axis] != 0 && drops(world, box, along(axis, travel[axis]), step_height)) {
      travel[axis] = backed_off(travel[axis]);
    }
  }
  while (travel.x != 0 && travel.z != 0 && drops(world, box, travel, step_height)) {
    travel = {backed_off(travel.x), travel.y, backed_off(travel.z)};
  }
  return travel;
}

}  // namespace voxstep::detail::minecraft
