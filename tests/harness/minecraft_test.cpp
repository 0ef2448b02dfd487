// Each rule of the minecraft preset, against figures that are worked out here from the rule.

#include <cmath>
#include <map>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/models.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/motion/minecraft/angles.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep::test {
namespace {

constexpr double half_body = 0.6F / 2;

std::string blocks_of(const std::string& block, const Cell& from, const Cell& to) {
  return fmt::format(R"({{"from": [{}, {}, {}], "to": [{}, {}, {}], "block": "minecraft:{}"}},)",
                     from.x, from.y, from.z, to.x, to.y, to.z, block);
}

std::string ground_of(const std::string& block = "stone") {
  return blocks_of(block, {-9, -1, -9}, {9, -1, 40});
}

/// Across the way of a player who walks south.
std::string row_of(const std::string& block, int y, int z) {
  return blocks_of(block, {-3, y, z}, {3, y, z});
}

std::string keys_for(int ticks, const std::string& held = "") {
  return fmt::format(R"({{"ticks": {}, "hold": [{}]}},)", ticks, held);
}

/// The player faces south, where the game's yaw is 0.
Scenario in_minecraft(const std::string& blocks, const std::string& inputs,
                      const Overrides& changes = {}) {
  return parse_scenario(fmt::format(R"({{"preset": "minecraft", "world": {{"blocks": [{}]}},
      "player": {{"position": [0.5, 0, 0.5], "yaw": 180}}, "inputs": [{}]}})",
                                    blocks, inputs),
                        changes);
}

Player player_after(const std::string& blocks, const std::string& inputs,
                    const Overrides& changes = {}) {
  return run_scenario(in_minecraft(blocks, inputs, changes)).last;
}

const std::string walks = R"("forward")";
const std::string sprints = R"("forward", "sprint")";
const std::string sneaks = R"("forward", "sneak")";
const std::string jumps = R"("jump")";

TEST(Minecraft, EqualsEveryRecordedCell) {
  const fs::path folder = project_path("../shared/reference/minecraft");
  if (!fs::exists(folder)) {
    GTEST_SKIP() << "there are no recordings in " << folder;
  }
  int runs = 0;
  for (fs::path path : fs::directory_iterator(folder)) {
    if (path.extension() != ".json") {
      continue;
    }
    ++runs;
    const Scenario scenario = load_scenario(path);
    Playback playback(scenario);
    for (const Row& row : parse_csv(read_file(path.replace_extension(".csv")))) {
      playback.skip_to(std::stoi(row.at("tick")));
      const Player& now = playback.now().player();
      const Vec3& game = now.minecraft.velocity;
      const std::map<std::string, double> cells{{"x", now.position.x},        {"y", now.position.y},
                                                {"z", now.position.z},        {"tick", now.tick},
                                                {"on_ground", now.on_ground}, {"game_dx", game.x},
                                                {"game_dy", game.y},          {"game_dz", game.z}};
      for (const auto& [column, text] : row) {
        EXPECT_TRUE(text.empty() || std::stod(text) == cells.at(column))
            << path << ", tick " << now.tick << ", " << column;
      }
    }
  }
  EXPECT_GE(runs, 40);
}

TEST(Minecraft, TheSineTableIsTheGames) {
  for (int index = 0; index < 65536; ++index) {
    // Next to pi, MinGW's sine has only five digits right.
    const double sine =
        index == 32768 ? 1.2246467991473532e-16 : std::sin(index / 10430.378350470453);
    ASSERT_EQ(detail::minecraft::table_entry(static_cast<std::uint16_t>(index)),
              static_cast<float>(sine))
        << index;
  }
  // A yaw is never wrapped, so many turns on it is another float.
  EXPECT_NE(detail::minecraft::game_facing(30.01).sin,
            detail::minecraft::game_facing(3'600'030.01).sin);
}

