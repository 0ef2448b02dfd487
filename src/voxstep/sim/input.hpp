#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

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

class Actions {
 public:
  constexpr Actions() = default;
  constexpr Actions(std::initializer_list<Action> actions) {
    for (const Action action : actions) {
      add(action);
    }
  }

  constexpr void add(Action action) { bits_ |= bit(action); }
  constexpr bool has(Action action) const { return (bits_ & bit(action)) != 0; }
  constexpr unsigned bits() const { return bits_; }

  /// 1, -1, or 0 if both or neither are held.
  constexpr double balance(Action positive, Action negative) const {
    return (has(positive) ? 1 : 0) - (has(negative) ? 1 : 0);
  }

 private:
  static constexpr unsigned bit(Action action) { return 1U << static_cast<unsigned>(action); }

  unsigned bits_ = 0;
};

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
};

inline double clamp_pitch(double pitch) { return std::clamp(pitch, -90.0, 90.0); }

}  // namespace voxstep
