#include <gtest/gtest.h>

#include "core/rig.hpp"

namespace voxstep::test {
namespace {

constexpr Actions breaking{Action::break_block};
constexpr Actions placing{Action::place_block};

void face_a_block(Rig& rig, const std::string& block, int z = -2) {
  rig.add_floor();
  rig.put({0, 1, z}, block);
  rig.spawn();
}

std::vector<Ticks> ticks_of(const Rig& rig, EventType type) {
  std::vector<Ticks> ticks;
  for (const Event& event : rig.events(type)) {
    ticks.push_back(event.tick);
  }
  return ticks;
}

std::string_view refusal(const Rig& rig) {
  return std::get<std::string_view>(field_of(rig.events(EventType::place_refused).at(0), "reason"));
}

TEST(Breaking, TakesHardnessTimesOneAndAHalfSecondsAtAnyRate) {
  for (const auto& [block, milliseconds] : {std::pair("stone", 1500),
                                            {"dirt", 300},
                                            {"grass", 600},
                                            {"sand", 450},
                                            {"wood", 1950},
                                            {"flower", 0}}) {
    for (const int rate : {10, 20, 50, 60, 144, 240}) {
      Rig rig("standard", {.tick_rate = static_cast<double>(rate)});
      face_a_block(rig, block);
      rig.run_for(2, breaking);
      const Ticks expected = std::max(1, (milliseconds * rate + 999) / 1000);
      EXPECT_EQ(ticks_of(rig, EventType::break_block), std::vector{expected}) << block << rate;
    }
  }
}

TEST(Breaking, LogsEachOfTenStagesOnce) {
  Rig rig;
  face_a_block(rig, "stone");
  rig.run(90, breaking);
  EXPECT_EQ(ticks_of(rig, EventType::crack),
            (std::vector<Ticks>{1, 9, 18, 27, 36, 45, 54, 63, 72, 81}));
  EXPECT_EQ(field_of(rig.events(EventType::crack).back(), "stage"), Datum(std::int64_t{9}));
  EXPECT_EQ(rig.count(EventType::break_cancelled), 0);
}

TEST(Breaking, AGlanceAtAnotherBlockStartsItOver) {
  Rig rig;
  face_a_block(rig, "dirt");
  rig.run(17, breaking);
  rig.look(0, -90);
  rig.tick(breaking);
  rig.look(0, 0);
  rig.run(18, breaking);
  EXPECT_EQ(ticks_of(rig, EventType::break_block), std::vector<Ticks>{36});
}

TEST(Breaking, ABlockSwappedUnderTheCursorStartsOver) {
  Rig rig;
  face_a_block(rig, "dirt");
  rig.run(17, breaking);
  const Commands swap{.edits = {{{{0, 1, -2}, {0, 1, -2}}, stone_block}}};
  rig.tick(breaking, &swap);
  rig.run(100, breaking);
  EXPECT_EQ(ticks_of(rig, EventType::break_block), std::vector<Ticks>{107});
}

TEST(Placing, ReplacesALiquid) {
  Rig rig;
  rig.put({0, 1, -1}, "water");
  face_a_block(rig, "stone");
  rig.tick(placing);
  EXPECT_EQ(rig.simulation().world().block_at({0, 1, -1}), stone_block);
}

TEST(Placing, IsRefusedInACellWhoseBlockTheRayPassedBy) {
  Rig rig;
  rig.put({0, 1, -1}, "slab");
  face_a_block(rig, "stone");
  rig.tick(placing);
  EXPECT_EQ(refusal(rig), "occupied");
}

TEST(Placing, IsRefusedWithTheEyeInASolid) {
  Rig rig;
  rig.physics.eye_height = 2.5;
  rig.put({0, 2, 0});
  rig.spawn();
  rig.tick(placing);
  EXPECT_EQ(refusal(rig), "occupied");
}

TEST(Targeting, LooksPastThePropThatHoldsTheEye) {
  for (const char* prop : {"flower", "ladder"}) {
    for (const double z : {0.5, 0.0}) {
      Rig rig;
      rig.add_floor();
      rig.fill({0, 0, 0}, {0, 1, 0}, prop);
      rig.put({0, 1, -3}, "dirt");
      rig.spawn({0.5, 0, z});
      const World& world = rig.simulation().world();
      EXPECT_EQ(cast_ray(world, view_ray(rig.player(), rig.physics))->cell, Cell(0, 1, 0));
      rig.tick(placing);
      EXPECT_EQ(world.block_at({0, 1, -2}), stone_block) << prop;
      rig.run_for(1.6, {Action::break_block});
      EXPECT_EQ(world.block_at({0, 1, -2}), air_block) << prop;
      // The rest of the plant is a target like any other.
      rig.look(0, -90);
      rig.run_for(0.7, {Action::break_block});
      EXPECT_EQ(world.block_at({0, 0, 0}), air_block) << prop;
      EXPECT_NE(world.block_at({0, 1, 0}), air_block) << prop;
    }
  }
}

TEST(Placing, IsRefusedPastTheEdgeOfTheWorld) {
  Rig rig;
  rig.settings.floor_y = 0;
  rig.spawn({1e9 + 9, 0, 0}, 0, -45);
  rig.tick(placing);
  EXPECT_EQ(refusal(rig), "outside_world");
}

TEST(Placing, OnlyTheBlocksOwnBoxesCanOverlapThePlayer) {
  for (const auto& [block, placed] :
       {std::pair("fence", true), {"water", true}, {"flower", true}, {"slab", false}}) {
    Rig rig;
    rig.start.selected = rig.settings.types.find(block).value();
    rig.add_floor();
    rig.spawn({0.05, 0, 0.5}, 0, -90);
    rig.tick(placing);
    EXPECT_EQ(rig.count(EventType::place_block), placed ? 1 : 0) << block;
  }
}

TEST(Placing, EachNewPressActsAtOnce) {
  Rig rig;
  face_a_block(rig, "stone", -5);
  for (int press = 0; press < 3; ++press) {
    rig.run(2, placing);
    rig.tick({});
  }
  EXPECT_EQ(ticks_of(rig, EventType::place_block), (std::vector<Ticks>{1, 4, 7}));
}

TEST(Editing, AFenceIsRefusedInTheCellUnderTheFeet) {
  Rig rig;
  rig.add_floor();
  rig.spawn();
  const Commands fence{
      .edits = {{{{0, -1, 0}, {0, -1, 0}}, rig.settings.types.find("fence").value()}}};
  rig.tick({}, &fence);
  EXPECT_EQ(rig.count(EventType::edit_refused), 1);
  EXPECT_EQ(rig.count(EventType::edit), 0);
  EXPECT_EQ(rig.simulation().world().block_at({0, -1, 0}), stone_block);
}

}  // namespace
}  // namespace voxstep::test
