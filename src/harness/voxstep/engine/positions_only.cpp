#include "voxstep/engine/positions_only.hpp"

#include "voxstep/collision/probe.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/sim/parameters.hpp"

namespace voxstep {

void PositionsOnlyCharacter::step(Player& player, const Input& input, const Rules& rules,
                                  World& world, Listener& listener) {
  player.previous_position = player.position;
  player.position = next_position(player, input);
  ++player.tick;
  const Vec3 travel = player.position - player.previous_position;
  player.velocity = player.momentum = travel * rules.tick_rate;
  player.yaw = input.yaw;
  player.pitch = input.pitch;
  player.held = input.held;

  // A surface counts as touched up to just past the thickest skin that is allowed.
  const double skin = 0.0501 * cell_size_;
  const bool is_somewhere = is_finite(player.position);
  const Body narrower(rules.collider, std::max(rules.width - 2 * profile_.depth, 0.0), skin);
  player.on_ground = is_somewhere && !fits(world, narrower, player.position - Vec3(0, skin, 0));

  const bool is_under_ceiling =
      is_somewhere && !fits(world, narrower, player.position + Vec3(0, rules.height, 0));
  player.contact_normals.y = is_under_ceiling && travel.y > 0 ? -1 : 0;

  const Orientation axes = orientation(input.yaw, 0);
  const glm::dvec2 stick = stick_of(input);
  const Vec3 wish = axes.forward * stick.y + axes.right * stick.x;
  for (const int axis : {axis_x, axis_z}) {
    const double way = std::abs(wish[axis]) > 0.2 ? glm::sign(wish[axis]) : 0;
    push_[axis] = (push_[axis] * way > 0 ? push_[axis] : 0) + way / rules.tick_rate;
    // Infer a wall if 0.3 s of pushing gives no movement. Sneaking may stop at an edge instead.
    const bool is_stopped = std::abs(push_[axis]) > 0.3 && std::abs(travel[axis]) < 1e-9 &&
                            !input.held.has(Action::sneak);
    player.contact_normals[axis] = is_stopped ? static_cast<int>(-way) : 0;
  }
  listener.on_move(player, input);
}

MoveLimits PositionsOnlyCharacter::limits(const CompletedMove& move) const {
  const auto& [rules, before, after, input] = move;
  // Its jump may be of any strength, and its step a little over one cell.
  const double speed =
      std::max({before.momentum.y, input.held.has(Action::jump) ? max_speed : 0,
                before.on_ground && rules.auto_jump ? rules.auto_jump_velocity : 0});
  return {speed * (1 / rules.tick_rate), std::max(rules.step_height, 1.25 * cell_size_), true,
          rules.body};
}

}  // namespace voxstep