TEST(Minecraft, EachGroundHasItsGripAndDrag) {
  for (const auto& [block, slip] : std::map<std::string, float>{
           {"stone", 0.6F}, {"packed_ice", 0.98F}, {"blue_ice", 0.989F}, {"slime_block", 0.8F}}) {
    // Sneaking slows only from its second tick, and keeps slime from dragging.
    const Player player = player_after(ground_of(block), keys_for(1, sneaks));
    const double push = double{0.98F} * (0.1F * (0.21600002F / (slip * slip * slip)));
    EXPECT_EQ(player.position, Vec3(0.5, 0, 0.5 + push)) << block;
    EXPECT_EQ(player.minecraft.velocity, Vec3(0, -0.08 * 0.98F, push * (slip * 0.91F))) << block;
  }
  const double on_stone = player_after(ground_of(), keys_for(1, walks)).minecraft.velocity.z;
  EXPECT_DOUBLE_EQ(
      player_after(ground_of("soul_sand"), keys_for(1, walks), {"player.position.1=-0.125"})
          .minecraft.velocity.z,
      on_stone * 0.4F);
  EXPECT_DOUBLE_EQ(
      player_after(ground_of("slime_block"), keys_for(1, walks)).minecraft.velocity.z /
          player_after(ground_of("slime_block"), keys_for(1, sneaks)).minecraft.velocity.z,
      0.4 + 0.2 * std::abs((0.08 * 0.98F - 0.08) * 0.98F));
}

TEST(Minecraft, TheGaitsHaveTheirKnownSpeeds) {
  for (const auto& [keys, speed] : std::map<std::string, double>{{walks, 4.317},
                                                                 {sprints, 5.612},
                                                                 {sneaks, 1.295},
                                                                 {walks + R"(, "left")", 4.405},
                                                                 {sneaks + R"(, "left")", 1.832},
                                                                 {R"("back", "sprint")", 4.317}}) {
    EXPECT_NEAR(glm::length(player_after(ground_of(), keys_for(25, keys)).velocity), speed, 0.0005)
        << keys;
  }
  EXPECT_EQ(player_after(ground_of(), keys_for(1, walks) + keys_for(6)).minecraft.velocity.z, 0);
}

TEST(Minecraft, JumpsAsTheGameDoes) {
  double height = 0;
  for (double rise = 0.42F; rise >= 0.003;) {
    height += rise;
    rise = (rise - 0.08) * 0.98F;
  }
  EXPECT_EQ(player_after(ground_of(), keys_for(6, jumps)).position.y, height);
  EXPECT_EQ(
      player_after(ground_of("honey_block"), keys_for(1, jumps), {"player.position.1=-0.0625"})
          .position.y,
      -0.0625 + 0.21F);
  EXPECT_DOUBLE_EQ(player_after(ground_of(), keys_for(1, sprints + "," + jumps)).position.z,
                   player_after(ground_of(), keys_for(1, sprints)).position.z + 0.2);
  // Under a low ceiling, a held jump waits out ten ticks, and a tapped one does not.
  const std::string tunnel = ground_of() + row_of("stone", 2, 0);
  EXPECT_TRUE(player_after(tunnel, keys_for(10, jumps)).on_ground);
  EXPECT_FALSE(player_after(tunnel, keys_for(11, jumps)).on_ground);
  EXPECT_FALSE(
      player_after(tunnel, keys_for(5, jumps) + keys_for(1) + keys_for(1, jumps)).on_ground);
}

