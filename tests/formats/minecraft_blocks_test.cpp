#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/models.hpp"
#include "support/scenarios.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/maps/minecraft/block_table.hpp"
#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/maps/minecraft/versions.hpp"

namespace voxstep::test {
namespace {

/// In 32nds of a cell.
std::string boxes_text(const std::vector<Box>& boxes) {
  std::string text;
  for (const Box& box : boxes) {
    const Cell low(box.min * 32.0);
    const Cell high(box.max * 32.0);
    text += fmt::format("{}{},{},{},{},{},{}", text.empty() ? "" : " ", low.x, low.y, low.z, high.x,
                        high.y, high.z);
  }
  return text;
}

TEST(MinecraftBlocks, EveryStateHasTheShapeThatMinecraftDataGivesIt) {
  std::uint32_t sum = 0x811c9dc5;
  int states = 0;
  for (const auto& [name, spec] : block_specs()) {
    std::vector<std::string> lists{""};
    for (const PropertySpec& known : spec->properties) {
      std::vector<std::string> longer;
      for (const std::string& list : lists) {
        for (const std::string_view value : known.values) {
          longer.push_back(fmt::format("{}{}={},", list, known.name, value));
        }
      }
      lists = std::move(longer);
    }
    for (const std::string& list : lists) {
      const std::string state = fmt::format("{}[{}]", name, list);
      for (const char letter :
           state + boxes_text(collision_boxes(*spec, parse_block_state(state))) + ";") {
        sum = (sum ^ static_cast<std::uint8_t>(letter)) * 0x01000193;
      }
      ++states;
    }
    // A type is solid just where its state has boxes, and its own name gives it again.
    const BlockType type = minecraft_type(fmt::format("{}[{}]", name, lists.back()));
    EXPECT_EQ(type.kind == BlockKind::solid ? type.boxes : std::vector<Box>(),
              collision_boxes(*spec, parse_block_state(type.state)))
        << type.state;
  }
  EXPECT_EQ(states, 29'671);
  // tools/minecraft-data works this out from the package, and not from the tables.
  EXPECT_EQ(sum, 698743505);
}

TEST(MinecraftBlocks, HaveTheirKindsAndShapes) {
  const std::map<std::string, std::string> shapes{
      {"lava[level=0]", "liquid 0,0,0,32,32,32"},
      {"grass", "prop 0,0,0,32,32,32"},
      {"no_such_slab", "unknown solid 0,0,0,32,32,32"},
      {"mod:oak_slab", "unknown solid 0,0,0,32,32,32"},
      {"oak_slab", "solid 0,0,0,32,16,32"},
      {"chain[axis=x]", "solid 0,13,13,32,19,19"},
      {"grass_path", "solid 0,0,0,32,30,32"},
      {"cobblestone_wall[south=true,up=false]", "solid 10,0,10,22,48,32"},
      {"snow[layers=1]", "prop 0,0,0,32,2,32"},
      {"ladder[facing=south]", "climbable solid 0,0,0,32,32,6"},
      {"vine[east=true]", "climbable prop 30,0,0,32,32,32"},
      {"wall_torch[facing=east]", "prop 14,0,14,18,20,18"}};
  for (const auto& [state, shape] : shapes) {
    const BlockType type = minecraft_type(state);
    EXPECT_EQ(
        fmt::format("{}{}{} {}", is_unknown_block(type) ? "unknown " : "",
                    type.climbable ? "climbable " : "", name_of(type.kind), boxes_text(type.boxes)),
        shape)
        << state;
  }
}

TEST(MinecraftBlocks, KeepTheNamesThatStoredFilesHold) {
  for (const auto& [state, name] : std::map<std::string, std::string>{
           {"oak_slab[waterlogged=true,type=top]", "oak_slab[type=top]"},
           {"chain[axis=x]", "chain"},
           {"water[level=3]", "water"},
           {"oak_door[facing=east,half=upper,hinge=left,open=false]",
            "oak_door[facing=east,open=false]"},
           {"oak_trapdoor[facing=east,half=top,open=true]", "oak_trapdoor[facing=east,open=true]"},
           {"cobblestone_wall[east=true,up=true]", "cobblestone_wall[east=true,up=true]"}}) {
    EXPECT_EQ(minecraft_type(state).name, "minecraft:" + name);
  }
}

TEST(MinecraftBlocks, EveryOldIdIsABlockOfToday) {
  for (const OldBlock& old : old_blocks()) {
    for (std::size_t data = 0; data < 16; ++data) {
      EXPECT_NE(spec_of(state_of_id(old.id, data)), nullptr) << old.id << ":" << data;
    }
  }
  EXPECT_EQ(old_blocks().size(), 254);
}

TEST(MinecraftBlocks, AnUndatedStateIsOf112UnlessItIsWholeLater) {
  const auto today = [](const char* text, Era era = Era::undated) {
    const BlockState saved = parse_block_state(text);
    return minecraft_type(from_1_12(saved, era).value_or(upgraded(saved)), saved).state.substr(10);
  };
  EXPECT_EQ(today("grass[snowy=false]"), "grass_block");
  EXPECT_EQ(today("grass"), "short_grass");
  EXPECT_EQ(today("grass", Era::before_1_13), "grass_block");
  EXPECT_EQ(today("snow"), "snow_block");
  EXPECT_EQ(today("snow", Era::since_1_13), "snow[layers=1]");
  EXPECT_EQ(today("snow[layers=3]"), "snow[layers=3]");
  EXPECT_EQ(today("stone_slab[half=top,variant=stone]"), "smooth_stone_slab[type=top]");
  EXPECT_EQ(today("double_wooden_slab[variant=birch]"), "birch_slab[type=double]");
  EXPECT_EQ(today("stonebrick[variant=mossy_stonebrick]"), "mossy_stone_bricks");
  EXPECT_EQ(today("silver_shulker_box[facing=up]"), "light_gray_shulker_box");
  EXPECT_EQ(today("wool[color=silver]"), "light_gray_wool");
  EXPECT_EQ(today("skull[facing=up,nodrop=false]"), "skeleton_skull");
  EXPECT_EQ(today("skull[facing=west,nodrop=false]"), "skeleton_wall_skull[facing=west]");
}

std::string error_in_name(const std::string& name) {
  return error_from([&] { parse_scenario(standing, {"player.selected=\"" + name + "\""}); });
}

TEST(MinecraftBlocks, ATypedNameIsHeldToTheGame) {
  for (const auto& [name, message] : std::map<std::string, std::string>{
           {"Minecraft:Oak_Slab[ type = top ]", "accepted"},
           {"create:cogwheel", "accepted"},
           {"minecraft:oak_slap", R"(did you mean "minecraft:oak_slab")"},
           {"oak_slab[type=top]", R"(did you mean "minecraft:oak_slab[type=top]")"},
           {"minecarft:stone", R"(did you mean "minecraft:stone")"},
           {"vox:1#ffffff", "unknown block"},
           {"minecraft:oak_slab[half=top]", R"(has no property "half")"},
           {"minecraft:oak_slab[type=upper]", "use top, bottom or double"},
           {"minecraft:oak_slab[type=top", "is not a block state"},
           {"minecraft:oak_slab[top]", "is not a block state"},
           {"minecraft:oak_slab[type=top,type=bottom]", "is not a block state"}}) {
    EXPECT_TRUE(mentions(error_in_name(name), message)) << name;
  }
  EXPECT_EQ(parse_scenario(standing, {"player.selected=minecraft:cave_air"}).spawn.selected,
            air_block);
}

TEST(MinecraftBlocks, AVariantMayNameOneThatItsSharedWorldLacks) {
  const TempFolder folder;
  const ScenarioFile file = open_scenario(folder.write("a.json", standing), {"placement.turns=1"});
  Sources sources;
  const Scenario variant =
      file.with(std::array{parse_override("player.selected=minecraft:ladder", sources)});
  EXPECT_EQ(variant.world.types().all().at(variant.spawn.selected).boxes,
            minecraft_type("ladder[facing=west]").boxes);
}

}  // namespace
}  // namespace voxstep::test
