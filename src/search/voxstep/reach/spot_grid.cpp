#include "voxstep/reach/spot_grid.hpp"

#include "voxstep/collision/solids.hpp"

namespace voxstep {
namespace {

int spots_across_a_cell(const Course& course, double cell_size) {
  const double wanted = course.stride / (course.effort.surveys_finely ? 2 : 1);
  return std::max(1, floor_to_cell(cell_size / wanted + 0.5));
}

Box bounds_of(const Course& course, const RunState& start) {
  const Vec3& spawn = start.player.position;
  Box bounds{spawn, spawn};
  if (!is_empty(start.world.bounds())) {
    bounds = hull(bounds, start.world.place_hull(start.world.bounds(), whole_cell));
  }
  for (const Goal& target : course.targets) {
    const Vec3 nearest = nearest_point(target, spawn);
    bounds = hull(bounds, {nearest, nearest});
  }
  // The only way may lead round one of these.
  for (const Goal& avoided : course.avoid) {
    bounds = hull(bounds, grown(avoided.box, Vec3(avoided.radius)));
  }
  bounds.min.y = std::min(bounds.min.y, start.world.floor_y().value_or(bounds.min.y));
  // Room for a second's run-up.
  return grown(bounds,
               Vec3(std::clamp(course.rules.sprint_speed, 4 * course.stride, 16 * course.stride)));
}

}  // namespace

SpotGrid::SpotGrid(const Course& course, const RunState& start)
    : body_(course.rules.body),
      cell_size_(start.world.cell_size()),
      spots_a_cell_(spots_across_a_cell(course, cell_size_)),
      pitch_(cell_size_ / spots_a_cell_),
      origin_(glm::floor(start.player.position / cell_size_) * cell_size_),
      bounds_(bounds_of(course, start)) {}

Cell SpotGrid::cell_of(const Vec3& feet) const {
  return floor_to_cell(feet / cell_size_ + Vec3(0, 0.001, 0));
}

SpotKey SpotGrid::key_of(const Player& player, std::size_t stage) const {
  // Swimming and flying fill a volume, and so have a coarser grid.
  const Vec3 size = player.on_ground
                        ? Vec3(pitch_, pitch_ / 2, pitch_)
                        : Vec3(std::max(cell_size_, pitch_), pitch_, std::max(cell_size_, pitch_));
  const Cell spot =
      floor_to_cell((player.position - origin_ + Vec3(0, 0.001 * cell_size_, 0)) / size);
  return {spot.x, spot.y, spot.z, 2 * static_cast<int>(player.mode) + (player.on_ground ? 1 : 0),
          static_cast<int>(stage)};
}

Vec3 SpotGrid::aim_from(const Vec3& feet, int over_x, int over_z) const {
  const Vec3 middle = (glm::floor(feet / pitch_) + Vec3(over_x + 0.5, 0, over_z + 0.5)) * pitch_;
  const Vec3 of_cell = (glm::floor(middle / cell_size_) + 0.5) * cell_size_;
  const Vec3 aim = middle + glm::clamp(of_cell - middle, -0.3 * pitch_, 0.3 * pitch_);
  return {aim.x, feet.y, aim.z};
}

std::optional<Cell> SpotGrid::footing_of(const World& world, const Vec3& feet) const {
  // Another engine may keep a skin between itself and the ground.
  const double skin = 0.06 * cell_size_;
  Box sole = grown(body_.box_at(feet), Vec3(1e-9 * cell_size_));
  sole.min.y = feet.y - skin;
  sole.max.y = feet.y + skin;
  const Cell own = cell_of(feet);
  std::optional<Cell> footing;
  for_each_solid(world, sole, 0, [&](const Box& solid) {
    // A solid that is only touched from the side may be the foot of a wall.
    const Box carried = footing ? grown(sole, Vec3(-2e-9 * cell_size_)) : sole;
    if (footing != own && solid.max.y <= sole.max.y && overlap(carried, solid)) {
      const Vec3 inset = (solid.max - solid.min) * 1e-6;
      const Vec3 over = contains(solid, {feet.x, solid.min.y, feet.z})
                            ? feet
                            : glm::clamp(feet, solid.min + inset, solid.max - inset);
      footing = cell_of({over.x, feet.y, over.z});
    }
  });
  return footing;
}

}  // namespace voxstep
