#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/models.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/open_level.hpp"

namespace voxstep::test {
namespace {

/// A floor of five cells, with a gate, a door and a trapdoor on the last three.
class Levels : public testing::Test {
 protected:
  void SetUp() override {
    fs::create_directory(folder_.path() / "maps");
    map_ = folder_.write(
        "maps/hall.schem",
        schem_nbt(2, {5, 2, 1},
                  {"air", "stone", "oak_fence_gate[facing=east,open=false]",
                   "iron_door[facing=east,hinge=right,open=false]", "oak_trapdoor[facing=north]"},
                  {1, 1, 1, 1, 1, 0, 0, 2, 3, 4}));
  }

  static bool is_passable(const ScenarioFile& file) {
    const World& world = file.scenario().world;
    return std::ranges::all_of(std::array{2.5, 3.0, 3.5, 4.5}, [&](double x) {
      return fits(world, Body(Collider::swept, 0.6, 1.8), {x, 1, 0.5});
    });
  }

  fs::path write_scenario(const std::string& world) const {
    return folder_.write(
        "level.json",
        R"({"player": {"position": [0.5, 1, 0.5]}, "inputs": [], "world": )" + world + "}");
  }

  TempFolder folder_;
  fs::path map_;
};

TEST_F(Levels, DoorsStayAsSavedUnlessTheImportOpensThem) {
  const auto names = [&](const std::string& keys) {
    const World world =
        load_scenario(write_scenario(R"({"blocks": [{"import": "maps/hall.schem")" + keys + "}]}"))
            .world;
    std::string list;
    for (const int x : {1, 2, 3, 4}) {
      list += world.types()[world.block_at({x, x == 1 ? 0 : 1, 0})].name + " ";
    }
    return list;
  };
  EXPECT_EQ(names(""),
            "minecraft:stone minecraft:oak_fence_gate[facing=east,open=false] "
            "minecraft:iron_door[facing=east,open=false] minecraft:oak_trapdoor ");
  EXPECT_EQ(names(R"(, "doors": "saved")"), names(""));
  EXPECT_EQ(names(R"(, "map": {"*_gate": "sand"}, "doors": "open")"),
            "minecraft:stone sand minecraft:iron_door[facing=east,hinge=right,open=true] "
            "minecraft:oak_trapdoor[facing=north,open=true] ");
  EXPECT_TRUE(mentions(error_from([&] { names(R"(, "doors": "opn")"); }), R"("open")"));
}

TEST_F(Levels, AMapOpensWithASpawnAndTakesOverrides) {
  const Scenario plain = open_level(map_).scenario();
  EXPECT_EQ(plain.name, "hall");
  EXPECT_EQ(plain.spawn.position, Vec3(1.5, 1, 0.5));
  EXPECT_EQ(plain.script.ticks(), 0);
  EXPECT_TRUE(depends_on(plain, map_));
  const auto spawn_with = [&](const Overrides& overrides) {
    return open_level(map_, overrides).scenario().spawn.position;
  };
  EXPECT_EQ(spawn_with({"world.blocks.0.at=10,20,30"}), Vec3(11.5, 21, 30.5));
  EXPECT_EQ(spawn_with({"placement.origin=10,20,30"}), Vec3(11.5, 21, 30.5));
  EXPECT_EQ(spawn_with({"player.position.1=7", "player.yaw=90"}), Vec3(1.5, 7, 0.5));
  EXPECT_EQ(spawn_with({"player.position=9,9,9"}), Vec3(9));
}

TEST_F(Levels, OneWithNowhereToStandNeedsASpawn) {
  const fs::path empty = folder_.write("empty.world.json", "{}");
  EXPECT_TRUE(mentions(error_from([&] { open_level(empty); }), "--set player.position="));
  EXPECT_EQ(open_level(empty, {"player.position=1,2,3"}).scenario().spawn.position, Vec3(1, 2, 3));
  EXPECT_EQ(open_level(empty, {"preset=jetpack"}).scenario().spawn.position, Vec3(0.5, 0, 0.5));
}

TEST_F(Levels, DoorsOpenWhereverTheImportIsWritten) {
  const fs::path world = folder_.write(
      "maps/hall.world.json",
      R"({"blocks": [{"at": [0, -5, 0], "block": "sand"}, {"import": "hall.schem"}]})");
  for (const fs::path& path : {map_, world, write_scenario(R"("maps/hall.world.json")")}) {
    EXPECT_FALSE(is_passable(open_level(path))) << path;
    EXPECT_TRUE(is_passable(open_level(path, {}, Doors::open))) << path;
  }
  const fs::path extending = write_scenario(R"({"extends": "maps/hall.world.json"})");
  const std::string error = error_from([&] { open_level(extending, {}, Doors::open); });
  EXPECT_TRUE(mentions(error, "hall.world.json:1:"));
  EXPECT_TRUE(mentions(error, R"(write "doors": "open")"));
}

TEST_F(Levels, AScenarioSavedElsewhereFindsTheMapAgain) {
  const fs::path world =
      folder_.write("maps/hall.world.json", R"({"blocks": [{"import": "hall.schem"}]})");
  fs::create_directory(folder_.path() / "saved");
  const CurrentFolder here(folder_.path());
  for (const fs::path& path : {fs::relative(map_), fs::relative(world)}) {
    const ScenarioFile level = open_level(path, {}, Doors::open);
    Json json = plain_json(level.json());
    json["world"] = world_json_for(level, folder_.path() / "saved");
    const ScenarioFile saved = open_scenario(folder_.write("saved/a.json", json.dump()));
    EXPECT_TRUE(is_passable(saved)) << path;
    EXPECT_EQ(json["world"]["blocks"][0]["import"], "../maps/hall.schem");
    EXPECT_EQ(saved.scenario().spawn.position, level.scenario().spawn.position);
  }
}

}  // namespace
}  // namespace voxstep::test
