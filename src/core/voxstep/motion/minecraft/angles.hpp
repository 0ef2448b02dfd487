#pragma once

#include <cstdint>

#include "voxstep/math/angle.hpp"

// The game's trigonometry, which is a table of 65,536 floats.

namespace voxstep::detail::minecraft {

/// It has the same bits on every machine.
float table_entry(std::uint16_t index);

/// Of an angle in degrees.
float sine(float degrees);
float cosine(float degrees);

/// The sine and cosine of the game's yaw, which faces south at 0 and grows to the right.
Facing game_facing(double yaw);

}  // namespace voxstep::detail::minecraft
