#pragma once

#include <cstdint>
#include <string_view>

#include "voxstep/maps/doors.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep {

struct MinecraftBlock {
  /// It is named by the block and those of its properties that shape it.
  BlockType type;
  bool is_known = true;
};

/// From a block state, such as `minecraft:oak_stairs[facing=east,half=top]`.
MinecraftBlock minecraft_block(std::string_view state, Doors doors = Doors::saved);

/// The colour that the words of a block's name suggest.
std::uint32_t minecraft_color(std::string_view name);

}  // namespace voxstep
