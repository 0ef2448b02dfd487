#include <map>
#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/models.hpp"
#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class Imports : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    if (!VOXSTEP_HAS_GZIP) {
      GTEST_SKIP() << "built without zlib";
    }
    folder.write("steps",
                 schem_nbt(3, {3, 2, 1},
                           {"minecraft:air", "minecraft:oak_stairs[facing=east,half=bottom]",
                            "minecraft:stone", "mod:gadget[on=true]"},
                           {1, 2, 3, 0, 1, 2}));
    shell("mkdir maps; gzip <steps >maps/steps.schem");
  }

  /// In a folder of its own, so that the path is seen to be relative to it.
  void import(const std::string& keys, const std::string& before = "") const {
    folder.write(
        "maps/level.json",
        fmt::format(
            R"({{"world": {{"floor_y": 0, "blocks": [{}{{"import": "steps.schem", "at": [2, 0, 0]{}}}]}},
        "player": {{"position": [0.5, 0, 0.5], "yaw": -90}}, "inputs": [{{"ticks": 55, "hold": "W"}}], "expect": [{{"y": 2, "on_ground": true}}],
        "matrix": {{"turns": [0, 1, 2, 3], "mirror": [false, true]}}}})",
            before, keys));
  }
};

TEST_F(Imports, InfoCountsListsTheUnknownAndFindsRoom) {
  const auto info = report("voxstep info maps/steps.schem");
  EXPECT_EQ(info["blocks"], 5);
  EXPECT_EQ(info["max"].dump(), "[2,1,0]");
  EXPECT_EQ(info["unknown"].dump(), R"({"mod:gadget":1})");
  EXPECT_EQ(info["stand"].dump(), "[1.5,2.0,0.5]");
  EXPECT_TRUE(mentions(output("voxstep info maps/steps.schem"), "unknown 1 mod:gadget"));
}

TEST_F(Imports, ACommandWarnsOfUnknownBlocks) {
  import("");
  for (const char* command : {"run maps/level.json", "plot maps/steps.schem --out a.svg"}) {
    EXPECT_EQ(shell(std::string("voxstep ") + command).err,
              "voxstep: warning: 1 unknown block taken for a cube: 1 mod:gadget\n");
  }
  EXPECT_TRUE(mentions(output("voxstep test maps"), "1 unknown block"));
}

TEST_F(Imports, StairsAreClimbedAtEveryTurnAndMirror) {
  import("");
  EXPECT_TRUE(mentions(output("voxstep test maps"), "8 passed"));
}

TEST_F(Imports, TheNarrowestKeyOfAMapWins) {
  import(R"(, "map": {"*_STAIRS": "sand", "*": "dirt", "gadget[on=true]": "air"})");
  EXPECT_EQ(report("voxstep info maps/level.json")["by_type"].dump(), R"({"dirt":2,"sand":2})");
  import(R"(, "map": {"mod:gadget": "sand", "air": "water"})");
  EXPECT_TRUE(
      mentions(output("voxstep info maps/level.json", 2), R"(no block in the file matches "air")"));
  import(R"(, "map": {"ston": "sand"})");
  EXPECT_TRUE(mentions(output("voxstep info maps/level.json", 2), R"(did you mean "stone")"));

  folder.write("a.vox",
               vox_file(vox_model({3, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 5}, {2, 0, 0, 216}})));
  folder.write("a.world.json",
               R"({"blocks": [{"import": "a.vox", "map": {"1-9": "ice", "5": "water"}}]})");
  EXPECT_EQ(report("voxstep info a.world.json")["by_type"].dump(),
            R"({"ice":1,"vox:216#ee0000":1,"water":1})");
}

TEST_F(Imports, AirClearsOnlyWhenAskedTo) {
  const std::string glass = R"({"at": [2, 1, 0], "block": "glass"},)";
  import("", glass);
  EXPECT_EQ(report("voxstep info maps/level.json")["blocks"], 6);
  import(R"(, "clear": true)", glass);
  EXPECT_EQ(report("voxstep info maps/level.json")["blocks"], 5);
}

TEST_F(Imports, BadPackingIsNamed) {
  shell(
      "head -c 60 maps/steps.schem >cut.schem; head -c 135000000 /dev/zero | gzip -1 >bomb.schem; "
      "(head -c -8 maps/steps.schem; echo 1234567) >crc.schem");
  EXPECT_TRUE(mentions(output("voxstep info cut.schem", 2), "cut short"));
  EXPECT_TRUE(mentions(output("voxstep info bomb.schem", 2), "over the limit of 128 MiB"));
  EXPECT_TRUE(mentions(output("voxstep info crc.schem", 2), "corrupt"));
  import("");
  shell("cp cut.schem maps/steps.schem");
  EXPECT_TRUE(
      mentions(output("voxstep run maps/level.json", 2), "level.json:1:48: error: cannot import"));
}