TEST(Minecraft, ASprintStartsByADoubleTapAndEndsAtAWallUnlessItGrazes) {
  const auto taps = [](const std::string& between) {
    return player_after(ground_of(), keys_for(1, walks) + between + keys_for(1, walks)).sprinting;
  };
  EXPECT_TRUE(taps(keys_for(5)));
  EXPECT_FALSE(taps(keys_for(6)));
  EXPECT_FALSE(taps(keys_for(1, R"("back")")));
  const std::string wall = ground_of() + blocks_of("stone", {1, 0, -9}, {1, 1, 40});
  EXPECT_TRUE(player_after(wall, keys_for(30, sprints), {"player.yaw=187"}).sprinting);
  EXPECT_FALSE(player_after(wall, keys_for(30, sprints), {"player.yaw=189"}).sprinting);
  EXPECT_EQ(player_after(wall, keys_for(30, sprints), {"player.yaw=189"}).position.x,
            1 - half_body);
}

TEST(Minecraft, StepsUpToSixTenths) {
  const auto height_on = [](const std::string& block) {
    return player_after(ground_of() + blocks_of(block, {-3, 0, 1}, {3, 0, 9}), keys_for(9, walks))
        .position.y;
  };
  EXPECT_EQ(height_on("stonecutter"), 0.5625);
  EXPECT_EQ(height_on("snow[layers=6]"), 0);
  // The arm of a piston reaches out of its cell.
  const std::string arm =
      ground_of() + blocks_of("piston_head[facing=south]", {0, 0, 2}, {0, 0, 2});
  EXPECT_EQ(player_after(arm, keys_for(20, walks)).position.z, 1.75 - half_body);
  EXPECT_NEAR(player_after(arm, keys_for(60, walks), {"preset=standard"}).position.z, 1.45, 1e-9);
}

TEST(Minecraft, SneakingStopsAtAnEdgeAndGoesDownAStep) {
  const std::string ledge = row_of("stone", -1, 0);
  const Player player = player_after(ledge, keys_for(60, sneaks));
  EXPECT_EQ(player.position.y, 0);
  EXPECT_NEAR(player.position.z, 1 + half_body - 0.025, 0.025);
  EXPECT_GT(player.minecraft.velocity.z, 0.03);
  EXPECT_EQ(player_after(ledge + row_of("oak_slab", -1, 1), keys_for(60, sneaks)).position.y, -0.5);
}

TEST(Minecraft, APoseLastsUntilThereIsRoom) {
  const std::string gap = ground_of() + blocks_of("oak_slab[type=top]", {-3, 1, 1}, {3, 1, 3});
  EXPECT_EQ(player_after(gap, keys_for(9, walks)).position.z, 1 - half_body);
  const Player under = player_after(gap, keys_for(9, sneaks) + keys_for(20, sprints));
  EXPECT_EQ(under.pose, Pose::crouching);
  EXPECT_NEAR(under.velocity.z, 1.295, 0.001);
  EXPECT_EQ(player_after(gap, keys_for(9, sneaks) + keys_for(70, walks)).pose, Pose::standing);
}

TEST(Minecraft, LaddersAndVinesAreClimbedHeldAndSlidDown) {
  for (const char* block : {"ladder[facing=north]", "vine[south=true]"}) {
    const std::string shaft = ground_of() + blocks_of("stone", {0, 0, 1}, {0, 9, 1}) +
                              blocks_of(block, {0, 0, 0}, {0, 9, 0});
    const std::string up = keys_for(30, walks);
    EXPECT_EQ(player_after(shaft, up).velocity.y, (0.2 - 0.08) * 0.98F * 20) << block;
    EXPECT_EQ(player_after(shaft, up + keys_for(9)).velocity.y, -0.15F * 20.0) << block;
    EXPECT_EQ(player_after(shaft, up + keys_for(9, R"("sneak")")).velocity.y, 0) << block;
  }
}

TEST(Minecraft, AnOpenTrapdoorOverALadderIsClimbedUnderAnyPreset) {
  for (const char* preset : {"preset=minecraft", "preset=standard"}) {
    const auto top = [&](const std::string& facing) {
      const std::string shaft =
          ground_of() + blocks_of("ladder[facing=south]", {0, 0, 0}, {0, 3, 0}) +
          blocks_of("oak_trapdoor[open=true,facing=" + facing + "]", {0, 4, 0}, {0, 4, 0});
      return run_scenario(in_minecraft(shaft, keys_for(200, jumps), {preset}))
          .odometer.bounds()
          .max.y;
    };
    EXPECT_GT(top("south"), 5) << preset;
    EXPECT_LT(top("north"), 4.5) << preset;
  }
}

