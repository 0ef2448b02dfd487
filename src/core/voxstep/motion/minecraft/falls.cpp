#include "voxstep/motion/minecraft/stages.hpp"

namespace voxstep::detail::minecraft {
namespace {

/// A move of a block or more may take the whole body past what would have broken the fall.
bool passes_cushion(const World& world, const Vec3& start, const Vec3& end) {
  const Vec3 travel = end - start;
  const int steps = glm::dot(travel, travel) >= 1 ? 4 * floor_to_cell(glm::length(travel) + 1) : 0;
  for (int step = 0; step < steps; ++step) {
    const Vec3 feet = start + travel * (static_cast<double>(step) / steps);
    const BlockType& type = type_at(world, floor_to_cell(feet));
    if (type.climbable || type.material == Material::cobweb || is_under_water(world, feet)) {
      return true;
    }
  }
  return false;
}

double share_of_damage(Material ground) {
  if (ground == Material::honey || ground == Material::hay) {
    return 0.2F;
  }
  return ground == Material::slime ? 0 : 1;
}

void land(const Tick& tick, double speed) {
  const Player& player = tick.player;
  const double distance = player.fall_peak - player.position.y;
  emit(tick, EventType::land, speed, distance);
  if (tick.rules.fall_damage) {
    const double share = share_of_damage(block_under(tick.world, player, contact_depth).material);
    take_damage(tick, std::floor((distance + 1e-6 - tick.rules.safe_fall_distance) * share),
                DamageCause::fall);
  }
}

}  // namespace

void update_fall(const Tick& tick, const Vec3& start, bool lands, double speed) {
  Player& player = tick.player;
  if (player.position.y > player.fall_peak || water_depth(blocks_of(tick), box_of(tick)) ||
      passes_cushion(tick.world, start, player.position)) {
    end_fall(player);
  }
  if (lands) {
    land(tick, speed);
  }
  if (player.on_ground) {
    end_fall(player);
  }
}

}  // namespace voxstep::detail::minecraft
