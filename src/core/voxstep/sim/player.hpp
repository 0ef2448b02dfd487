#pragma once

#include <optional>

#include "voxstep/math/angle.hpp"
#include "voxstep/math/contact.hpp"
#include "voxstep/sim/input.hpp"
#include "voxstep/sim/minecraft_state.hpp"
#include "voxstep/sim/pose.hpp"
#include "voxstep/sim/rules.hpp"

namespace voxstep {

struct Spawn {
  Vec3 position{0};
  Vec3 velocity{0};
  double yaw = 0;
  double pitch = 0;
  Mode mode = Mode::walk;
  Mode base_mode = Mode::walk;     ///< What hover and fly give way to, if `mode` is one of them.
  std::optional<double> health{};  ///< Full, if not given.
  BlockId selected = stone_block;
  /// With no velocity, the player has stood here a while, and has not just been put here.
  bool starts_at_rest = true;
};

/// The block that break is being held on.
struct Digging {
  static constexpr int no_cracks = -1;

  Cell cell{0};
  BlockId block = air_block;  ///< Air while there is none.
  int stage = no_cracks;
  Ticks ticks = 0;

  friend bool operator==(const Digging&, const Digging&) = default;
};

/// All of the player's state: a plain value, so copying it saves or forks a run.
struct Player {
  Ticks tick = 0;
  Vec3 position{0};           ///< The centre of the feet.
  Vec3 previous_position{0};  ///< A tick ago, for the camera.
  Vec3 velocity{0};           ///< What the last move ended with.
  Vec3 momentum{0};  ///< What the next starts from: inertial gravity and drag come between.
  double yaw = 0;
  double pitch = 0;
  double speed = 0;  ///< The smoothed target speed.
  double health = 0;
  double fall_peak = 0;    ///< The height that the present fall is measured from.
  double step_offset = 0;  ///< How far the eye lags after a step-up; never positive.
  double previous_step_offset = 0;
  Ticks coyote_substeps = 0;
  Ticks place_wait = 0;  ///< Until a held place repeats.
  Digging digging;
  Facing facing;            ///< Kept, because most ticks do not turn.
  Cell contact_normals{0};  ///< Of the faces that blocked the last move.
  Actions held;
  BlockId selected = stone_block;
  Mode mode = Mode::walk;
  Mode previous_mode = Mode::walk;  ///< Where toggling the present mode off leads.
  Mode base_mode = Mode::walk;      ///< Walk or jetpack.
  Pose pose = Pose::standing;
  bool on_ground = false;
  bool in_water = false;
  bool sprinting = false;
  bool climbing_out = false;
  bool climbing = false;   ///< On a ladder, or the like.
  double grip = 1;         ///< Inertial motion: the `friction` underfoot when the last move ended.
  double fall_broken = 0;  ///< How much of the present fall a liquid or a ladder has made harmless.
  MinecraftState minecraft{};

  friend bool operator==(const Player&, const Player&) = default;
};

inline Body body_of(const Player& player, const Rules& rules) {
  return body_in(player.pose, rules);
}

/// The state at tick 0. The body must fit at the spawn; see `fits`.
Player spawn_player(const World& world, const Rules& rules, const Spawn& spawn);

/// Whether the player is in walk mode with the middle of the body in a liquid. A middle that only
/// touches the surface is not in it, whichever way rounding fell.
inline bool is_swimming(const World& world, const Rules& rules, const Player& player) {
  return player.mode == Mode::walk && world.may_have(Trait::liquid) &&
         world.is_liquid_at(player.position +
                            Vec3(0, rules.height / 2 + contact_margin(player.position.y), 0));
}

}  // namespace voxstep
