#include <numbers>

#include "voxstep/base/names.hpp"
#include "voxstep/motion/minecraft/angles.hpp"
#include "voxstep/motion/minecraft/stages.hpp"
#include "voxstep/motion/minecraft/sweep.hpp"

namespace voxstep::detail {
namespace minecraft {
namespace {

constexpr double gravity = 0.08;
constexpr float vertical_drag = 0.98F;
constexpr float jump_speed = 0.42F;
constexpr double sprint_jump_boost = 0.2;
constexpr float sprint_speed = 0.13000001F;
constexpr float swim_stroke = 0.04F;
constexpr double fastest_steering = 0.085;

struct Water {
  double depth = 0;
  bool is_submerged = false;  ///< As the eye was a tick ago.
};

Water feel_water(const Tick& tick) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  const std::optional<double> depth = water_depth(blocks_of(tick), box_of(tick));
  if (depth.has_value() != player.in_water) {
    player.in_water = depth.has_value();
    emit(tick, player.in_water ? EventType::water_enter : EventType::water_exit);
  }
  const Vec3 eye = player.position + Vec3(0, eye_height_in(player.pose, tick.rules), 0);
  const bool is_submerged = std::exchange(state.eye_in_water, is_under_water(blocks_of(tick), eye));
  state.swimming =
      player.sprinting &&
      (state.swimming ? player.in_water
                      : is_submerged && is_water(tick.world, floor_to_cell(player.position)));
  return {depth.value_or(0), is_submerged};
}

void cut_off_slow_motion(Vec3& velocity) {
  if (velocity.x * velocity.x + velocity.z * velocity.z < 9e-6) {
    velocity.x = velocity.z = 0;
  }
  if (std::abs(velocity.y) < 0.003) {
    velocity.y = 0;
  }
}

void jump(const Tick& tick, double depth) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  const bool is_held = holds(tick, Action::jump);
  state.jump_cooldown = is_held && state.jump_cooldown > 0 ? state.jump_cooldown - 1 : 0;
  if (!is_held) {
    return;
  }
  if (depth > (player.on_ground ? 0.4 : 0)) {
    state.velocity.y += swim_stroke;
  } else if (player.on_ground && state.jump_cooldown == 0) {
    state.velocity.y =
        std::max<double>(state.velocity.y, jump_speed * jump_factor(tick.world, player));
    if (player.sprinting) {
      state.velocity += in_world(player.facing, 0, sprint_jump_boost);
    }
    state.jump_cooldown = 10;
    emit(tick, EventType::jump, false);
  }
}

/// A swimmer follows the gaze, but not up out of the water unless jump is held.
void steer_swimmer(const Tick& tick) {
  Player& player = tick.player;
  const double gaze = -sine(static_cast<float>(-player.pitch));
  const Vec3 chest(player.position.x, player.position.y + 1 - 0.1, player.position.z);
  if (gaze <= 0 || holds(tick, Action::jump) || is_water(tick.world, floor_to_cell(chest))) {
    double& vy = player.minecraft.velocity.y;
    vy += (gaze - vy) * (gaze < -0.2 ? fastest_steering : 0.06);
  }
}

void accelerate(Player& player, const Push& push, float speed) {
  glm::dvec2 way(push.left, push.forward);
  if (const double square = glm::dot(way, way); square > 1) {
    way /= std::sqrt(square);
  }
  player.minecraft.velocity += in_world(player.facing, way.x * speed, way.y * speed);
}

void hold_on_to_climbable(const Tick& tick) {
  constexpr double most = 0.15F;
  Vec3& velocity = tick.player.minecraft.velocity;
  velocity = {std::clamp(velocity.x, -most, most),
              std::max(velocity.y, holds(tick, Action::sneak) ? 0 : -most),
              std::clamp(velocity.z, -most, most)};
  end_fall(tick.player);
}

void travel_dry(const Tick& tick, const Push& push) {
  Player& player = tick.player;
  Vec3& velocity = player.minecraft.velocity;
  const float slip = player.on_ground ? slip_underfoot(tick.world, player) : 1;
  if (player.on_ground) {
    const float speed = player.sprinting ? sprint_speed : 0.1F;
    accelerate(player, push, speed * (0.21600002F / (slip * slip * slip)));
  } else {
    accelerate(player, push, player.sprinting ? 0.025999999F : 0.02F);
  }
  if (is_on_climbable(blocks_of(tick), player.position)) {
    hold_on_to_climbable(tick);
  }
  const bool hits_wall = move(tick, push);
  if ((hits_wall || holds(tick, Action::jump)) &&
      is_on_climbable(blocks_of(tick), player.position)) {
    velocity.y = 0.2;
  }
  const float drag = slip * 0.91F;
  velocity = {velocity.x * drag, (velocity.y - gravity) * vertical_drag, velocity.z * drag};
}

/// Says whether the player hops at a bank.
bool travel_wet(const Tick& tick, const Push& push) {
  Player& player = tick.player;
  Vec3& velocity = player.minecraft.velocity;
  const double start_y = player.position.y;
  accelerate(player, push, 0.02F);
  const bool hits_wall = move(tick, push);
  if (hits_wall && is_on_climbable(blocks_of(tick), player.position)) {
    velocity.y = 0.2;
  }
  const float drag = player.sprinting ? 0.9F : 0.8F;
  velocity *= Vec3(drag, 0.8F, drag);
  if (!player.sprinting) {
    velocity.y -= gravity / 16;
  }
  const Box on_bank = shifted(
      box_of(tick), {velocity.x, velocity.y + 0.6F - player.position.y + start_y, velocity.z});
  const bool hops =
      hits_wall && is_clear(blocks_of(tick), on_bank) && !has_water_cell(tick.world, on_bank);
  if (hops) {
    velocity.y = 0.3F;
  }
  return hops;
}

void feel_blocks(const Tick& tick) {
  Player& player = tick.player;
  MinecraftState& state = player.minecraft;
  if (const double bounce = std::abs(state.velocity.y); player.on_ground && bounce < 0.1 &&
                                                        !holds(tick, Action::sneak) &&
                                                        is_on_slime(tick.world, player)) {
    const double kept = 0.4 + bounce * 0.2;
    state.velocity *= Vec3(kept, 1, kept);
  }
  state.webbed = is_in_cobweb(blocks_of(tick), box_of(tick));
  if (state.webbed) {
    end_fall(player);
  }
}

void update_pose(const Tick& tick) {
  Player& player = tick.player;
  const Pose on_foot = holds(tick, Action::sneak) ? Pose::crouching : Pose::standing;
  for (const Pose pose :
       {player.minecraft.swimming ? Pose::prone : on_foot, Pose::crouching, Pose::prone}) {
    if (pose_fits(tick, pose)) {
      if (std::exchange(player.pose, pose) != pose) {
        emit(tick, EventType::pose_change, name_of(pose));
      }
      return;
    }
  }
}

/// Takes up a turn, and any change that the caller has made to the momentum.
void catch_up(Player& player) {
  if (player.facing.yaw != player.yaw) {
    player.facing = game_facing(player.yaw);
  }
  if (player.momentum != player.minecraft.velocity * ticks_a_second) {
    player.minecraft.velocity = player.momentum / ticks_a_second;
  }
}

/// Fills in what every motion reports.
void report(const Tick& tick, bool hops) {
  Player& player = tick.player;
  player.momentum = player.minecraft.velocity * ticks_a_second;
  player.speed = player.sprinting ? tick.rules.sprint_speed : tick.rules.walk_speed;
  if (!std::exchange(player.climbing_out, hops) && hops) {
    emit(tick, EventType::climb_out);
  }
  if (is_on_climbable(blocks_of(tick), player.position) != player.climbing) {
    player.climbing = !player.climbing;
    emit(tick, player.climbing ? EventType::climb_start : EventType::climb_stop);
  }
  log_left_out(tick);
  if (tick.listener.hears_moves()) {
    tick.listener.on_move(player, tick.input);
  }
}

void play_tick(const Tick& tick) {
  Player& player = tick.player;
  catch_up(player);
  const Water water = feel_water(tick);
  const Push push = read_controls(tick, water.is_submerged);
  if (player.in_water && holds(tick, Action::sneak)) {
    player.minecraft.velocity.y -= swim_stroke;
  }
  cut_off_slow_motion(player.minecraft.velocity);
  jump(tick, water.depth);
  if (player.minecraft.swimming) {
    steer_swimmer(tick);
  }
  bool hops = false;
  if (player.in_water) {
    hops = travel_wet(tick, push);
  } else {
    travel_dry(tick, push);
  }
  feel_blocks(tick);
  update_pose(tick);
  report(tick, hops);
}

void settle_spawn(Player& player, const World& world, const Rules& rules, const Spawn& spawn) {
  const Box box = rules.body.box_at(player.position);
  player.facing = game_facing(player.yaw);
  player.in_water = water_depth(world, box).has_value();
  const std::optional<Cell> support =
      spawn.velocity.y <= 0 ? find_support(world, box, player.position) : std::nullopt;
  player.on_ground = support.has_value();
  set_support(player, support);
  player.minecraft.velocity = spawn.velocity / ticks_a_second;
  // Gravity comes after the move, so a player at rest begins each tick by falling.
  if (player.on_ground && spawn.starts_at_rest && spawn.velocity == Vec3(0)) {
    player.minecraft.velocity.y = player.in_water ? -gravity / 16 : -gravity * vertical_drag;
  }
  player.momentum = player.minecraft.velocity * ticks_a_second;
}

MoveLimits limits_of(const CompletedMove& move) {
  const auto& [rules, before, after, input] = move;
  const Vec3 had = before.momentum / ticks_a_second;
  const bool jumps = input.held.has(Action::jump);
  const double rise = std::max({had.y, 0.0, jumps && before.on_ground ? jump_speed : 0.0}) +
                      (after.in_water && jumps ? swim_stroke : 0) +
                      (after.minecraft.swimming ? fastest_steering : 0);
  const double boost = jumps && before.on_ground && after.sprinting ? sprint_jump_boost : 0;
  // The table's sine and cosine may make a vector a little longer than 1.
  const double gain = (sprint_speed + boost) * 1.001;
  const double level = glm::length(horizontal(had)) + gain;
  // A stroke may all but cancel a sinking. Beside a block, the game takes what is left for a
  // landing.
  const bool stalls = after.in_water && jumps &&
                      std::min(std::abs(had.y), std::abs(had.y + swim_stroke)) < 2 * skin;
  return {.rise = rise,
          .step_height = step_height,
          .may_step = before.on_ground || after.on_ground,
          .body = body_of(before, rules),
          .dip = std::max(0.0, -had.y) + swim_stroke + fastest_steering,
          .may_hang = stalls && after.position.y == before.position.y,
          .level_speed = level * ticks_a_second,
          .gap = std::sqrt(least_square_moved),
          .step_reach = level};
}

}  // namespace
}  // namespace minecraft

MotionModel minecraft_motion() {
  return {play_ticks<minecraft::play_tick>,
          minecraft::limits_of,
          minecraft::settle_spawn,
          {.is_tunable = false,
           .tick_rate = minecraft::ticks_a_second,
           .skin = minecraft::skin,
           .sneaking_diagonal_gain = std::numbers::sqrt2}};
}

}  // namespace voxstep::detail
