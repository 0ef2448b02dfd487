#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "voxstep/base/enum_set.hpp"

namespace voxstep {

/// What Minecraft's rules take a block for, besides its shape. A `hatch` is an open trapdoor.
enum class Material : std::uint8_t {
  plain,
  ice,
  blue_ice,
  slime,
  soul_sand,
  honey,
  hay,
  cobweb,
  ladder,
  hatch
};

constexpr auto enum_names(Material /*tag*/) {
  return std::to_array<std::string_view>({"plain", "ice", "blue_ice", "slime", "soul_sand", "honey",
                                          "hay", "cobweb", "ladder", "hatch"});
}

/// What the real game does and the `minecraft` motion leaves out. docs/minecraft.md has each.
enum class Mechanic : std::uint8_t {
  current,
  lava,
  waterlogging,
  bubble_column,
  scaffolding,
  bed,
  honey_wall,
  powder_snow,
  passed_cobweb,
  block_damage,
  portal,
  changing_shape,
  friction,
  drowning,
  flight,
  analog_input
};

constexpr auto enum_names(Mechanic /*tag*/) {
  return std::to_array<std::string_view>(
      {"current", "lava", "waterlogging", "bubble_column", "scaffolding", "bed", "honey_wall",
       "powder_snow", "passed_cobweb", "block_damage", "portal", "changing_shape", "friction",
       "drowning", "flight", "analog_input"});
}

using Mechanics = EnumSet<Mechanic>;

}  // namespace voxstep
