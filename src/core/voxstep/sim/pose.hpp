#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "voxstep/sim/rules.hpp"

namespace voxstep {

/// Only the `minecraft` motion leaves `standing`, so the other two have that game's sizes.
enum class Pose : std::uint8_t { standing, crouching, prone };

constexpr auto enum_names(Pose /*tag*/) {
  return std::to_array<std::string_view>({"standing", "crouching", "prone"});
}

inline Body body_in(Pose pose, const Rules& rules) {
  return pose == Pose::standing ? rules.body
                                : rules.body.with_height(pose == Pose::crouching ? 1.5F : 0.6F);
}

inline double eye_height_in(Pose pose, const Physics& physics) {
  if (pose == Pose::standing) {
    return physics.eye_height;
  }
  return pose == Pose::crouching ? 1.27F : 0.4F;
}

}  // namespace voxstep
