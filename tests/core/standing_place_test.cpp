#include "voxstep/collision/standing_place.hpp"

#include <initializer_list>

#include <gtest/gtest.h>

#include "support/printers.hpp"

namespace voxstep {
namespace {

std::optional<Vec3> spawn_among(std::initializer_list<Fill> fills,
                                std::optional<double> floor_y = {}, double cell_size = 1) {
  World world({.types = {}, .cell_size = cell_size, .floor_y = floor_y, .protected_ranges = {}});
  for (const Fill& fill : fills) {
    world.fill(fill);
  }
  return find_standing_place(world, Body(Collider::swept, 0.6, 1.8));
}

Fill stone_from(const Cell& low, const Cell& high) { return {{low, high}, stone_block}; }
Fill air_from(const Cell& low, const Cell& high) { return {{low, high}, air_block}; }

const Fill square_field = stone_from({0, -9, 0}, {20, -1, 20});

TEST(StandingPlace, IsInTheMiddleOfAField) {
  EXPECT_EQ(spawn_among({square_field}), Vec3(10.5, 0, 10.5));
}

TEST(StandingPlace, IsNotOnARoofThatCoversMostOfTheMap) {
  const Fill house = stone_from({2, 0, 2}, {18, 4, 18});
  EXPECT_EQ(spawn_among({square_field, house, air_from({3, 0, 3}, {17, 3, 17})}).value().y, 0);
  EXPECT_EQ(spawn_among({square_field, house}).value().y, 0);
  EXPECT_EQ(spawn_among({house}, 0).value().y, 0);
}

TEST(StandingPlace, IsUnderACanopyAndNotOnIt) {
  EXPECT_EQ(spawn_among({square_field, stone_from({-1, 5, -1}, {21, 7, 21})}), Vec3(10.5, 0, 10.5));
}

TEST(StandingPlace, IsInsideAHouseThatHasNoGround) {
  EXPECT_EQ(spawn_among({stone_from({0, -1, 0}, {8, 3, 8}), air_from({1, 0, 1}, {7, 2, 7}),
                         stone_from({-1, 3, -1}, {9, 3, 9})}),
            Vec3(4.5, 0, 4.5));
}

TEST(StandingPlace, IsInAHouseOfManyFloorsAndNotInItsLittleBackYard) {
  World world;
  world.fill(stone_from({0, -1, 0}, {20, 12, 20}));
  world.fill(stone_from({21, -1, 0}, {25, -1, 9}));
  for (const int floor : {0, 3, 6, 9}) {
    world.fill(air_from({1, floor, 1}, {19, floor + 1, 19}));
  }
  for (int step = 0; step < 9; ++step) {
    world.fill(stone_from({2 + step, 0, 1}, {2 + step, step, 1}));
    world.fill(air_from({1 + step, step + 1, 1}, {2 + step, step + 3, 1}));
  }
  EXPECT_LT(find_standing_place(world, Body(Collider::swept, 0.6, 1.8)).value().x, 20);
  EXPECT_EQ(find_standing_place(world, Body(Collider::swept, 0.6, 1.8)).value().y, 0);
}

TEST(StandingPlace, FindsTheFloorOfAHouseOfSmallCells) {
  const auto spawn = spawn_among(
      {stone_from({0, -1, 0}, {31, 24, 31}), air_from({1, 0, 1}, {30, 23, 30})}, {}, 0.125);
  EXPECT_EQ(spawn.value().y, 0);
}

TEST(StandingPlace, IsNotShutInACaveACupboardOrAPit) {
  EXPECT_EQ(spawn_among({square_field, air_from({4, -8, 4}, {16, -6, 16})}).value().y, 0);
  EXPECT_EQ(spawn_among({square_field, air_from({1, -4, 1}, {7, -2, 19})}).value().y, 0);
  const Fill shaft = air_from({9, -3, 9}, {11, 1, 11});
  for (const auto& spawn : {spawn_among({square_field, shaft}),
                            spawn_among({square_field, stone_from({8, 0, 8}, {12, 2, 12}),
                                         air_from({9, 0, 9}, {11, 1, 11})})}) {
    EXPECT_EQ(spawn.value().y, 0);
    EXPECT_FALSE(contains(shaft.cells, floor_to_cell(spawn.value())));
  }
}

TEST(StandingPlace, IsInAYardAndNotOnItsWall) {
  EXPECT_EQ(spawn_among({stone_from({0, -1, 0}, {6, 2, 6}), air_from({1, 0, 1}, {5, 2, 5})}),
            Vec3(3.5, 0, 3.5));
}

TEST(StandingPlace, IsDry) {
  const BlockId water = *BlockTypes().find("water");
  EXPECT_GE(spawn_among({square_field, {{{0, -1, 0}, {16, -1, 20}}, water}}).value().x, 17);
  EXPECT_EQ(spawn_among({square_field, {{{0, 0, 0}, {20, 3, 20}}, water}}), std::nullopt);
}

TEST(StandingPlace, MayBeOnTheEndlessFloorAlone) {
  EXPECT_EQ(spawn_among({}, 2.5), Vec3(0.5, 2.5, 0.5));
  EXPECT_EQ(spawn_among({}), std::nullopt);
}

}  // namespace
}  // namespace voxstep
