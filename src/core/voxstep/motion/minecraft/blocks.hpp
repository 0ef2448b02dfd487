#pragma once

#include "voxstep/collision/nearby_blocks.hpp"
#include "voxstep/sim/player.hpp"

// What the rules ask about the blocks around the player. A cell is one unit across.

namespace voxstep::detail::minecraft {

/// Faces that overlap by no more than this only touch.
constexpr double skin = 1e-7;

inline const BlockType& type_at(const World& world, const Cell& cell) {
  return world.types()[world.block_at(cell)];
}

/// Those that the inside of the box reaches.
inline CellRange cells_in(const Box& box) {
  return {floor_to_cell(box.min), -floor_to_cell(-box.max) - 1};
}

/// Whether no solid overlaps the box.
bool is_clear(const NearbyBlocks& blocks, const Box& box);
/// Of the cells whose solids overlap the sliver under the box, the nearest to the feet.
std::optional<Cell> find_support(const NearbyBlocks& blocks, const Box& box, const Vec3& feet);
void set_support(Player& player, const std::optional<Cell>& support);

/// How far under the feet the game looks for the block that is landed on.
constexpr float contact_depth = 0.2F;
/// The block this far under the feet, in the column that holds the player.
const BlockType& block_under(const World& world, const Player& player, float depth);
/// How much of its speed a grounded player keeps, before the air takes its share.
float slip_underfoot(const World& world, const Player& player);
float speed_factor(const World& world, const Player& player);
float jump_factor(const World& world, const Player& player);
bool is_on_slime(const World& world, const Player& player);
bool is_on_climbable(const NearbyBlocks& blocks, const Vec3& feet);
bool is_in_cobweb(const NearbyBlocks& blocks, const Box& box);

bool is_water(const World& world, const Cell& cell);
bool has_water_cell(const World& world, const Box& box);
/// How far the highest surface is over the bottom of the box, if the box is wet.
std::optional<double> water_depth(const NearbyBlocks& blocks, const Box& box);
bool is_under_water(const NearbyBlocks& blocks, const Vec3& point);

}  // namespace voxstep::detail::minecraft