TEST(Minecraft, SwimsSinksAndHopsOut) {
  const std::string sea = blocks_of("water", {-9, -20, -9}, {9, 20, 40});
  EXPECT_EQ(player_after(sea, keys_for(2)).position.y, -0.005);
  EXPECT_EQ(player_after(sea, keys_for(1, jumps)).position.y, 0.04F);
  EXPECT_EQ(player_after(sea, keys_for(1, R"("sneak")")).position.y, -0.04F);
  EXPECT_NEAR(player_after(sea, keys_for(60, walks)).velocity.z, 1.96, 0.001);
  const Player swimmer = player_after(sea, keys_for(90, sprints), {"player.pitch=-30"});
  EXPECT_EQ(swimmer.pose, Pose::prone);
  EXPECT_NEAR(swimmer.velocity.z, 3.92, 0.001);
  EXPECT_NEAR(swimmer.velocity.y, 20 * -0.5 * 0.085 / (1 - 0.915 * 0.8), 0.001);

  const std::string pool = ground_of() + blocks_of("stone", {-3, 0, 2}, {3, 1, 40}) +
                           blocks_of("water", {-3, 0, -3}, {3, 1, 1});
  EXPECT_EQ(player_after(pool, keys_for(40, walks + "," + jumps) + keys_for(20)).position.y, 2);
  EXPECT_FALSE(
      player_after(ground_of() + blocks_of("water", {-3, 0, -3}, {3, 0, 9}), keys_for(9, sprints))
          .sprinting);
}

TEST(Minecraft, FallsHurtByWhatTheyEndOn) {
  const auto fall_onto = [](const std::string& blocks, double height) {
    return player_after(blocks, keys_for(50), {fmt::format("player.position.1={}", height)});
  };
  EXPECT_EQ(fall_onto(ground_of(), 3.9).health, 20);
  EXPECT_EQ(fall_onto(ground_of(), 13).health, 10);
  EXPECT_EQ(fall_onto(ground_of("hay_block"), 13).health, 18);
  EXPECT_EQ(fall_onto(ground_of() + row_of("water", 0, 0), 50).health, 20);
  EXPECT_EQ(fall_onto(ground_of("slime_block"), 13).health, 20);
  EXPECT_GT(fall_onto(ground_of("slime_block"), 50).position.y, 10);
  EXPECT_EQ(fall_onto(row_of("cobweb", 0, 0), 3).velocity.y, -0.08 * 0.98F * 0.05F * 20);
}

TEST(Minecraft, ARunSaysWhatItTouchedThatIsLeftOut) {
  const auto notes = [](const std::string& block) {
    return run_scenario(in_minecraft(ground_of() + row_of(block, 0, 2), keys_for(20, walks)))
        .not_checked;
  };
  for (const auto& [block, mechanic] :
       std::map<std::string, std::string>{{"lava", "lava"},
                                          {"water[level=2]", "current"},
                                          {"scaffolding", "scaffolding"},
                                          {"oak_slab[waterlogged=true]", "waterlogging"},
                                          {"red_bed", "bed"},
                                          {"powder_snow", "powder_snow"},
                                          {"cactus", "block_damage"}}) {
    ASSERT_EQ(notes(block).size(), 1) << block;
    EXPECT_TRUE(notes(block).front().starts_with(mechanic + ", which the run touches")) << block;
  }
  for (const char* block : {"water", "oak_slab", "honey_block"}) {
    EXPECT_EQ(notes(block).size(), 0) << block;
  }
  const Scenario dive = in_minecraft(row_of("cobweb", -1, 0), keys_for(1),
                                     {"player.position.1=0.1", "player.velocity=0,-70,0"});
  EXPECT_EQ(run_scenario(dive).left_out, Mechanics{Mechanic::passed_cobweb});
  EXPECT_EQ(run_scenario(in_minecraft(ground_of(), keys_for(1, R"("fly")"))).left_out,
            Mechanics{Mechanic::flight});
}

