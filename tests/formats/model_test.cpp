#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/models.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/maps/minecraft.hpp"
#include "voxstep/maps/read_model.hpp"

namespace voxstep::test {
namespace {

/// "x,y,z=name" for each cell, in order.
std::string cells_in(const std::string& bytes) {
  const Model model = read_model(bytes);
  std::string text;
  for_each_cell({Cell(0), model.size - 1}, [&](const Cell& cell) {
    if (const BlockId stored = model.cells.block_at(cell); stored != air_block) {
      text += fmt::format("{},{},{}={} ", cell.x, cell.y, cell.z, model.palette[stored - 1U].name);
    }
  });
  return text;
}

std::string model_error(const std::string& bytes) {
  try {
    read_model(bytes);
  } catch (const ModelError& error) {
    return error.what();
  }
  return "accepted";
}

/// A corner, with arms of indices 2, 3 and 4 along the file's X, Y and Z.
const std::string tripod =
    vox_model({2, 2, 2}, {{0, 0, 0, 1}, {1, 0, 0, 2}, {0, 1, 0, 3}, {0, 0, 1, 4}});

TEST(Vox, ZBecomesUpAndYBecomesNorth) {
  EXPECT_EQ(cells_in(vox_file(tripod)), "0,0,0=3 0,0,1=1 0,1,1=4 1,0,1=2 ");
}

TEST(Vox, ColorsAreOffByOneAndHaveADefault) {
  const auto color_of = [](const std::string& chunks, int index) {
    const Model model = read_model(vox_file(vox_model({1, 1, 1}, {{0, 0, 0, index}}) + chunks));
    return model.types[model.palette.at(0).block].color;
  };
  EXPECT_EQ(
      color_of(vox_chunk("RGBA", big(0x112233ff, 4) + big(0x445566ff, 4) + std::string(1016, '\0')),
               2),
      0x445566);
  EXPECT_EQ(color_of("", 1), 0xffffff);
  EXPECT_EQ(color_of("", 2), 0xffffcc);
  EXPECT_EQ(color_of("", 216), 0xee0000);
  EXPECT_EQ(color_of("", 255), 0x111111);
}

TEST(Vox, InstancesTurnAboutTheirPivotAndTheirParents) {
  // 17 is a quarter turn about Z, which takes +X to +Y. The bar's pivot is its middle voxel's low
  // corner.
  const std::string bar = vox_model({3, 1, 1}, {{0, 0, 0, 1}, {2, 0, 0, 2}}) + vox_shape(9, 0);
  const std::string graph =
      vox_transform(0, 1, {}) + vox_group(1, {2, 3}) + vox_transform(2, 9, {}) +
      vox_transform(3, 4, {{"_r", "17"}, {"_t", "0 0 1"}}) + vox_transform(4, 9, {{"_t", "5 0 0"}});
  EXPECT_EQ(cells_in(vox_file(bar + graph, 200)), "0,0,6=1 0,1,0=2 0,1,2=1 2,0,6=2 ");
}

TEST(Vox, HiddenNodesAndLayersAreLeftOut) {
  const std::string graph = vox_model({1, 1, 1}, {{0, 0, 0, 7}}) + vox_shape(9, 0) +
                            vox_transform(0, 1, {}) + vox_group(1, {2, 3, 4}) +
                            vox_transform(2, 9, {}) + vox_transform(3, 9, {{"_t", "1 0 0"}}, 5) +
                            vox_transform(4, 9, {{"_t", "2 0 0"}}, 0, {{"_hidden", "1"}});
  EXPECT_EQ(cells_in(vox_file(graph)), "0,0,0=7 1,0,0=7 ");
  EXPECT_EQ(cells_in(vox_file(
                graph + vox_chunk("LAYR", little(5) + vox_keys({{"_hidden", "1"}}) + little(~0U)))),
            "0,0,0=7 ");
}

TEST(Vox, SpoiltFilesAreRefusedWithTheCause) {
  std::string doubling;
  for (std::uint32_t level = 0; level < 40; ++level) {
    doubling += vox_group(level, {level + 1, level + 1});
  }
  const std::vector<std::pair<std::string, std::string>> cases{
      {vox_file(tripod, 999), "version 999"},
      {vox_file(""), "lacks a model"},
      {vox_file(tripod + vox_transform(0, 1, {}) + vox_group(1, {0})), "a cycle through node 0"},
      {vox_file(tripod + vox_transform(0, 1, {})), "names node 1"},
      {vox_file(tripod + vox_shape(0, 3)), "names model 3"},
      {vox_file(tripod + doubling + vox_group(40, {})), "over the limit"},
      {vox_file(tripod + vox_transform(0, 1, {{"_r", "5"}})), "not a rotation"},
      {vox_file(tripod + vox_transform(0, 1, {{"_t", "1 nan 2"}})), "not a translation"},
      {vox_file(vox_model({1, 1, 1}, {{0, 1, 0, 1}})), "outside its model's size"},
      {vox_file(vox_chunk("SIZE", little(1) + little(1) + little(1)) +
                vox_chunk("XYZI", little(~0U))),
       "a size in it is wrong"},
      {"", "it is empty"},
      {"{}", "neither"}};
  for (const auto& [bytes, cause] : cases) {
    EXPECT_TRUE(mentions(model_error(bytes), cause));
  }
}

TEST(Schem, BothVersionsRunXThenZThenY) {
  for (const int version : {2, 3}) {
    const std::string entities = nbt_tag(
        9, "Entities",
        big(10, 1) + big(1, 4) + nbt_tag(12, "Width", big(1, 4) + std::string(8, 'x')) + big(0, 1));
    EXPECT_EQ(cells_in(schem_nbt(version, {2, 2, 3},
                                 {"minecraft:air", "a", "b", "c", "minecraft:cave_air"},
                                 {0, 1, 0, 4, 2, 0, 3, 0, 0, 0, 0, 4}, entities)),
              "0,0,2=b 0,1,0=c 1,0,0=a ");
  }
}

TEST(Schem, IdsTakeSeveralBytesAndSizesHaveNoSign) {
  std::vector<std::string> palette{"air"};
  while (palette.size() < 300) {
    palette.push_back(fmt::format("b{}", palette.size()));
  }
  std::vector<std::uint32_t> cells(40'000);
  cells[1] = 128;
  cells.back() = 299;
  EXPECT_EQ(cells_in(schem_nbt(2, {40'000, 1, 1}, palette, cells)), "1,0,0=b128 39999,0,0=b299 ");
}

TEST(Schem, SpoiltFilesAreRefusedWithTheCause) {
  std::string deep;
  for (int depth = 0; depth < 100'000; ++depth) {
    deep += big(10, 1) + big(0, 2);
  }
  const std::vector<std::pair<std::string, std::string>> cases{
      {schem_nbt(2, {65535, 65535, 65535}, {"stone"}, {0}), "fewer cells"},
      {schem_nbt(3, {1, 1, 1}, {"stone"}, {0, 0}), "more cells"},
      {schem_nbt(2, {1, 1, 1}, {"stone"}, {1}), "the id 1, which its palette lacks"},
      {schem_nbt(4, {1, 1, 1}, {"stone"}, {0}), "version 4"},
      {schem_nbt(2, {1, 1, 1}, {"stone"}, {0}, nbt_tag(7, "Lie", big(~0U, 4))),
       "a size in it is wrong"},
      {schem_nbt(2, {1, 1, 1}, {"stone"}, {0}, nbt_tag(9, "Lie", big(10, 1) + big(~0U, 4))),
       "cut short"},
      {nbt_tag(10, "Schematic", nbt_tag(8, "Materials", big(0, 2))), "MCEdit"},
      {nbt_tag(10, "", ""), "no tag \"Version\""},
      {deep, "nest over the limit"}};
  for (const auto& [bytes, cause] : cases) {
    EXPECT_TRUE(mentions(model_error(bytes), cause));
  }
}

TEST(Models, NoPartOfAFileIsTakenForTheWhole) {
  for (const std::string& whole :
       {vox_file(tripod + vox_transform(0, 1, {{"_t", "1 2 3"}}) + vox_shape(1, 0)),
        schem_nbt(2, {1, 1, 2}, {"stone"}, {0, 0}), schem_nbt(3, {1, 1, 2}, {"stone"}, {0, 0})}) {
    EXPECT_EQ(model_error(whole), "accepted");
    for (std::size_t size = 0; size < whole.size(); ++size) {
      EXPECT_NE(model_error(whole.substr(0, size)), "accepted") << size;
    }
  }
}

/// Its kind, and its boxes in sixteenths.
std::string shape_of(const std::string& state) {
  const MinecraftBlock block = minecraft_block("minecraft:" + state);
  std::string text =
      fmt::format("{}{}{}", block.is_known ? "" : "unknown ",
                  block.type.climbable ? "climbable " : "", name_of(block.type.kind));
  for (const Box& box : block.type.boxes) {
    const Cell low(box.min * 16.0);
    const Cell high(box.max * 16.0);
    text += box == whole_cell
                ? ""
                : fmt::format(" {},{},{}-{},{},{}", low.x, low.y, low.z, high.x, high.y, high.z);
  }
  return text;
}

TEST(MinecraftBlocks, HaveTheirShapes) {
  const std::map<std::string, std::string> shapes{
      {"void_air", "air"},
      {"lava[level=0]", "liquid"},
      {"grass_block[snowy=false]", "solid"},
      {"grass", "prop"},
      {"snow_block", "solid"},
      {"sea_lantern", "solid"},
      {"no_such_thing", "unknown solid"},
      {"red_mushroom_block", "solid"},
      {"oak_slab[type=top]", "solid 0,8,0-16,16,16"},
      {"oak_slab[type=double]", "solid"},
      {"oak_slab", "solid 0,0,0-16,8,16"},
      {"oak_stairs[facing=east,half=bottom]", "solid 0,0,0-16,8,16 8,8,0-16,16,16"},
      {"oak_stairs[facing=south,half=top]", "solid 0,8,0-16,16,16 0,0,8-16,8,16"},
      {"oak_stairs[facing=north,shape=outer_left]", "solid 0,0,0-16,8,16 0,8,0-8,16,8"},
      {"oak_stairs[facing=west,shape=inner_right]",
       "solid 0,0,0-16,8,16 0,8,0-8,16,16 8,8,0-16,16,8"},
      {"oak_fence[east=true,north=false]", "solid 6,0,6-10,24,10 10,0,6-16,24,10"},
      {"cobblestone_wall[south=low,west=none]", "solid 4,0,4-12,24,12 5,0,12-11,24,16"},
      {"glass_pane[west=true]", "solid 7,0,7-9,16,9 0,0,7-7,16,9"},
      {"red_carpet", "solid 0,0,0-16,1,16"},
      {"snow[layers=5]", "solid 0,0,0-16,8,16"},
      {"snow[layers=1]", "prop 0,0,0-16,1,16"},
      {"oak_door[facing=east,open=false]", "solid 0,0,0-3,16,16"},
      {"oak_door[facing=east,hinge=left,open=true]", "solid 0,0,0-16,16,3"},
      {"oak_trapdoor[half=top,open=false]", "solid 0,13,0-16,16,16"},
      {"oak_trapdoor[facing=north,open=true]", "solid 0,0,13-16,16,16"},
      {"ladder[facing=south]", "climbable prop 0,0,0-16,16,3"},
      {"vine[east=true]", "climbable prop 15,0,0-16,16,16"},
      {"wall_torch[facing=east]", "prop 7,0,7-9,10,9"},
      {"oak_sign", "prop 6,0,6-10,8,10"}};
  for (const auto& [state, shape] : shapes) {
    EXPECT_EQ(shape_of(state), shape) << state;
  }
  EXPECT_LT(minecraft_block("minecraft:packed_ice").type.friction, 1);
  EXPECT_EQ(minecraft_block("oak_slab[waterlogged=true,type=top]").type.name,
            "minecraft:oak_slab[type=top]");
}

}  // namespace
}  // namespace voxstep::test
