#include "voxstep/maps/minecraft/blocks.hpp"

#include "voxstep/maps/minecraft/block_table.hpp"
#include "voxstep/maps/minecraft/versions.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

template <class Value>
struct ByName {
  std::string_view patterns;
  Value value;
};

// clang-format off
constexpr auto materials = std::to_array<ByName<Material>>({
  {"ice packed_ice frosted_ice", Material::ice}, {"blue_ice", Material::blue_ice},
  {"slime_block", Material::slime}, {"soul_sand", Material::soul_sand}, {"honey_block", Material::honey},
  {"hay_block", Material::hay}, {"cobweb", Material::cobweb}, {"ladder", Material::ladder},
});

constexpr auto mechanics = std::to_array<ByName<Mechanic>>({
  {"lava", Mechanic::lava},
  {"bubble_column", Mechanic::bubble_column},
  {"scaffolding", Mechanic::scaffolding},
  {"*_bed", Mechanic::bed},
  {"powder_snow", Mechanic::powder_snow},
  {"cactus magma_block fire soul_fire *campfire wither_rose sweet_berry_bush pointed_dripstone lava_cauldron",
   Mechanic::block_damage},
  {"*_portal end_gateway", Mechanic::portal},
  {"bamboo pointed_dripstone big_dripleaf moving_piston", Mechanic::changing_shape},
});
// clang-format on

/// The properties that are a part of a type's name. Stored files hold these names, so the list may
/// not change; any other property that matters goes into the type's `state` alone.
std::string_view properties_in_name(const BlockState& state) {
  const bool is_open = property(state, "open") == "true";
  const auto named = std::to_array<ByName<std::string_view>>({
      {"*_slab", "type"},
      {"*_stairs", "facing half shape"},
      {"*_fence *_pane *_bars vine", "north south east west"},
      {"*_wall", "north south east west up"},
      {"*_fence_gate", is_open ? "open" : "facing open"},
      {"*_door", is_open ? "facing hinge open" : "facing open"},
      {"*_trapdoor", is_open ? "facing open" : "half open"},
      {"ladder *_wall_sign *_wall_banner", "facing"},
      {"snow", "layers"},
  });
  const auto found =
      std::ranges::find_if(named, [&](const auto& row) { return is_one_of(state, row.patterns); });
  return found != named.end() ? found->value : "";
}

std::string name_of_type(BlockState written) {
  const std::vector<std::string_view> named = split_words(properties_in_name(written));
  std::erase_if(written.properties,
                [&](const auto& entry) { return std::ranges::count(named, entry.first) == 0; });
  return text_of(written);
}

bool flows(const BlockState& state) {
  return short_name(state) == "water" && property(state, "level") != "0";
}

/// Without the properties that make no difference here.
std::string state_of_type(const BlockSpec& spec, const BlockState& whole) {
  const std::vector<std::string_view> named = split_words(properties_in_name(whole));
  BlockState state = whole;
  std::erase_if(state.properties, [&](const auto& entry) {
    const auto& [key, value] = entry;
    return !find_property(spec, key)->shapes && std::ranges::count(named, key) == 0 &&
           !(key == "waterlogged" && value == "true") && !flows(whole);
  });
  return text_of(state);
}

void give_shape(const BlockSpec& spec, const BlockState& state, BlockType& type) {
  if (is_one_of(state, "air cave_air void_air")) {
    type.kind = BlockKind::air;
  } else if (is_one_of(state, "water lava bubble_column kelp kelp_plant seagrass tall_seagrass")) {
    type.kind = BlockKind::liquid;
  } else if (const std::vector<Box>& boxes = collision_boxes(spec, state); !boxes.empty()) {
    type.boxes = boxes;
  } else {
    type.kind = BlockKind::prop;
    type.boxes = prop_boxes(state);
  }
}

void give_behaviour(const BlockState& state, BlockType& type) {
  type.climbable = is_one_of(state, "ladder vine *_vines *_vines_plant scaffolding");
  for (const auto& [patterns, material] : materials) {
    type.material = is_one_of(state, patterns) ? material : type.material;
  }
  if (is_one_of(state, "*_trapdoor") && property(state, "open") == "true") {
    type.material = Material::hatch;
  }
  if (type.material == Material::ice || type.material == Material::blue_ice) {
    type.friction = type.material == Material::ice ? 0.1 : 0.05;
  }
  if (is_one_of(state, "bedrock barrier")) {
    type.hardness = unbreakable_hardness;
  }
  for (const auto& [patterns, mechanic] : mechanics) {
    if (is_one_of(state, patterns)) {
      type.left_out.add(mechanic);
    }
  }
  if (flows(state)) {
    type.left_out.add(Mechanic::current);
  }
  if (property(state, "waterlogged") == "true") {
    type.left_out.add(Mechanic::waterlogging);
  }
}

}  // namespace

BlockType minecraft_type(const BlockState& state, const BlockState& written) {
  BlockType type{.name = name_of_type(written), .color = minecraft_color(short_name(state))};
  const BlockSpec* spec = spec_of(state);
  if (spec == nullptr) {
    type.state = type.name;
    return type;
  }
  const BlockState whole = completed(*spec, state);
  type.state = state_of_type(*spec, whole);
  give_shape(*spec, whole, type);
  give_behaviour(whole, type);
  if (is_one_of(whole, "*glass*")) {
    type.opacity = 0.4;
  } else if (is_one_of(whole, "barrier light structure_void")) {
    type.opacity = 0;
  }
  return type;
}

BlockType minecraft_type(std::string_view text) {
  const BlockState written = parse_block_state(text);
  return minecraft_type(upgraded(written), written);
}

bool is_unknown_block(const BlockType& type) {
  return !type.state.empty() && spec_of(parse_block_state(type.state)) == nullptr;
}

BlockId adopt_type(const BlockType& type, BlockTypes& types) {
  if (type.kind == BlockKind::air) {
    return air_block;
  }
  for (const std::optional<BlockId> known :
       {types.find(full_name(type)), types.find(type.name), types.find(type.name, type.state)}) {
    if (known) {
      return *known;
    }
  }
  return types.define(type);
}

}  // namespace voxstep
