#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "voxstep/maps/minecraft/block_state.hpp"
#include "voxstep/math/box.hpp"

// The blocks of Minecraft Java 1.21.11 and of 1.12, from the generated files in `tables`.

namespace voxstep {

struct PropertySpec {
  std::string_view name;
  std::vector<std::string_view> values{};
  std::size_t usual = 0;
  bool shapes = false;
};

struct BlockSpec {
  std::vector<PropertySpec> properties{};
  std::vector<std::size_t> shapes{};  ///< For each choice of those that shape it, the last fastest.
};

/// By their short names.
const std::map<std::string_view, const BlockSpec*>& block_specs();
/// Null for an unknown or a modded block.
const BlockSpec* spec_of(const BlockState& state);
const PropertySpec* find_property(const BlockSpec& spec, std::string_view name);
bool allows(const BlockSpec& spec, std::string_view key, std::string_view value);

/// With every property of its block and no other. One that is missing or wrong takes its default.
BlockState completed(const BlockSpec& spec, const BlockState& state);
/// None means that there is nothing to collide with.
const std::vector<Box>& collision_boxes(const BlockSpec& spec, const BlockState& state);

struct OldBlock {
  std::size_t id = 0;
  std::string_view name{};
  /// The properties that 1.13's block of this name has, or `-` if there is no such block.
  std::string_view later_properties{};
  std::vector<std::string_view>
      states{};  ///< By data value, in 1.13's names; `-` if there is none.
};

std::span<const OldBlock> old_blocks();

}  // namespace voxstep