/// Other people's files, which are no part of the project.
class Samples : public Imports {
 protected:
  void SetUp() override {
    Imports::SetUp();
    if (!fs::exists(project_path("../shared/samples"))) {
      GTEST_SKIP() << "there are no samples in ../shared/samples";
    }
    shell("ln -s \"$PROJECT/../shared/samples\" samples");
  }
};

TEST_F(Samples, TheStairsOfTheSmallHouseCanBeWalked) {
  folder.write(
      "house.json",
      R"({"world": {"floor_y": 0, "blocks": [{"import": "samples/schem/smallhouse1.schem", "map": {"ladder": "air"}}]},
                                "player": {"position": [10.5, 0, -2]}, "inputs": []})");
  output("voxstep solve house.json --goal 4,8,4,16,9,16 --allow move --out upstairs.json");
  const auto walk = report("voxstep run upstairs.json");
  EXPECT_EQ(walk["final"]["position"][1], 8);
  EXPECT_GE(walk["events"]["step_up"], 16);
  EXPECT_FALSE(walk["events"].contains("jump"));
}

TEST_F(Samples, StartOnTheGround) {
  for (const auto& [name, ground] :
       {std::pair("mansion", 6), {"village", 11}, {"smallhouse1", 1}}) {
    EXPECT_EQ(report(fmt::format("voxstep info samples/schem/{}.schem", name))["stand"][1], ground)
        << name;
  }
}

TEST_F(Samples, GiveTheirPublishedCounts) {
  const std::map<std::string, std::string> facts{
      {"vox/placeholder.vox", "4 [2,2,2]"},
      {"vox/axes.vox", "12452 [260,199,265]"},
      {"vox/test_multiple_model_scene.vox", "12926 [106,16,106]"},
      {"vox/obj_house7.vox", "16026 [32,25,32]"},
      {"vox/scene_corner.vox", "1894 [34,22,62]"},
      {"schem/smallhouse1.schem", "3201 [21,28,20] [32046.0,31366.0,29260.0]"},
      {"schem/sample.schem", "4 [2,2,2] [1.0,1.0,3.0]"},
      {"schem/new_chest_test.schem", "126 [7,5,12] [364.0,58.0,662.0]"},
      {"schem/test_cube.schem", "20 [3,3,3] [20.0,20.0,20.0]"},
      {"schem/crafting-nook.schem", "56 [5,4,5] [89.0,60.0,87.0]"},
      {"schem/orbital-garden.schem", "6627 [41,21,33] [132540.0,40011.0,106032.0]"}};
  for (const auto& [name, fact] : facts) {
    const auto info = report("voxstep info samples/" + name);
    EXPECT_EQ(info["blocks"].dump() + " " + info["size"].dump() +
                  (name.starts_with("vox") ? "" : " " + info["sums"].dump()),
              fact)
        << name;
  }
}

TEST_F(Samples, OfTheOtherFormatsGiveTheirCountsExtentsAndSums) {
  const std::map<std::string, std::string> facts{
      {"schem/village.schem", "98620 96 25 89 4951713 581694 4045801"},
      {"schem/mansion.schem", "87523 74 37 90 3370058 874851 4117509"},
      {"schem/parkour1.schem", "418 16 18 16 3675 489 3308"},
      {"schematic/viking-house1.schematic", "2492 23 25 23 27478 18786 27340"},
      {"litematic/litematic-rose-farm.litematic", "979 14 18 12 6105 8271 5331"},
      {"litematic/test.litematic", "11722 79 29 70 457189 103666 428704"},
      {"mca/r.0.-2.mca", "3958985 512 150 64 992851747 253341192 124165514"}};
  for (const auto& [name, fact] : facts) {
    const auto info = report("voxstep info samples/" + name);
    const double blocks = info["blocks"];
    std::string extent;
    std::string sums;
    for (std::size_t axis = 0; axis < 3; ++axis) {
      const double low = info["min"][axis];
      extent += fmt::format(" {}", info["max"][axis].get<double>() - low + 1);
      sums += fmt::format(" {}", info["sums"][axis].get<double>() - blocks * low);
    }
    EXPECT_EQ(fmt::format("{}{}{}", blocks, extent, sums), fact) << name;
    EXPECT_EQ(info["unknown"].size(), 0) << name;
  }
}

TEST_F(Samples, AWorldFolderIsCroppedWhereItLies) {
  shell("mkdir -p world/region; cp samples/mca/* world/region; : >world/region/r.0.-1.mca");
  const std::string crop = " --crop 420,60,-570,440,90,-550";
  const auto info = report("voxstep info world" + crop);
  EXPECT_EQ(info["min"].dump(), "[420,60,-570]");
  EXPECT_EQ(info["sums"], report("voxstep info samples/mca/r.0.-2.mca" + crop)["sums"]);
  output("voxstep plot world --set preset=minecraft --out world.svg" + crop);
}

}  // namespace
}  // namespace voxstep::test
