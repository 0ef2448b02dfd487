#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "voxstep/base/digest.hpp"
#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

/// In the middle of the cell's floor, in sixteenths.
std::vector<Box> upright(int width, int height) {
  return {
      {Vec3(16 - width, 0, 16 - width) / 32.0, Vec3(16 + width, 2 * height, 16 + width) / 32.0}};
}

}  // namespace

std::vector<Box> prop_boxes(const BlockState& state) {
  const bool hangs_on_wall = is_one_of(state, "*_wall_sign *_wall_banner");
  std::vector<Box> panels;
  for (int turns = 0; const std::string_view side : {"north", "west", "south", "east"}) {
    const Placement toward(turns++, false, Cell(0));
    if (hangs_on_wall && property(state, "facing") == side) {
      panels.push_back(toward.placed_shape({{0, 0, 13.0 / 16}, Vec3(1)}));
    } else if (is_one_of(state, "vine") && property(state, side) == "true") {
      panels.push_back(toward.placed_shape({Vec3(0), {1, 1, 1.0 / 16}}));
    }
  }
  if (!panels.empty()) {
    return panels;
  }
  if (is_one_of(state, "*torch")) {
    return upright(2, 10);
  }
  if (is_one_of(state, "*rail *_pressure_plate redstone_wire tripwire pink_petals leaf_litter")) {
    return upright(14, 1);
  }
  if (is_one_of(state, "*_sign *_banner *_button lever tripwire_hook light structure_void")) {
    return upright(4, 8);
  }
  return upright(16, is_one_of(state, "snow *_fence_gate vine") ? 1 : 16);
}

std::uint32_t minecraft_color(std::string_view name) {
  // The first that the name holds as whole words wins.
  // clang-format off
  static constexpr auto colors = std::to_array<std::pair<std::string_view, std::uint32_t>>({
    {"leaves vine vines fern sapling moss lily kelp seagrass cactus", 0x4c8a34}, {"grass", 0x63a548},
    {"slime", 0x7cc46a}, {"honey honeycomb", 0xe9a426}, {"cobweb", 0xdcdfe0}, {"soul_sand soul_soil", 0x55402f},
    {"water", 0x3f7fdc}, {"lava magma fire", 0xe8701c}, {"ice", 0xa5c8f5}, {"snow quartz calcite diorite", 0xeeeeea},
    {"light_blue", 0x52aed9}, {"light_gray", 0x9a9a94}, {"white", 0xe6e9e9}, {"orange copper", 0xdb7a33},
    {"magenta", 0xb94cb0}, {"yellow gold hay", 0xf0c836}, {"lime", 0x74b82a}, {"pink cherry", 0xe794ae},
    {"gray", 0x4a4f52}, {"cyan prismarine warped", 0x2a8f8f}, {"purple purpur amethyst", 0x8444b0},
    {"blue lapis", 0x3a44a4}, {"brown", 0x74492b}, {"green emerald", 0x59762a},
    {"red redstone poppy rose crimson", 0xa5302a}, {"black obsidian coal blackstone", 0x24222a},
    {"dark_oak", 0x4a3119}, {"spruce", 0x74552f}, {"birch", 0xc8b77a}, {"acacia jungle mangrove", 0xa8643a},
    {"oak chest barrel bookshelf ladder table", 0xa9854f}, {"torch lantern glowstone lamp", 0xf5cf6a},
    {"glass", 0xcde8ee}, {"sand sandstone", 0xdfd09a}, {"dirt farmland mud podzol", 0x8a6240},
    {"deepslate basalt bedrock", 0x4f4f55}, {"iron", 0xcfcfcf},
    {"stone cobblestone andesite gravel tuff furnace ore", 0x8c8c90},
    {"brick bricks granite terracotta netherrack", 0x9a5f4c},
  });
  // clang-format on
  const std::string padded = fmt::format("_{}_", name);
  for (const auto& [words, color] : colors) {
    for (const std::string_view word : split_words(words)) {
      if (padded.find(fmt::format("_{}_", word)) != std::string::npos) {
        return color;
      }
    }
  }
  // A muted colour of its own, so that neighbours can be told apart.
  return 0x707070U + (static_cast<std::uint32_t>(digest(name, 0)) & 0x3f3f3fU);
}

}  // namespace voxstep
