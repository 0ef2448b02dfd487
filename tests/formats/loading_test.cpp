#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/sim/simulation.hpp"
#include "voxstep/world/census.hpp"

namespace voxstep::test {
namespace {

using namespace std::string_literals;

std::string block_in(const World& world, const Cell& cell) {
  return world.types()[world.block_at(cell)].name;
}

constexpr const char* clean = R"({"name": "a // b,]", "preset": "walker",
  "world": {"blocks": [{"from": [-9, -1, -9], "to": [9, -1, 9], "block": "stone"}]},
  "player": {"position": [0.5, 0, 0.5]},
  "inputs": [{"ticks": 30, "hold": ["forward", "left", "sprint", "jump"]}, {"ticks": 6, "hold": ["sneak"]}]})";

std::uint64_t hash_of(const Scenario& scenario) {
  const Spawn& spawn = scenario.spawn;
  Simulation simulation(scenario.world, make_rules(scenario.physics, scenario.tick_rate), spawn);
  ScriptCursor inputs(scenario.script, spawn.yaw, spawn.pitch);
  Listener no_listener;
  simulation.play(inputs, scenario.script.ticks(), no_listener);
  return simulation.hash();
}

TEST(Loading, AFileAsPeopleTypeItGivesTheSameRun) {
  const Scenario typed = parse_scenario(
      "// A note.\r\n"
      R"({"Name": "a // b,]", "preset": " Walker", /* another */
    "inputs": [{"seconds": 0.5, "hold": ["KeyW", "a", "CTRL", "Space",],}, {"ticks": 6.0, "hold": "ShiftLeft"},],
    "world": {"blocks": [{"to": [-9, -1, 9], "from": [9, -1, -9.0], "block": "STONE ", "comment": "floor"}]},
    "player":)"
      "\xc2\xa0"
      R"({"position": [5e-1, -0, 0.5]}, // The end.
  })");
  EXPECT_EQ(typed.name, "a // b,]");
  EXPECT_EQ(hash_of(typed), hash_of(parse_scenario(clean)));
}

TEST(Loading, AFileInAnyUsualEncodingGivesTheSameText) {
  const std::string latin = "{\"name\": \"caf\xe9\", " + std::string(standing).substr(1);
  const auto widened = [&](const std::string& before, const std::string& after) {
    std::string bytes;
    for (const char letter : latin) {
      bytes.append(before).append(1, letter).append(after);
    }
    return bytes;
  };
  const std::string utf8 = "{\"name\": \"café\", " + std::string(standing).substr(1);
  const TempFolder folder;
  for (const std::string& bytes :
       {utf8, "\xef\xbb\xbf" + utf8, latin, "\xff\xfe" + widened("", "\0"s), widened("", "\0"s),
        "\xfe\xff" + widened("\0"s, ""), "\xff\xfe\0\0"s + widened("", "\0\0\0"s)}) {
    EXPECT_EQ(load_scenario(folder.write("ma scène.json", bytes)).name, "café");
  }
}

TEST(Loading, OverridesReachAnyValueWhateverTheirOrder) {
  const Scenario scenario = parse_scenario(
      clean, {"physics.gravity=.5", "preset=jetpack", "physics.auto_jump=True", "tick_rate=20",
              "inputs.0.seconds=2", "inputs.1.hold=forward,jump", "player.position=1, 2,-3",
              "player.position.1=4", "world.floor_y=null", "name=007"});
  EXPECT_EQ(scenario.name, "007");
  EXPECT_EQ(scenario.physics.gravity, 0.5);
  EXPECT_EQ(scenario.physics.collider, Collider::column);
  EXPECT_TRUE(scenario.physics.auto_jump);
  EXPECT_EQ(scenario.script.ticks(), 46);
  EXPECT_EQ(scenario.spawn.position, Vec3(1, 4, -3));
  EXPECT_EQ(scenario.spawn.mode, Mode::jetpack);
  EXPECT_FALSE(scenario.world.floor_y());
}

