#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "voxstep/maps/minecraft/block_state.hpp"
#include "voxstep/world/block_types.hpp"

namespace voxstep {

/// The type of a state of today's game. Its name comes from `written`, which is how a file or a
/// scenario has that state. An unknown or modded block is a cube.
BlockType minecraft_type(const BlockState& state, const BlockState& written);

/// From text such as `minecraft:oak_stairs[facing=east,half=top]`, of 1.13 or later.
BlockType minecraft_type(std::string_view text);

/// Whether it is a cube only because its block is not known.
bool is_unknown_block(const BlockType& type);

/// The type that stands for this one in a world: one of its name that `block_types` gave, or
/// itself.
BlockId adopt_type(const BlockType& type, BlockTypes& types);

// looks.cpp
/// The colour that the words of a block's name suggest.
std::uint32_t minecraft_color(std::string_view name);
/// The boxes by which a block with no collision is drawn and aimed at.
std::vector<Box> prop_boxes(const BlockState& state);

}  // namespace voxstep
