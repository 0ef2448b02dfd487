#include "voxstep/motion/minecraft/stages.hpp"
#include "voxstep/motion/minecraft/sweep.hpp"

namespace voxstep::detail::minecraft {
namespace {

Vec3 wanted_travel(const Tick& tick, const Box& box) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  Vec3 wanted = state.velocity;
  if (std::exchange(state.webbed, false)) {
    wanted *= Vec3(0.25, 0.05F, 0.25);
    state.velocity = Vec3(0);
  }
  if (!holds(tick, Action::sneak) || wanted.y > 0) {
    return wanted;
  }
  const double step_left = step_height - (player.fall_peak - player.position.y);
  const bool is_over_ground =
      player.on_ground || (step_left > 0 && !drops(blocks_of(tick), box, Vec3(0), step_left));
  return is_over_ground ? kept_from_edge(blocks_of(tick), box, wanted) : wanted;
}

/// Whether the player still went within eight degrees of where the keys push.
bool grazes(const Facing& facing, const Push& push, const Vec3& travel) {
  constexpr double least_cosine = 0.9902680688920995;
  const Vec3 pushed = in_world(facing, push.left, push.forward);
  const Vec3 level = horizontal(travel);
  const double pushed_square = glm::dot(pushed, pushed);
  const double level_square = glm::dot(level, level);
  if (pushed_square < 1e-5F || level_square < 1e-5F) {
    return false;
  }
  // Rounding may take it past 1, where the game's arc cosine is not a number.
  const double cosine = glm::dot(pushed, level) / std::sqrt(pushed_square * level_square);
  return cosine > least_cosine && cosine <= 1;
}

void update_support(const Tick& tick, const Vec3& travel) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  const auto find = [&](const Vec3& shift) {
    return find_support(blocks_of(tick), shifted(box_of(tick), shift), player.position);
  };
  std::optional<Cell> support = player.on_ground ? find(Vec3(0)) : std::nullopt;
  // A player who has just walked off an edge is still held by the block behind.
  if (player.on_ground && !support && !state.lacks_support) {
    support = find(-horizontal(travel));
  }
  state.lacks_support = player.on_ground && !support;
  set_support(player, support);
}

void log_contacts(const Tick& tick, const Swept& swept, const Vec3& wanted,
                  const glm::bvec3& blocked) {
  if (swept.step_rise > 0) {
    emit(tick, EventType::step_up, swept.step_rise);
  }
  Cell normals = -Cell(glm::sign(wanted)) * Cell(blocked);
  // A step may cut a jump short, with no ceiling.
  normals.y = wanted.y > 0 && swept.step_rise > 0 ? 0 : normals.y;
  log_new_contacts(tick, normals, wanted * ticks_a_second);
}

}  // namespace

bool move(const Tick& tick, const Push& push) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  const Box box = box_of(tick);
  const Vec3 start = player.position;
  const Vec3 wanted = wanted_travel(tick, box);
  const Swept swept = sweep_and_step(fast::blocks_along(tick.cache, tick.world, box, wanted), box,
                                     wanted, player.on_ground);
  const Vec3& travel = swept.travel;
  if (const double square = glm::dot(travel, travel);
      square > least_square_moved || glm::dot(wanted, wanted) - square < least_square_moved) {
    player.position += travel;
  }

  const glm::bvec3 blocked(std::abs(wanted.x - travel.x) >= 1e-5F, wanted.y != travel.y,
                           std::abs(wanted.z - travel.z) >= 1e-5F);
  const bool hits_wall = blocked.x || blocked.z;
  state.ran_into_wall = hits_wall && !grazes(player.facing, push, travel);
  // At rest on slime the game's ground flag flickers, which is no landing.
  const bool was_falling = !player.on_ground && (player.velocity.y != 0 || travel.y != 0);
  player.on_ground = blocked.y && wanted.y < 0;
  player.velocity = glm::mix(wanted * ticks_a_second, Vec3(0), blocked);
  update_support(tick, travel);
  log_contacts(tick, swept, wanted, blocked);
  update_fall(tick, start, player.on_ground && was_falling, -wanted.y * ticks_a_second);

  const bool bounces = blocked.y && !holds(tick, Action::sneak) && is_on_slime(tick.world, player);
  const double bounce = bounces ? std::abs(state.velocity.y) : 0;
  const double factor = speed_factor(tick.world, player);
  state.velocity = glm::mix(state.velocity, {0, bounce, 0}, blocked) * Vec3(factor, 1, factor);
  return hits_wall;
}

}  // namespace voxstep::detail::minecraft
