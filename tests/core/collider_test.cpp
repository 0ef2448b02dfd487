#include <array>
#include <string_view>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/collision/move.hpp"
#include "voxstep/collision/probe.hpp"

namespace voxstep {
namespace {

constexpr std::array sound_colliders{Collider::swept, Collider::axis, Collider::column};

class Colliders : public testing::Test {
 protected:
  void fill(const Cell& from, const Cell& to, std::string_view block = "stone") {
    world.fill({{from, to}, world.types().find(block).value()});
  }
  Move move(Collider collider, const Vec3& from, const Vec3& travel, double step_height = 0) {
    const Body body(collider, 0.6, 1.8);
    return move_body(world, body, from, travel, step_height,
                     support_under(world, body, from).has_value());
  }

  World world;
};

TEST_F(Colliders, SweptGivesATieOnAnEdgeToYThenX) {
  fill({2, 0, 2}, {2, 0, 2});
  EXPECT_EQ(move(Collider::swept, {0.7, 2, 2.5}, {2, -2, 0}).normals, Cell(0, 1, 0));
  EXPECT_EQ(move(Collider::swept, {0.7, 0, 0.7}, {2, 0, 2}).normals, Cell(-1, 0, 0));
  EXPECT_EQ(move(Collider::swept, {4.3, 0, 0.7}, {-2, 0, 2}).normals, Cell(1, 0, 0));
}

TEST_F(Colliders, SweptSlidesOverASeamThatItMeetsExactly) {
  fill({-5, -5, -1}, {5, 5, -1});
  for (const Vec3 travel : {Vec3(1, 0, -1), Vec3(0, -1, -1), Vec3(1, -1, -1)}) {
    const Move slid = move(Collider::swept, {0.7, 0, 0.3}, travel);
    EXPECT_EQ(slid.normals, Cell(0, 0, 1)) << travel;
    EXPECT_EQ(slid.position, Vec3(0.7 + travel.x, travel.y, 0.3));
  }
}

TEST_F(Colliders, AxisGoesAlongXThenZThenY) {
  fill({2, 0, 0}, {2, 0, 0});
  fill({1, -1, 3}, {1, -1, 3});
  EXPECT_EQ(move(Collider::axis, {0.5, 0.5, 0.5}, {3, -3, 3}).position, Vec3(1.7, 0, 3.5));
}

TEST_F(Colliders, AMoveThatEndsTouchingIsNotBlocked) {
  fill({2, 0, 0}, {2, 0, 0});
  for (const Collider collider : {Collider::swept, Collider::axis}) {
    const Move arrived = move(collider, {1.6, 0, 0.5}, {0.1, 0, 0});
    EXPECT_EQ(arrived.position.x, 1.7);
    EXPECT_FALSE(hit_wall(arrived));
  }
}

TEST_F(Colliders, NoSpeedPassesAThinWallOrFloor) {
  fill({40'000, 29'990, -5}, {40'000, 30'010, 5});
  fill({0, -90'000, 0}, {0, -90'000, 0}, "slab");
  for (const Collider collider : sound_colliders) {
    EXPECT_EQ(move(collider, {0.5, 0, 0.5}, {0, -1e12, 0}).position.y, -89'999.5);
    EXPECT_TRUE(move(collider, {0.5, 30'000, 0.5}, {1e12, 0, 0}).blocked.x);
  }
  EXPECT_EQ(move(Collider::swept, {0, 0, 0.5}, {4e8, 3e8, 0}).position.x, 39'999.7);
}

TEST_F(Colliders, DiscreteStopsOnlyIfTheMoveEndsInTheWall) {
  fill({2, 0, 0}, {2, 0, 0});
  EXPECT_EQ(move(Collider::discrete, {0.5, 0, 0.5}, {2, 0, 0}).position.x, 1.7);
  EXPECT_EQ(move(Collider::discrete, {0.5, 0, 0.5}, {3, 0, 0}).position.x, 3.5);
}

TEST_F(Colliders, ColumnRefusesTheWholeMove) {
  fill({1, 1, -5}, {1, 1, 5});
  const Move refused = move(Collider::column, {0.5, 0, 0.5}, {0.6, 0, 2});
  EXPECT_EQ(refused.position, Vec3(0.5, 0, 0.5));
  EXPECT_TRUE(refused.blocked.x && refused.blocked.z);
  EXPECT_EQ(refused.normals, Cell(-1, 0, 0));
}

TEST_F(Colliders, ColumnBelongsToTheCellThatFloorGivesIt) {
  fill({0, -1, 0}, {0, -1, 0});
  EXPECT_TRUE(move(Collider::column, {0, 1, 0}, {0, -2, 0}).on_ground);
  EXPECT_FALSE(move(Collider::column, {1, 1, 0}, {0, -2, 0}).on_ground);
  EXPECT_TRUE(hit_wall(move(Collider::column, {0, -1, -3}, {0, 0, 6})));
  EXPECT_FALSE(hit_wall(move(Collider::column, {1, -1, -3}, {0, 0, 6})));
}

TEST_F(Colliders, ColumnPassesOneCornerButNotBetweenTwo) {
  fill({1, 0, 0}, {1, 0, 0});
  fill({1, 0, 2}, {1, 0, 2});
  EXPECT_FALSE(hit_wall(move(Collider::column, {0.5, 0, 0.5}, {2, 0, 2})));
  fill({2, 1, 1}, {2, 1, 1});
  EXPECT_TRUE(hit_wall(move(Collider::column, {0.5, 0, 0.5}, {2, 0, 2})));
  EXPECT_TRUE(hit_wall(move(Collider::column, {2.5, 0, 2.5}, {-1, 0, -1})));
}

TEST_F(Colliders, OnlyColumnStepsInTheAir) {
  fill({1, 0, 0}, {1, 0, 0});
  for (const Collider collider : sound_colliders) {
    const bool steps = collider == Collider::column;
    EXPECT_EQ(move(collider, {0.5, 0.6, 0.5}, {0.75, 0, 0}, 0.6).position.y, steps ? 1 : 0.6);
  }
}

TEST_F(Colliders, AStepNeedsHeadroomOnBothSides) {
  fill({0, -1, 0}, {1, -1, 0});
  fill({1, 0, 0}, {1, 0, 0}, "slab");
  for (const int roof_x : {0, 1, 5}) {
    fill({0, 2, 0}, {1, 2, 0}, "air");
    fill({roof_x, 2, 0}, {roof_x, 2, 0});
    for (const Collider collider :
         {Collider::swept, Collider::axis, Collider::column, Collider::discrete}) {
      EXPECT_EQ(move(collider, {0.5, 0, 0.5}, {0.6, -0.01, 0}, 0.6).step_rise,
                roof_x == 5 ? 0.5 : 0);
    }
  }
}

TEST_F(Colliders, AStepOfExactlyStepHeightIsTaken) {
  fill({0, 0, 0}, {0, 0, 0});
  fill({1, 1, 0}, {1, 1, 0}, "slab");
  EXPECT_EQ(move(Collider::swept, {0.5, 1, 0.5}, {0.4, 0, 0}, 0.5).position.y, 1.5);
  EXPECT_EQ(move(Collider::swept, {0.5, 1, 0.5}, {0.4, 0, 0}, 0.4999).position.y, 1);
}

TEST_F(Colliders, AFastMoveStillStepsOntoANarrowTop) {
  fill({-1, -1, 0}, {9, -1, 0});
  fill({2, -1, 0}, {2, -1, 0}, "fence");
  for (const Collider collider : sound_colliders) {
    const Move stepped = move(collider, {0.5, 0, 0.5}, {6, -0.01, 0}, 0.6);
    EXPECT_EQ(stepped.position.y, 0.5);
    EXPECT_TRUE(stepped.on_ground);
    EXPECT_FALSE(hit_wall(stepped));
  }
}

TEST_F(Colliders, ColumnStepsOntoACornerThatItOnlyClips) {
  fill({1, 0, -1}, {1, 0, -1}, "slab");
  const Move stepped = move(Collider::column, {0.97, 0, -0.95}, {0.06, 0, -0.06}, 0.6);
  EXPECT_EQ(stepped.position.y, 0.5);
  EXPECT_TRUE(stepped.on_ground);
}

TEST_F(Colliders, TheGroundFlagAllowsAStepFromJustPastAnEdge) {
  fill({1, 0, 0}, {1, 0, 0}, "slab");
  const Body body(Collider::swept, 0.6, 1.8);

  const Move stepped = move_body(world, body, {0.5, 0, 0.5}, {0.5, -0.05, 0}, 0.5, true);
  EXPECT_EQ(stepped.position, Vec3(1, 0.5, 0.5));
  EXPECT_EQ(stepped.step_rise, 0.5);
}

TEST_F(Colliders, ColumnKeepsToItsCellWhereFacesRound) {
  WorldSettings settings;
  settings.cell_size = 0.1;
  for (int tenths = -99; tenths < 100; ++tenths) {
    world = World(settings);
    const Vec3 feet(tenths / 10.0, 0, 0.05);
    const Cell under = world.cell_at(feet) - Cell(0, 1, 0);
    fill(under, under);
    EXPECT_TRUE(move(Collider::column, feet, {0, -1, 0}).on_ground) << feet;
  }
}

TEST_F(Colliders, AFenceBlocksTheCellAboveIt) {
  fill({0, 15, 0}, {0, 15, 0}, "fence");
  const Body body(Collider::swept, 0.6, 1.8);
  EXPECT_FALSE(fits(world, body, {0.5, 16.49, 0.5}));
  EXPECT_EQ(support_under(world, body, {0.5, 16.5, 0.5}), 16.5);
}

}  // namespace
}  // namespace voxstep
