#include "voxstep/engine/positions_only.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/sim/parameters.hpp"

namespace voxstep {

namespace {

bool touches_liquid_or_ladder(const World& world, const Body& body, const Vec3& feet) {
  bool touches = false;
  if (is_finite(feet) && (world.may_have(Trait::liquid) || world.may_have(Trait::climbable))) {
    const Box box = grown(body.box_at(feet), Vec3(0.5 * world.cell_size()));
    for_each_cell({world.cell_at(box.min), world.cell_at(box.max)}, [&](const Cell& cell) {
      const BlockType& type = world.types()[world.block_at(cell)];
      touches = touches || world.is_climbable(cell, type) || type.kind == BlockKind::liquid;
    });
  }
  return touches;
}

}  // namespace

void PositionsOnlyCharacter::step(Player& player, const Input& input, const Rules& rules,
                                  World& world, Listener& listener) {
  move(player, input, rules, world);
  listener.on_move(player, input);
}

void PositionsOnlyCharacter::move(Player& player, const Input& input, const Rules& rules,
                                  const World& world) {
  may_climb_ = touches_liquid_or_ladder(world, rules.body, player.position);
  player.previous_position = player.position;
  player.position = next_position(player, input);
  ++player.tick;
  const Vec3 travel = is_teleport(player.tick) && is_finite(player.position)
                          ? Vec3(0)
                          : player.position - player.previous_position;
  player.velocity = player.momentum = travel * rules.tick_rate;
  player.yaw = input.yaw;
  player.pitch = input.pitch;
  player.held = input.held;

  // A surface counts as touched up to just past the thickest skin that is allowed.
  const double skin = 0.0501 * cell_size_;
  const bool is_somewhere = is_finite(player.position);
  const double depth =
      is_somewhere ? largest_magnitude(horizontal(usual_depth_at(player.position, profile_))) : 0;
  const Body narrower(rules.collider, std::max(rules.width - 2 * std::min(depth, skin), 0.0), skin);
  player.on_ground = is_somewhere && !fits(world, narrower, player.position - Vec3(0, skin, 0));

  const bool rose_to_ceiling = is_somewhere && travel.y > 0 &&
                               !fits(world, narrower, player.position + Vec3(0, rules.height, 0));
  player.contact_normals.y = rose_to_ceiling ? -1 : 0;
  infer_walls(player, input, rules);
  if (input.held.has(Action::jump)) {
    jump_lasts_until_ = player.tick + ticks_taken(0.25, rules.tick_rate);
  }
}

void PositionsOnlyCharacter::infer_walls(Player& player, const Input& input, const Rules& rules) {
  if (facing_.yaw != input.yaw) {
    facing_ = facing_of(input.yaw);
  }
  const auto [yaw, sin, cos] = facing_;
  const glm::dvec2 stick =
      profile_.abilities.has(Ability::analog) ? stick_of(input) : stick_for(input, profile_);
  const Vec3 wish = is_teleport(player.tick)
                        ? Vec3(0)
                        : Vec3(-sin, 0, -cos) * stick.y + Vec3(cos, 0, -sin) * stick.x;
  for (const int axis : {axis_x, axis_z}) {
    const double way = std::abs(wish[axis]) > 0.2 ? glm::sign(wish[axis]) : 0;
    push_[axis] = (push_[axis] * way > 0 ? push_[axis] : 0) + way / rules.tick_rate;
    // Infer a wall if 0.3 s of pushing gives no movement. Sneaking may stop at an edge instead.
    const bool is_stopped =
        std::abs(push_[axis]) > 0.3 &&
        std::abs(player.position[axis] - player.previous_position[axis]) < 1e-9 &&
        !input.held.has(Action::sneak);
    player.contact_normals[axis] = is_stopped ? static_cast<int>(-way) : 0;
  }
}

MoveLimits PositionsOnlyCharacter::limits(const CompletedMove& made) const {
  const auto& [rules, before, after, input] = made;
  // Its jump may be of any strength, and its step a little over one cell.
  const double speed =
      std::max({before.momentum.y, after.tick <= jump_lasts_until_ || may_climb_ ? max_speed : 0,
                before.on_ground && rules.auto_jump ? rules.auto_jump_velocity : 0});
  const double step = std::max(rules.step_height, 1.25 * cell_size_);
  return {speed * (1 / rules.tick_rate), step,      true, rules.body, 0,
          is_teleport(after.tick),       may_climb_};
}

}  // namespace voxstep
