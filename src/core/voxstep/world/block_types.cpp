#include "voxstep/world/block_types.hpp"

#include <stdexcept>
#include <utility>

#include "voxstep/base/names.hpp"

namespace voxstep {

namespace {

/// Redefining one of these starts from a plain solid, so it inherits no climbing or friction.
std::array<BlockType, 2> overridable_types() {
  return {{{.name = "ladder",
            .kind = BlockKind::prop,
            .hardness = 0.4,
            .color = 0xb98a4a,
            .climbable = true,
            .opacity = 0.55},
           {.name = "ice",
            .hardness = 0.5,
            .color = 0xa5c8f5,
            .friction = 0.1,
            .material = Material::ice}}};
}

bool overhangs(const Box& box) {
  return std::min({box.min.x, box.min.y, box.min.z}) < 0 || std::max(box.max.x, box.max.z) > 1;
}

std::string key_of(std::string_view name, std::string_view state) {
  return state.empty() ? lower_case(name) : lower_case(name).append(1, '\0').append(state);
}

}  // namespace

Traits traits_of(const BlockType& type) {
  const bool is_solid = type.kind == BlockKind::solid;
  Traits traits;
  for (const auto& [trait, holds] :
       {std::pair(Trait::present, type.kind != BlockKind::air),
        {Trait::solid, is_solid},
        {Trait::shaped, is_solid && !is_whole_cube(type)},
        {Trait::hollow, !is_solid && type.kind != BlockKind::air},
        {Trait::liquid, type.kind == BlockKind::liquid},
        {Trait::climbable, type.climbable},
        {Trait::own_friction, type.friction != 1},
        {Trait::own_material, type.material != Material::plain},
        {Trait::left_out, !type.left_out.empty()},
        {Trait::overhanging, std::ranges::any_of(type.boxes, overhangs)}}) {
    if (holds) {
      traits.add(trait);
    }
  }
  return traits;
}

BlockTypes::BlockTypes() {
  constexpr BlockKind solid = BlockKind::solid;
  const Box lower_half{{0, 0, 0}, {1, 0.5, 1}};
  const Box post{{0.375, 0, 0.375}, {0.625, max_box_top, 0.625}};

  // The first three are air_block, stone_block and bedrock_block.
  define({"air", BlockKind::air, 0, 0xffffff, {}});
  define({"stone", solid, 1, 0x8c8c90});
  define({"bedrock", solid, unbreakable_hardness, 0x45454c});
  define({"dirt", solid, 0.2, 0x8a6240});
  define({"grass", solid, 0.4, 0x63a548});
  define({"sand", solid, 0.3, 0xdfd09a});
  define({"wood", solid, 1.3, 0xa9814c});
  define({"glass", solid, 0.2, 0xcde8ee, {whole_cell}, false, 1, 0.35});
  define({"water", BlockKind::liquid, 0, 0x3f7fdc});
  define({"flower", BlockKind::prop, 0, 0xe0526a});
  define({"slab", solid, 1, 0xa3a3a8, {lower_half}});
  define({"fence", solid, 1.3, 0xa9814c, {post}});
  define({"stairs_north", solid, 1, 0xa3a3a8, {lower_half, {{0, 0.5, 0}, {1, 1, 0.5}}}});
  define({"stairs_south", solid, 1, 0xa3a3a8, {lower_half, {{0, 0.5, 0.5}, {1, 1, 1}}}});
  define({"stairs_east", solid, 1, 0xa3a3a8, {lower_half, {{0.5, 0.5, 0}, {1, 1, 1}}}});
  define({"stairs_west", solid, 1, 0xa3a3a8, {lower_half, {{0, 0.5, 0}, {0.5, 1, 1}}}});
  for (const BlockType& type : overridable_types()) {
    define(type);
  }
}

BlockType BlockTypes::base_for(const std::string& name) const {
  const auto known = find(name);
  return known && std::ranges::count(overridable_types(), types_[*known]) == 0 ? types_[*known]
                                                                               : BlockType{name};
}

BlockId BlockTypes::define(BlockType type) {
  if (const auto known = find(type.name, type.state)) {
    traits_[*known] = voxstep::traits_of(type);
    types_[*known] = std::move(type);
    return *known;
  }
  if (types_.size() == capacity) {
    throw std::length_error("too many block types");
  }
  const auto id = static_cast<BlockId>(types_.size());
  ids_.emplace(key_of(type.name, type.state), id);
  traits_.push_back(voxstep::traits_of(type));
  types_.push_back(std::move(type));
  return id;
}

std::optional<BlockId> BlockTypes::find(std::string_view name, std::string_view state) const {
  const auto found = ids_.find(key_of(name, state));
  return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace voxstep
