#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/world/world.hpp"

namespace voxstep {

enum class Action : std::uint8_t {
  forward,
  back,
  left,
  right,
  jump,
  sprint,
  sneak,
  hover,
  fly,
  break_block,
  place_block
};

constexpr auto enum_names(Action /*tag*/) {
  return std::to_array<std::string_view>({"forward", "back", "left", "right", "jump", "sprint",
                                          "sneak", "hover", "fly", "break", "place"});
}

using Actions = EnumSet<Action>;

constexpr Actions actions_on_foot{Action::forward, Action::back,   Action::left, Action::right,
                                  Action::jump,    Action::sprint, Action::sneak};

/// What happens once, at the start of a tick, in this order.
struct Commands {
  std::optional<BlockId> select{};
  std::vector<Fill> edits{};
  double damage = 0;
  double heal = 0;
};

/// One tick's input.
struct Input {
  Actions held{};
  double forward = 0;  ///< Analog; added to the keys.
  double strafe = 0;   ///< Analog; right is positive.
  double yaw = 0;      ///< Absolute, as is the pitch, so that a long turn gathers no error.
  double pitch = 0;
  const Commands* commands = nullptr;
  /// Spares the tick a sine, if it is of this yaw, and is otherwise ignored.
  Facing foreseen{};
};

/// How hard the input pushes right and forward, by keys and analog together. It may pass 1.
inline packed::dvec2 stick_of(const Input& input) {
  return {input.held.balance(Action::right, Action::left) + input.strafe,
          input.held.balance(Action::forward, Action::back) + input.forward};
}

inline double clamp_pitch(double pitch) {
  return std::abs(pitch) > 90 ? std::copysign(90.0, pitch) : pitch;
}

}  // namespace voxstep
