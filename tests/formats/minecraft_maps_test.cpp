#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/models.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/maps/read_model.hpp"

namespace voxstep::test {
namespace {

struct NumberedBlock {
  Cell cell;
  int id;
  int data = 0;
};

std::string schematic_nbt(const Cell& size, const std::vector<NumberedBlock>& blocks,
                          const std::string& other_tags = "") {
  std::string ids(static_cast<std::size_t>(cell_count({Cell(1), size})), '\0');
  std::string values = ids;
  for (const auto& [cell, id, data] : blocks) {
    const int index = (cell.y * size.z + cell.z) * size.x + cell.x;
    ids[static_cast<std::size_t>(index)] = static_cast<char>(id);
    values[static_cast<std::size_t>(index)] = static_cast<char>(data);
  }
  const std::string length = big(static_cast<std::uint32_t>(ids.size()), 4);
  return nbt_tag(10, "Schematic",
                 nbt_int("Width", size.x) + nbt_int("Height", size.y) + nbt_int("Length", size.z) +
                     nbt_tag(7, "Blocks", length + ids) + nbt_tag(7, "Data", length + values) +
                     other_tags);
}

/// The state of the first block, among the others.
std::string joined_state(const std::vector<NumberedBlock>& blocks) {
  const World world = world_of(read_model(schematic_nbt(Cell(3), blocks)));
  return world.types()[world.block_at(blocks.front().cell)].state.substr(10);
}

TEST(Schematic, HasIdsDataValuesAndHighBits) {
  EXPECT_EQ(
      cells_in(schematic_nbt({2, 2, 1}, {{{0, 0, 0}, 35, 14}, {{1, 0, 0}, 1}, {{0, 1, 0}, 126, 9}},
                             nbt_tag(7, "AddBlocks", big(2, 4) + big(0x0200, 2)))),
      "0,0,0=minecraft:red_wool 0,1,0=minecraft:spruce_slab[type=top,waterlogged=false] "
      "1,0,0=unknown:513 ");
}

TEST(Schematic, ModdedIdsFollowTheProgramThatSavedThem) {
  const auto cells = [](const std::string& tags) {
    return cells_in(schematic_nbt({2, 1, 1}, {{Cell(0), 1}, {{1, 0, 0}, 1}},
                                  nbt_tag(7, "AddBlocks", big(1, 4) + "\2") + tags));
  };
  EXPECT_EQ(cells(nbt_int("WEOffsetX", 0)), "0,0,0=unknown:513 1,0,0=minecraft:stone ");
  EXPECT_EQ(cells(nbt_tag(10, "SchematicaMapping",
                          nbt_int("minecraft:stone", 1) + nbt_int("mod:gear", 513))),
            "0,0,0=minecraft:stone 1,0,0=mod:gear ");
}

TEST(Schematic, BlocksGetTheJoinsOfTheGame) {
  const Cell middle(1);
  const Cell north(1, 1, 0);
  const Cell south(1, 1, 2);
  const Cell west(0, 1, 1);
  const Cell east(2, 1, 1);
  const Cell above(1, 2, 1);
  // A fence takes stone and a gate in its line, and neither leaves nor a nether fence.
  EXPECT_EQ(joined_state({{middle, 85}, {north, 1}, {south, 18}, {west, 113}, {east, 107}}),
            "oak_fence[east=true,north=true,south=false,west=false]");
  // A pane takes bars and the back of stairs, and neither a slab nor a fence.
  EXPECT_EQ(joined_state({{middle, 102}, {north, 101}, {south, 44}, {west, 53}, {east, 85}}),
            "glass_pane[east=false,north=true,south=false,west=true]");
  EXPECT_EQ(joined_state({{middle, 139}, {west, 139}, {east, 1}}),
            "cobblestone_wall[east=low,north=none,south=none,up=false,west=low]");
  EXPECT_EQ(joined_state({{middle, 139}, {west, 139}, {east, 1}, {above, 139}}),
            "cobblestone_wall[east=low,north=none,south=none,up=true,west=low]");
  EXPECT_EQ(joined_state({{middle, 53}}), "oak_stairs[facing=east,half=bottom,shape=straight]");
  EXPECT_EQ(joined_state({{middle, 53}, {east, 67, 3}}),
            "oak_stairs[facing=east,half=bottom,shape=outer_left]");
  EXPECT_EQ(joined_state({{middle, 53}, {east, 67, 3}, {south, 53}}),
            "oak_stairs[facing=east,half=bottom,shape=straight]");
  EXPECT_EQ(joined_state({{middle, 53}, {west, 53, 2}}),
            "oak_stairs[facing=east,half=bottom,shape=inner_right]");
  EXPECT_EQ(joined_state({{above, 64, 8}, {middle, 64, 5}}),
            "oak_door[facing=south,hinge=left,open=true]");
  EXPECT_EQ(joined_state({{middle, 64, 5}, {above, 64, 8}}),
            "oak_door[facing=south,hinge=left,open=true]");
  EXPECT_EQ(joined_state({{middle, 54, 2}, {east, 54, 2}}), "chest[facing=north,type=left]");
}

std::string litematic_region(const std::string& name, const Cell& position, const Cell& size,
                             const std::vector<std::string>& palette,
                             const std::vector<std::uint32_t>& cells, int bits) {
  const auto vector = [](const char* key, const Cell& it) {
    return nbt_tag(10, key, nbt_int("x", it.x) + nbt_int("y", it.y) + nbt_int("z", it.z));
  };
  return nbt_tag(10, name,
                 vector("Position", position) + vector("Size", size) +
                     nbt_states("BlockStatePalette", palette) +
                     nbt_packed("BlockStates", cells, bits, true));
}

std::string litematic_nbt(const std::string& regions) {
  return nbt_tag(10, "",
                 nbt_int("Version", 6) + nbt_int("MinecraftDataVersion", 3465) +
                     nbt_tag(10, "Regions", regions));
}

TEST(Litematic, RegionsKeepTheirPlacesWhateverTheSignsOfTheirSizes) {
  // The 22nd index of three bits lies across two longs.
  std::vector<std::uint32_t> cells(24);
  cells[0] = 1;
  cells[21] = 5;
  const Model model = read_model(
      litematic_nbt(litematic_region("a", {0, 0, 0}, {-4, 2, -3},
                                     {"air", "x:a", "x:b", "x:c", "x:d", "x:e"}, cells, 3) +
                    litematic_region("b", {5, -1, 1}, {1, 1, 1}, {"air", "x:f"}, {1}, 2)));
  EXPECT_EQ(cells_in(model), "-3,0,-2=x:a -2,1,0=x:e 5,-1,1=x:f ");
  EXPECT_EQ(model.size, Cell(9, 3, 4));
  EXPECT_EQ(world_of(model).bounds(), (CellRange{Cell(0), {8, 2, 3}}));
}

std::string structure_nbt(int x, int state) {
  const auto triple = [](const char* name, int first) {
    return nbt_list(name, 3, {big(static_cast<std::uint32_t>(first), 4), big(1, 4), big(1, 4)});
  };
  return nbt_tag(10, "",
                 nbt_int("DataVersion", 3465) +
                     nbt_list("size", 3, {big(3, 4), big(2, 4), big(2, 4)}) +
                     nbt_list("blocks", 10,
                              {triple("pos", x) + nbt_int("state", state),
                               triple("pos", 0) + nbt_int("state", 0)}) +
                     nbt_states("palette", {"air", "oak_slab[type=top]"}));
}

TEST(Structure, ListsItsBlocks) {
  EXPECT_EQ(cells_in(structure_nbt(2, 1)), "2,1,1=minecraft:oak_slab[type=top] ");
}

/// Its one section is at y = -16, and has the last of 17 kinds of block in the cell 12, 0, 0.
std::string chunk_nbt(int version, int x, int z) {
  std::vector<std::string> palette(17, "air");
  palette.back() = "stone";
  std::vector<std::uint32_t> cells(4096);
  cells[12] = 16;
  const std::string y = nbt_tag(1, "Y", "\xff");
  const std::string place = nbt_int("xPos", x) + nbt_int("zPos", z);
  const std::string old_section =
      y + nbt_states("Palette", palette) + nbt_packed("BlockStates", cells, 5, version < 2529);
  const std::string section =
      y + nbt_tag(10, "block_states",
                  nbt_states("palette", palette) + nbt_packed("data", cells, 5, false));
  return nbt_tag(
      10, "",
      nbt_int("DataVersion", version) +
          (version < 2844 ? nbt_tag(10, "Level", place + nbt_list("Sections", 10, {old_section}))
                          : place + nbt_list("sections", 10, {y, section})));
}

/// Each chunk starts with the number of its compression, and they lie in a row along X.
std::string region_file(const std::vector<std::string>& chunks) {
  std::string table;
  std::string sectors;
  for (const std::string& chunk : chunks) {
    table += big(static_cast<std::uint32_t>(2 + sectors.size() / 4096), 3) + "\1";
    sectors += big(static_cast<std::uint32_t>(chunk.size()), 4) + chunk;
    sectors.resize((sectors.size() + 4095) / 4096 * 4096);
  }
  table.resize(8192);
  return table + sectors;
}

TEST(Anvil, EveryLayoutSince113KeepsTheGamesCoordinates) {
  for (const int version : {1519, 2586, 3465}) {
    const std::string region = region_file({"\3" + chunk_nbt(version, -32, 64)});
    for (const char* name : {"r.-1.2.mca", "renamed"}) {
      EXPECT_EQ(cells_in(read_model(region, name)), "-500,-16,1024=minecraft:stone ") << version;
    }
    EXPECT_EQ(world_of(read_model(region)).bounds().min, Cell(-500, -16, 1024));
  }
}

TEST(Anvil, AChunkThatTheGameHasYetToJoinIsJoined) {
  const auto fence = [](const std::string& upgrade) {
    const std::string section =
        nbt_int("Y", 0) + nbt_tag(10, "block_states", nbt_states("palette", {"oak_fence"}));
    const std::string chunk =
        nbt_tag(10, "",
                nbt_int("DataVersion", 3465) + nbt_tag(10, "UpgradeData", upgrade) +
                    nbt_list("sections", 10, {section}));
    const World world = world_of(read_model(region_file({"\3" + chunk}), "r.0.0.mca"));
    return world.types()[world.block_at(Cell(0))].state;
  };
  EXPECT_EQ(fence(nbt_int("Sides", 1)),
            "minecraft:oak_fence[east=true,north=false,south=true,west=false]");
  EXPECT_EQ(fence(""), "minecraft:oak_fence[east=false,north=false,south=false,west=false]");
}

TEST(Anvil, ACropReadsOnlyWhatItNeeds) {
  const TempFolder folder;
  fs::create_directories(folder.path() / "world/region");
  folder.write("world/region/r.0.0.mca",
               region_file({"\3spoilt", "\3" + chunk_nbt(3465, 1, 0), "\x83"}));
  folder.write("world/region/c.2.0.mcc", chunk_nbt(3465, 2, 0));
  folder.write("world/region/r.5.5.mca", "spoilt");
  const auto bounds = [&](const std::string& keys) {
    const std::string world = fmt::format(R"(world.blocks=[{{"import": "{}/world"{}}}])",
                                          folder.path().generic_string(), keys);
    return parse_scenario(standing, {world}).world.bounds();
  };
  const std::string crop = R"(, "crop": {"from": [44, -20, 0], "to": [16, 0, 5]})";
  EXPECT_EQ(bounds(crop), (CellRange{{28, -16, 0}, {44, -16, 0}}));
  EXPECT_EQ(bounds(crop + R"(, "at": [100, 0, 0])"), (CellRange{{112, 4, 0}, {128, 4, 0}}));
  EXPECT_TRUE(mentions(error_from([&] { bounds(""); }), "r.0.0.mca: in its chunk 0, 0"));
  EXPECT_TRUE(
      mentions(error_from([&] { bounds(R"(, "crop": {"from": [16, 0, 0], "to": [27, 9, 9]})"); }),
               "the crop holds no blocks; the chunks lie within x 0 to 47"));
}

TEST(Maps, WhatIsNotReadIsRefusedByItsName) {
  struct Case {
    std::string bytes;
    std::string name;
    std::string cause;
  };
  const std::string whole_region = region_file({"\3" + chunk_nbt(3465, 0, 0)});
  for (const auto& [bytes, name, cause] : std::vector<Case>{
           {"PK\3\4", "a.mcworld", "Bedrock"},
           {"PK\3\4", "a.zip", "zip archive"},
           {std::string("\n\0\0\3\x0e\0format_version", 20), "a.nbt", "Bedrock"},
           {"\x28\xb5\x2f\xfd", "a.schem", "Zstandard"},
           {little(1) + little(1) + little(1) + std::string(769, 'x'), "a.vox", "another editor's"},
           {nbt_tag(10, "", nbt_tag(10, "Data", "")), "level.dat", "name the world's folder"},
           {schematic_nbt(Cell(1), {}, nbt_text("Materials", "Pocket")), "", "\"Pocket\" Edition"},
           {schematic_nbt(Cell(1), {}, nbt_int("Width", 9)), "", "fewer cells"},
           {litematic_nbt(litematic_region("a", Cell(0), Cell(60000), {"air"}, {0}, 2)), "",
            "has 1 longs"},
           {litematic_nbt(litematic_region("a", Cell(0), Cell(1), {"air"}, {3}, 2)), "",
            "the index 3"},
           {structure_nbt(3, 1), "", "outside its size"},
           {structure_nbt(2, 2), "", "its palette lacks"},
           {region_file({"\4"}), "r.0.0.mca", "LZ4"},
           {region_file({"\x82"}), "r.0.0.mca", ".mcc"},
           {region_file({"\3" + chunk_nbt(1343, 0, 0)}), "r.0.0.mca", "before Minecraft 1.13"},
           {region_file({"\3" + nbt_tag(10, "", nbt_list("Entities", 10, {}))}), "", "entities"},
           {whole_region.substr(0, 9000), "r.0.0.mca", "cut short"},
           {whole_region.substr(0, 900), "r.0.0.mca", "cut short"}}) {
    EXPECT_TRUE(mentions(model_error(bytes, name), cause));
  }
}

TEST(Maps, NoPartOfAFileIsTakenForTheWhole) {
  for (const std::string& whole :
       {schematic_nbt(Cell(1), {{Cell(0), 1}}), structure_nbt(2, 1),
        litematic_nbt(litematic_region("a", Cell(0), Cell(1), {"air", "stone"}, {1}, 2))}) {
    EXPECT_EQ(model_error(whole), "accepted");
    for (std::size_t size = 0; size < whole.size(); ++size) {
      EXPECT_NE(model_error(whole.substr(0, size)), "accepted") << size;
    }
  }
}

}  // namespace
}  // namespace voxstep::test
