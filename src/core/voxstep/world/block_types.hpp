#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/math/box.hpp"
#include "voxstep/world/material.hpp"

namespace voxstep {

enum class BlockKind : std::uint8_t { solid, liquid, prop, air };

constexpr auto enum_names(BlockKind /*tag*/) {
  return std::to_array<std::string_view>({"solid", "liquid", "prop", "air"});
}

VOXSTEP_GLM_CONSTANT Box whole_cell{Vec3(0), Vec3(1)};
/// How high a box may rise from its cell's bottom, in cells.
constexpr double max_box_top = 1.5;
/// How far it may reach out of any other side, as the arm of a piston does.
constexpr double max_overhang = 0.25;
constexpr double unbreakable_hardness = std::numeric_limits<double>::infinity();

struct BlockType {
  std::string name;
  BlockKind kind = BlockKind::solid;
  double hardness = 1;
  std::uint32_t color = 0xb0b0b0;      ///< 0xRRGGBB
  std::vector<Box> boxes{whole_cell};  ///< In fractions of the cell.
  bool climbable = false;
  double friction = 1;              ///< Times `ground_friction`, for a player who stands on it.
  std::optional<double> opacity{};  ///< If not given, it follows from the kind.
  Material material = Material::plain;
  Mechanics left_out{};  ///< What it does in Minecraft, and not here.
  /// Tells apart the types of one name, such as a level chain and an upright one. A scenario
  /// names such a type by this.
  std::string state{};

  friend bool operator==(const BlockType&, const BlockType&) = default;
};

inline const std::string& full_name(const BlockType& type) {
  return type.state.empty() ? type.name : type.state;
}

inline Box within_cell(const Box& fractions) {
  return {glm::max(fractions.min, 0.0), glm::min(fractions.max, 1.0)};
}

inline bool is_whole_cube(const BlockType& type) {
  return type.boxes.size() == 1 && type.boxes.front() == whole_cell;
}

/// As a fence does.
inline bool reaches_above_its_cell(const BlockType& type) {
  return std::ranges::any_of(type.boxes, [](const Box& box) { return box.max.y > 1; });
}

/// What a search of the world can ask about. `shaped` is solid and not a whole cube, and `hollow`
/// is present and not solid. `overhanging` reaches out of its cell, other than upward.
enum class Trait : std::uint8_t {
  present,
  solid,
  shaped,
  hollow,
  liquid,
  climbable,
  own_friction,
  own_material,
  left_out,
  overhanging
};

using Traits = EnumSet<Trait>;

Traits traits_of(const BlockType& type);

/// An index into one world's BlockTypes. Only names are stable: never store or hash an id.
using BlockId = std::uint16_t;

constexpr BlockId air_block = 0;
constexpr BlockId stone_block = 1;
constexpr BlockId bedrock_block = 2;

/// The built-in block types, and those a world adds. Names ignore letter case.
class BlockTypes {
 public:
  static constexpr std::size_t capacity = std::numeric_limits<BlockId>::max();

  BlockTypes();

  /// Adds a type, or replaces the one of that name and state. Throws std::length_error past the
  /// capacity.
  BlockId define(BlockType type);

  std::optional<BlockId> find(std::string_view name, std::string_view state = {}) const;
  /// What a definition under this name changes: the type that has it, or else a plain solid.
  BlockType base_for(const std::string& name) const;
  const BlockType& operator[](BlockId id) const { return types_[id]; }
  Traits traits_of(BlockId id) const { return traits_[id]; }
  const std::vector<BlockType>& all() const { return types_; }

 private:
  std::vector<BlockType> types_;
  std::vector<Traits> traits_;
  std::unordered_map<std::string, BlockId> ids_;
};

}  // namespace voxstep
