#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/models.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/maps/read_model.hpp"

namespace voxstep::test {
namespace {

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

TEST(Vox, AShortPaletteKeepsTheUsualColorsForTheRest) {
  const Model model = read_model(vox_file(vox_model({2, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 2}}) +
                                          vox_chunk("RGBA", big(0x112233ff, 4))));
  EXPECT_EQ(model.types[model.palette.at(0).block].color, 0x112233);
  EXPECT_EQ(model.types[model.palette.at(1).block].color, 0xffffcc);
}

TEST(Vox, IndicesAreThoseThatTheEditorShowsAndNamesThoseThatAreStored) {
  const std::string moved = vox_file(tripod + vox_chunk("IMAP", "\3\1\2"));
  EXPECT_EQ(cells_in(moved), "0,0,0=1 0,0,1=2 0,1,1=4 1,0,1=3 ");
  const Model model = read_model(moved);
  EXPECT_EQ(model.types[model.palette.at(0).block].name, "vox:1#ffffff");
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
      {nbt_tag(10, "Schematic", nbt_tag(3, "Version", big(2, 4))), "no tag \"Width\""},
      {nbt_tag(10, "", ""), "no schematic"},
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

}  // namespace
}  // namespace voxstep::test