TEST(Loading, ARedefinedBlockTypeKeepsWhatItDoesNotChange) {
  const Scenario scenario = parse_scenario(
      standing, {R"(world.block_types.Slab={"hardness": "unbreakable", "colour": "#f80"})"});
  const BlockType& slab = scenario.world.types()[scenario.world.types().find("slab").value()];
  EXPECT_EQ(slab.hardness, unbreakable_hardness);
  EXPECT_EQ(slab.color, 0xff8800);
  EXPECT_EQ(slab.boxes.at(0).max.y, 0.5);
}

TEST(Loading, LayersRunEastThenSouthThenUp) {
  const World world = parse_scenario(standing, {R"(world.blocks=[
    {"from": [5, 0, 5], "to": [8, 0, 5], "block": "sand"},
    {"at": [5, 0, 5], "legend": {"█": "stone", "w": "wood", "W": "water"}, "layers": [["█. █", "wW"], ["", " █"]]}])"})
                          .world;
  for (const auto& [cell, block] : {std::pair(Cell(5, 0, 5), "stone"),
                                    {{6, 0, 5}, "air"},
                                    {{7, 0, 5}, "sand"},
                                    {{8, 0, 5}, "stone"},
                                    {{5, 0, 6}, "wood"},
                                    {{6, 0, 6}, "water"},
                                    {{6, 1, 6}, "stone"}}) {
    EXPECT_EQ(block_in(world, cell), block) << cell;
  }
  EXPECT_EQ(take_census(world).blocks, 6);
}

class WorldFiles : public testing::Test {
 protected:
  Scenario load_with_world(const std::string& world, const Overrides& overrides = {}) {
    const std::string text =
        R"({"player": {"position": [0, 9, 0]}, "inputs": [], "world": )" + world + "}";
    return load_scenario(folder.write("runs/a.json", text), overrides);
  }
  std::string error_with_world(const std::string& world) {
    return error_from([&] { load_with_world(world); });
  }

  TempFolder folder;
};

TEST_F(WorldFiles, AreFoundFromTheFileThatNamesThemAndStackInOrder) {
  folder.write("maps/parts/base.world.json", R"({"version": 1, "cell_size": 2, "floor_y": -8,
    "block_types": {"ice": {"hardness": 3, "boxes": [[0, 0, 0, 1, 0.5, 1]]}},
    "blocks": [{"from": [0, 0, 0], "to": [2, 0, 0], "block": "ice"}]})");
  folder.write("maps/town.world.json", R"({"extends": "parts/base.world.json", "floor_y": -4,
    "block_types": {"ice": {"boxes": [[0, 0, 0, 1, 0.25, 1]]}}, "blocks": [{"at": [1, 0, 0], "block": "wood"}]})");
  for (const char* path : {R"("../maps/town.world.json")", R"("..\\maps\\town.world.json")"}) {
    const World world = load_with_world(path, {"world.blocks[0].block=sand"}).world;
    EXPECT_EQ(world.cell_size(), 2);
    EXPECT_EQ(world.floor_y(), -4);
    EXPECT_EQ(block_in(world, {1, 0, 0}), "sand");
    const BlockType& ice = world.types()[world.block_at({0, 0, 0})];
    EXPECT_EQ(ice.hardness, 3);
    EXPECT_EQ(ice.boxes, (std::vector{Box{Vec3(0), {1, 0.25, 1}}}));
  }
}

TEST_F(WorldFiles, OverridesChangeTheWorldAsWrittenNotWhatItExtends) {
  folder.write("runs/one.json", R"({"blocks": [{"at": [0, 0, 0], "block": "sand"}]})");
  const fs::path two = folder.write(
      "two.json", R"({"blocks": [{"from": [1, 0, 0], "to": [2, 0, 0], "block": "sand"}]})");
  const std::string world =
      R"({"extends": "one.json", "blocks": [{"at": [9, 0, 9], "block": "sand"}]})";
  EXPECT_EQ(take_census(load_with_world(world, {"world.blocks=[]"}).world).extent.max, Cell(0));
  EXPECT_EQ(
      take_census(load_with_world(world, {"world.extends=" + two.generic_string()}).world).blocks,
      3);
}

TEST_F(WorldFiles, AMistakeIsReportedEvenIfItsKeyIsOverridden) {
  folder.write("runs/base.json", R"({"blocks": {"at": [0, 0, 0], "block": "sand"}})");
  EXPECT_TRUE(mentions(error_with_world(R"({"extends": "base.json", "blocks": []})"),
                       "blocks: expected a list"));
}

TEST_F(WorldFiles, AScenarioLendsItsWorld) {
  folder.write("runs/other.json", clean);
  EXPECT_EQ(take_census(load_with_world(R"("other.json")").world).blocks, 19 * 19);
}

TEST_F(WorldFiles, AnErrorPointsIntoTheFileThatHasIt) {
  folder.write("runs/bad.world.json", "{\"blocks\": [\n{\"at\": [0, 0, 0], \"block\": \"stne\"}]}");
  EXPECT_TRUE(
      mentions(error_with_world(R"({"extends": "bad.world.json"})"), "bad.world.json:2:28: error"));
  EXPECT_TRUE(mentions(error_with_world(R"("gone.json")"), "a.json:1:60: error: cannot read"));
  EXPECT_TRUE(mentions(error_with_world(R"("..")"), "not a regular file"));
}

TEST_F(WorldFiles, CyclesAndLongChainsAreRefused) {
  EXPECT_TRUE(mentions(error_with_world(R"("a.json")"), "cycle"));
  for (int link = 0; link < 20; ++link) {
    folder.write("runs/" + std::to_string(link),
                 R"({"extends": ")" + std::to_string(link + 1) + "\"}");
  }
  EXPECT_TRUE(mentions(error_with_world(R"("0")"), "over the limit of 16 deep"));
}

TEST(Loading, OwnTypesNamedIceOrLadderNeitherSlideNorClimb) {
  const Scenario scenario =
      parse_scenario(standing, {R"(world.block_types={"Ice": {"hardness": 2}, "ladder": {}})"});
  const BlockTypes& types = scenario.world.types();
  EXPECT_TRUE(types[*types.find("ice")] == (BlockType{.name = "Ice", .hardness = 2}));
  EXPECT_TRUE(types[*types.find("ladder")] == BlockType{"ladder"});
}

}  // namespace
}  // namespace voxstep::test
