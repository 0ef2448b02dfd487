#include "voxstep/base/hints.hpp"
#include "voxstep/collision/move.hpp"
#include "voxstep/motion/stages.hpp"

namespace voxstep::detail {
namespace {

bool is_held_up(const Tick& tick) {
  const Player& player = tick.player;
  const bool thrusting = player.mode == Mode::jetpack && holds(tick, Action::jump);
  return player.in_water || player.climbing_out || player.climbing || thrusting ||
         player.mode == Mode::hover || player.mode == Mode::fly;
}

VOXSTEP_NOINLINE void land(Tick tick) {
  const Player& player = tick.player;
  // A fall that ends by swimming or climbing is none, even if this move began above the block.
  const bool cushioned = is_swimming(tick.world, tick.rules, player) ||
                         (player.mode == Mode::walk && tick.world.may_have(Trait::climbable) &&
                          touches_climbable(tick.world, tick.rules.body, player.position));
  const double distance = cushioned ? 0 : player.fall_peak - player.position.y;
  emit(tick, EventType::land, std::max(0.0, -player.momentum.y), distance);
  const double excess = distance - player.fall_broken - tick.rules.safe_fall_distance;
  if (tick.rules.fall_damage && excess > contact_margin(player.fall_peak)) {
    take_damage(tick, excess, DamageCause::fall);
  }
}

void update_footing(const Tick& tick, bool on_ground, bool held_up) {
  Player& player = tick.player;
  const double y = player.position.y;
  player.fall_peak = held_up ? y : std::max(player.fall_peak, y);
  if (on_ground && !player.on_ground) {
    land(tick);
    player.fall_broken = 0;
  }
  player.on_ground = on_ground;
  if (on_ground) {
    player.fall_peak = y;
    player.coyote_substeps = tick.rules.coyote_substeps;
  } else if (!player.in_water && player.coyote_substeps > 0) {
    --player.coyote_substeps;
  }
}

}  // namespace

void move_and_collide(const Tick& tick, bool on_foot) {
  Player& player = tick.player;
  const Rules& rules = tick.rules;
  if (holds(tick, Action::sneak) && rules.sneak_guard && on_foot) {
    keep_from_edge(tick);
  }
  Move move = try_move(tick, player.momentum);
  if (rules.step_down > 0 && player.on_ground && player.momentum.y <= 0 && !is_held_up(tick))
      [[unlikely]] {
    if (const auto top = follow_steps_down(tick, copy_of(move.position))) {
      move.position.y = *top;
      move.on_ground = true;
    }
  }
  if (has_cushions(tick.world) && rules.fall_damage) [[unlikely]] {
    if (is_held_up(tick) || (player.on_ground && move.on_ground)) {
      player.fall_broken = 0;
    } else {
      break_fall(tick, copy_of(move.position), move.on_ground);
    }
  }
  player.position = copy_of(move.position);
  if (player.step_offset != 0) {
    player.step_offset = std::min(0.0, player.step_offset + rules.step_recovery * rules.substep_dt);
  }
  if (move.step_rise > 0) {
    // The lag stays within the body, however fast the stairs go by.
    player.step_offset = std::max(player.step_offset - move.step_rise, -0.999 * rules.eye_height);
    emit(tick, EventType::step_up, move.step_rise);
  }
  if (move.normals != player.contact_normals) {
    log_new_contacts(tick, copy_of(move.normals), player.momentum);
  }
  update_footing(tick, move.on_ground, !on_foot && is_held_up(tick));

  const glm::bvec3 stopped(move.blocked.x, move.blocked.y || move.on_ground, move.blocked.z);
  player.momentum = glm::mix(player.momentum, Vec3(0), stopped);
  player.velocity = copy_of(player.momentum);
}

}  // namespace voxstep::detail