TEST(Minecraft, WhatItDoesNotUseIsRefused) {
  for (const auto& [change, message] :
       std::map<std::string, std::string>{{"tick_rate=20", "accepted"},
                                          {"physics.reach=3", "accepted"},
                                          {"tick_rate=60", "runs at 20 ticks a second"},
                                          {"physics.gravity=32", "does not use this parameter"},
                                          {"physics.width=1", "does not use this parameter"},
                                          {"world.cell_size=2", "cell_size of 1"},
                                          {"player.mode=fly", "only the mode walk"}}) {
    const Overrides changes{change};
    EXPECT_TRUE(mentions(error_from([&] { in_minecraft("", keys_for(1), changes); }), message));
  }
  EXPECT_EQ(player_after(ground_of(), keys_for(9, jumps),
                         {"preset=jetpack", "physics.motion=minecraft", "world.floor_y=null"})
                .position,
            player_after(ground_of(), keys_for(9, jumps)).position);
}

TEST(Minecraft, AnExpectationNamesABlockByItsStateOrAsAnImportDid) {
  const TempFolder folder;
  const fs::path map = folder.write(
      "a.schem", schem_nbt(1, {3, 1, 1},
                           {"minecraft:chain[axis=x,waterlogged=true]",
                            "minecraft:grass[snowy=false]", "minecraft:water[level=3]"},
                           {0, 1, 2}));
  const auto holds = [&](int x, const std::string& block, const std::string& change = "name=a") {
    const std::string expect =
        fmt::format(R"(expect=[{{"cell": [{}, 5, 0], "block": "minecraft:{}"}}])", x, block);
    const std::string import =
        fmt::format(R"({{"import": "{}", "at": [0, 5, 0]}})", map.generic_string());
    return run_scenario(in_minecraft(import, keys_for(1), {expect, change})).failures.empty();
  };
  EXPECT_TRUE(holds(0, "chain"));
  EXPECT_TRUE(holds(0, "iron_chain[axis=x]"));
  EXPECT_FALSE(holds(0, "chain[axis=z]"));
  EXPECT_FALSE(holds(0, "chain[axis=x,waterlogged=false]"));
  EXPECT_TRUE(holds(1, "grass"));
  EXPECT_TRUE(holds(1, "grass_block"));
  EXPECT_TRUE(holds(2, "water"));
  EXPECT_TRUE(holds(0, "chain", R"(world.block_types={"minecraft:chain": {"kind": "prop"}})"));
  EXPECT_TRUE(holds(0, "sand", R"(world.blocks.0.map={"chain": "minecraft:sand"})"));
}

TEST(Minecraft, TakesASinkingOfUnderTheSkinBesideABlockForALanding) {
  const auto sink_at = [](double speed) {
    return run_scenario(in_minecraft(
        blocks_of("water", {0, 0, 0}, {0, 1, 0}) + blocks_of("stone", {-3, 1, 1}, {3, 1, 1}),
        keys_for(1, R"("forward", "jump", "sneak")"),
        {"player.position=0.5,0.5,0.69", fmt::format("player.velocity=0,{},0", -speed),
         R"(expect=[{"invariants": ["ground_has_support"]}])"}));
  };
  EXPECT_TRUE(sink_at(1e-6).last.on_ground);
  EXPECT_TRUE(sink_at(1e-6).failures.empty());
  EXPECT_FALSE(sink_at(1e-5).last.on_ground);
}

}  // namespace
}  // namespace voxstep::test
