#include "voxstep/maps/minecraft.hpp"

#include <utility>

#include "voxstep/maps/block_state.hpp"
#include "voxstep/text/split.hpp"
#include "voxstep/text/wildcard.hpp"

namespace voxstep {
namespace {

struct Family {
  std::string_view names;  ///< Patterns, with spaces between.
  std::vector<Box> (*shape)(BlockState&);
  BlockKind kind = BlockKind::solid;
  bool climbable = false;
  double friction = 1;
};

constexpr BlockKind prop = BlockKind::prop;

// The first row that matches wins.
// clang-format off
constexpr auto families = std::to_array<Family>({
  {"air cave_air void_air", shapes::cube, BlockKind::air},
  {"water lava bubble_column kelp kelp_plant seagrass tall_seagrass", shapes::cube, BlockKind::liquid},
  {"*_slab", shapes::slab},
  {"*_stairs", shapes::stairs},
  {"*_fence", shapes::fence},
  {"*_fence_gate", shapes::gate},
  {"*_wall", shapes::wall},
  {"*_pane *_bars", shapes::pane},
  {"*_carpet lily_pad", shapes::upright<16, 1>},
  {"snow", shapes::snow},
  {"*_door", shapes::door},
  {"*_trapdoor", shapes::trapdoor},
  {"ladder", shapes::panel, prop, true},
  {"vine", shapes::vine, prop, true},
  {"*_vines *_vines_plant scaffolding", shapes::cube, prop, true},
  {"ice packed_ice frosted_ice", shapes::cube, BlockKind::solid, false, 0.1},
  {"blue_ice", shapes::cube, BlockKind::solid, false, 0.05},
  {"chest *_chest", shapes::upright<14, 14>},
  {"*_bed stonecutter", shapes::upright<16, 9>},
  {"farmland dirt_path grass_path", shapes::upright<16, 15>},
  {"chain *_chain end_rod lightning_rod bamboo", shapes::upright<3, 16>},
  {"brewing_stand", shapes::upright<2, 14>},
  {"*anvil grindstone lectern", shapes::upright<12, 16>},
  {"enchanting_table", shapes::upright<16, 12>},
  {"*campfire cake daylight_detector", shapes::upright<16, 7>},
  {"repeater comparator", shapes::upright<16, 2>},
  {"flower_pot potted_* lantern soul_lantern *candle", shapes::upright<6, 7>},
  {"*torch", shapes::upright<2, 10>, prop},
  {"*_wall_sign *_wall_banner", shapes::panel, prop},
  {"*rail *_pressure_plate redstone_wire tripwire pink_petals leaf_litter", shapes::upright<14, 1>, prop},
  {"sign wall_sign *_sign *_banner *_button lever tripwire_hook light structure_void", shapes::upright<4, 8>, prop},
  {"grass short_grass tall_grass *_dry_grass *fern bush *_bush *_sapling *_propagule *_tulip dandelion poppy "
   "blue_orchid allium azure_bluet oxeye_daisy cornflower lily_of_the_valley wither_rose sunflower lilac peony "
   "torchflower wildflowers pitcher_plant *_crop wheat carrots potatoes beetroots sugar_cane nether_wart *_mushroom "
   "*_fungus crimson_roots warped_roots hanging_roots nether_sprouts *melon_stem *pumpkin_stem *_coral *_fan "
   "sea_pickle *dripleaf *eyeblossom *_flower *_hanging_moss frogspawn cocoa glow_lichen sculk_vein spore_blossom cobweb fire soul_fire *_portal", shapes::cube, prop},
  {"*stone *_planks *_log *_wood *_stem *_hyphae *_leaves *_wool *_concrete *_powder *terracotta *glass *_ore "
   "*bricks *_tiles *_block *_pillar *dirt podzol mycelium *sand gravel clay *mud bedrock *obsidian *andesite "
   "*diorite *granite *deepslate *tuff calcite *basalt netherrack *_nylium soul_soil *prismarine *copper *quartz "
   "*bookshelf *_table *furnace smoker barrel loom jukebox dispenser dropper observer *piston tnt melon *pumpkin "
   "*_lantern *_lamp *light *sponge *shulker_box barrier beacon spawner target sculk hopper *cauldron composter", shapes::cube},
});
// clang-format on

const Family* family_of(std::string_view name) {
  static const auto patterns = [] {
    std::vector<std::pair<std::string_view, const Family*>> all;
    for (const Family& family : families) {
      for (const std::string_view pattern : split_words(family.names)) {
        all.emplace_back(pattern, &family);
      }
    }
    return all;
  }();
  const auto found = std::ranges::find_if(
      patterns, [&](const auto& entry) { return matches_wildcards(entry.first, name); });
  return found != patterns.end() ? found->second : nullptr;
}

}  // namespace

MinecraftBlock minecraft_block(std::string_view state, Doors doors) {
  BlockState properties(state);
  const std::string_view name = properties.short_name();
  const Family* family = family_of(name);
  BlockType type{.name = "", .color = minecraft_color(name)};
  if (doors == Doors::open) {
    // Only the shapes of doors, gates and trapdoors ask for it.
    properties.set("open", "true");
  }
  if (family != nullptr) {
    type.boxes = family->shape(properties);
    type.kind = family->kind;
    type.climbable = family->climbable;
    type.friction = family->friction;
  }
  // An open gate or one layer of snow has nothing to collide with, but can still be aimed at.
  if (type.boxes.empty()) {
    type.kind = prop;
    type.boxes = shapes::upright<16, 1>(properties);
  }
  if (name.find("glass") != std::string_view::npos) {
    type.opacity = 0.4;
  }
  if (name == "barrier" || name == "light" || name == "structure_void") {
    type.opacity = 0;
  }
  if (name == "bedrock" || name == "barrier") {
    type.hardness = unbreakable_hardness;
  }
  type.name = properties.name_as_read();
  return {std::move(type), family != nullptr};
}

}  // namespace voxstep
