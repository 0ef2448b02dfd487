#include "voxstep/motion/minecraft/sweep.hpp"

#include "voxstep/base/hints.hpp"
#include "voxstep/motion/minecraft/blocks.hpp"

namespace voxstep::detail::minecraft {
namespace {

/// What is left of a travel along one axis, once this solid has had its say.
template <int Axis>
double limited_by(const Box& solid, const Box& box, double travel) {
  if (!overlap_across(Axis, grown(box, Vec3(-skin)), solid)) {
    return travel;
  }
  if (travel > 0) {
    const double gap = solid.min[Axis] - box.max[Axis];
    return gap >= -skin ? std::min(travel, gap) : travel;
  }
  const double gap = solid.max[Axis] - box.min[Axis];
  return gap <= skin ? std::max(travel, gap) : travel;
}

/// The shorter of two travels toward `way`.
double shorter(double a, double b, double way) { return way > 0 ? std::min(a, b) : std::max(a, b); }

/// The game takes the blocks in `region` by Z, then Y, then X, and before each it rounds a travel
/// under the skin to nothing. So only the last of them can leave such a travel.
template <int Axis>
VOXSTEP_NOINLINE double sweep_in_order(const NearbyBlocks& blocks, const Box& region,
                                       const Box& box, double wanted) {
  using Place = std::array<int, 3>;
  std::optional<Place> last;
  double by_last = wanted;
  double by_others = wanted;
  const auto meet = [&](const Box& solid, const Cell& cell) {
    if (!overlap(region, solid)) {
      return;
    }
    const Place place{cell.z, cell.y, cell.x};
    if (place > last) {
      last = place;
      by_others = shorter(by_others, std::exchange(by_last, wanted), wanted);
    }
    double& left = place == last ? by_last : by_others;
    left = shorter(left, limited_by<Axis>(solid, box, wanted), wanted);
  };
  if (const auto top = blocks.world().floor_y()) {
    meet(floor_box(*top), Cell(std::numeric_limits<int>::min()));
  }
  blocks.for_each_block_box(region, meet);
  return last && std::abs(by_others) < skin ? 0 : shorter(by_others, by_last, wanted);
}

template <int Axis>
void sweep_along(const NearbyBlocks& blocks, const Box& region, const Box& start,
                 const Vec3& wanted, Vec3& made) {
  const double most = wanted[Axis];
  if (most == 0) {
    return;
  }
  const Box box = shifted(start, made);
  const Box way = stretched(box, along(Axis, most));
  double travel = most;
  blocks.for_each_solid(way, 0, [&](const Box& solid) {
    travel = shorter(travel, limited_by<Axis>(solid, box, most), most);
  });
  const bool order_matters = travel != 0 && std::abs(travel) <= skin;
  made[Axis] = order_matters ? sweep_in_order<Axis>(blocks, region, box, most) : travel;
}

/// `region` holds the whole move.
VOXSTEP_NOINLINE VOXSTEP_FLATTEN Vec3 sweep(const NearbyBlocks& blocks, const Box& region,
                                            const Box& box, const Vec3& wanted) {
  Vec3 travel(0);
  sweep_along<axis_y>(blocks, region, box, wanted, travel);
  if (std::abs(wanted.x) < std::abs(wanted.z)) {
    sweep_along<axis_z>(blocks, region, box, wanted, travel);
    sweep_along<axis_x>(blocks, region, box, wanted, travel);
  } else {
    sweep_along<axis_x>(blocks, region, box, wanted, travel);
    sweep_along<axis_z>(blocks, region, box, wanted, travel);
  }
  return travel;
}

/// The lowest top or bottom of a solid in `region` that is more than `above` over the feet.
float next_height(const NearbyBlocks& blocks, const Box& region, double feet, float above) {
  float lowest = std::numeric_limits<float>::infinity();
  blocks.for_each_solid(region, 0, [&](const Box& solid) {
    if (!overlap(region, solid)) {
      return;
    }
    for (const double face : {solid.min.y, solid.max.y}) {
      // The endless floor's bottom would not fit in a float.
      const auto height = static_cast<float>(std::max(face - feet, -1.0));
      if (height >= 0 && height > above) {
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

Swept sweep_and_step(const NearbyBlocks& blocks, const Box& box, const Vec3& wanted,
                     bool on_ground) {
  const Vec3 travel = sweep(blocks, stretched(box, wanted), box, wanted);
  const bool lands = wanted.y < 0 && travel.y != wanted.y;
  if (horizontal(travel) == horizontal(wanted) || !(on_ground || lands)) {
    return {travel};
  }
  const Box start = lands ? shifted(box, {0, travel.y, 0}) : box;
  Box region = stretched(start, {wanted.x, step_height, wanted.z});
  region.min.y -= lands ? 0 : 1e-5F;
  float height = -1;
  while ((height = next_height(blocks, region, start.min.y, height)) <= step_height) {
    if (height == static_cast<float>(travel.y)) {
      continue;
    }
    const Vec3 over = sweep(blocks, region, start, {wanted.x, height, wanted.z});
    if (level_square(over) > level_square(travel)) {
      return {over - Vec3(0, box.min.y - start.min.y, 0), over.y};
    }
  }
  return {travel};
}

VOXSTEP_NOINLINE bool drops(const NearbyBlocks& blocks, const Box& box, const Vec3& shift,
                            double depth) {
  return is_clear(
      blocks, {{box.min.x + skin + shift.x, box.min.y - depth - skin, box.min.z + skin + shift.z},
               {box.max.x - skin + shift.x, box.min.y, box.max.z - skin + shift.z}});
}

VOXSTEP_NOINLINE Vec3 kept_from_edge(const NearbyBlocks& blocks, const Box& box, Vec3 travel) {
  for (const int axis : {axis_x, axis_z}) {
    while (travel[axis] != 0 && drops(blocks, box, along(axis, travel[axis]), step_height)) {
      travel[axis] = backed_off(travel[axis]);
    }
  }
  while (travel.x != 0 && travel.z != 0 && drops(blocks, box, travel, step_height)) {
    travel = {backed_off(travel.x), travel.y, backed_off(travel.z)};
  }
  return travel;
}

}  // namespace voxstep::detail::minecraft
