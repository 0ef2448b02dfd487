#pragma once

#include <cstdint>

#include "voxstep/math/vector.hpp"
#include "voxstep/world/material.hpp"

namespace voxstep {

/// What the `minecraft` motion carries from tick to tick, besides what every player has.
struct MinecraftState {
  /// In blocks a tick. `Player::momentum` is twenty times this, which loses its last bit.
  Vec3 velocity{0};
  /// On X and Z, from the feet's cell to the block that holds the player.
  packed::ivec2 support{0};
  Mechanics left_out{};  ///< Those that the last tick touched.
  std::int16_t ticks_submerged = 0;
  std::uint8_t tap_timer = 0;  ///< While it runs, a second tap of forward starts a sprint.
  std::uint8_t jump_cooldown = 0;
  bool lacks_support = false;  ///< The last move ended on the ground, and over no block.
  bool eye_in_water = false;
  bool swimming = false;  ///< Sprinting through water, prone.
  bool webbed = false;
  bool was_ahead = false;
  bool ran_into_wall = false;  ///< The last move hit a wall, and did not only graze it.

  friend bool operator==(const MinecraftState&, const MinecraftState&) = default;
};

}  // namespace voxstep
