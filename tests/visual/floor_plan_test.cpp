#include "voxstep/plot/floor_plan.hpp"

#include <cstdio>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "visual/pictures.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/plot/storeys.hpp"

namespace voxstep::test {
namespace {

using PaintedTiles = std::set<std::pair<int, int>>;

/// The text of each panel.
std::vector<std::string> plan_panels(const std::string& svg) {
  std::vector<std::string> panels;
  for (auto at = svg.find("<svg x="); at != std::string::npos; at = svg.find("<svg x=", at + 1)) {
    panels.push_back(svg.substr(at, svg.find("</svg>", at) - at));
  }
  return panels;
}

/// From the panel's corner, those that have this colour or pattern.
PaintedTiles tiles_painted(const std::string& panel, const std::string& paint) {
  PaintedTiles tiles;
  for (const std::string& line : split(panel, '\n')) {
    if (line.find("stroke=\"" + paint + "\"") == std::string::npos) {
      continue;
    }
    for (const std::string& run : split(line, 'M')) {
      int x = 0;
      int z = 0;
      int length = 0;
      // NOLINTNEXTLINE(cert-err34-c): what is no run has no length.
      std::sscanf(run.c_str(), "%d %dh%d", &x, &z, &length);
      for (int step = 0; step < length; ++step) {
        tiles.emplace(x + step, z);
      }
    }
  }
  return tiles;
}

void add_places(std::vector<PlanPlace>& places, const Cell& low, const Cell& high) {
  for_each_cell({low, high}, [&](const Cell& cell) {
    places.push_back({cell, static_cast<double>(cell.y)});
  });
}

/// Grass of 8 x 8 in a wall, with a pit at [5, 5] that is three deep. The frame starts at -1.
class FloorPlans : public testing::Test {
 protected:
  FloorPlans() {
    fill({0, -4, 0}, {9, -1, 9}, "grass");
    fill({0, 0, 0}, {9, 2, 9}, "stone");
    fill({1, 0, 1}, {8, 2, 8}, "air");
    fill({5, -3, 5}, {5, -1, 5}, "air");
    add_places(plan_.places, {1, 0, 1}, {8, 0, 8});
    plan_.places.push_back({{5, -3, 5}, -3, PlaceKind::trap});
  }

  void fill(const Cell& low, const Cell& high, const std::string& block) {
    world_.fill({{low, high}, world_.types().find(block).value()});
  }
  PlanPlace& place(int x, int z) {
    return *std::ranges::find(plan_.places, Cell(x, 0, z), &PlanPlace::cell);
  }
  std::string picture() const { return floor_plan_svg(world_, plan_); }
  PaintedTiles painted(const std::string& paint) const {
    return tiles_painted(plan_panels(picture()).at(0), paint);
  }

  static BlockTypes with_a_barrier() {
    BlockTypes types;
    types.define({.name = "barrier", .color = 0x123456, .opacity = 0});
    return types;
  }

  World world_{{.types = with_a_barrier(), .floor_y = {}, .protected_ranges = {}}};
  FloorPlan plan_{.title = "yard", .spawn = {1.5, 0, 1.5}};
};

TEST_F(FloorPlans, AYardIsOnePanelWithItsWallsAndItsTrap) {
  EXPECT_EQ(plan_panels(picture()).size(), 1);
  EXPECT_EQ(painted("#63a548").size(), 64);
  EXPECT_EQ(painted("url(#wall)").size(), 36);
  EXPECT_EQ(painted("url(#trap)"), PaintedTiles({{6, 6}}));
  EXPECT_TRUE(mentions(picture(), ">trap<"));
  for (const std::string absent : {"not reached", "hazard", "opened", "health", "goal", ">way<"}) {
    EXPECT_FALSE(mentions(picture(), absent));
  }
}

TEST_F(FloorPlans, EachMarkHasASignOfItsOwnOnItsOwnCell) {
  fill({2, -1, 7}, {2, -1, 7}, "water");
  fill({8, 0, 1}, {8, 1, 1}, "ladder");
  plan_.hazards = {*world_.types().find("water")};
  std::erase_if(plan_.places, [](const PlanPlace& it) { return it.cell.z == 7 && it.cell.x < 3; });
  place(1, 2).kind = PlaceKind::opened;
  place(2, 2).kind = PlaceKind::closed;
  place(3, 2).leads_out = true;
  place(4, 2).costs_health = true;
  const std::map<std::string, std::pair<int, int>> marks{
      {"opened", {2, 3}}, {"closed", {3, 3}},    {"leads_out", {4, 3}}, {"costs_health", {5, 3}},
      {"hazard", {3, 8}}, {"unreached", {2, 8}}, {"ladder", {9, 2}},    {"trap", {6, 6}}};
  const std::string svg = picture();
  std::set<std::string> signs;
  for (const auto& [mark, tile] : marks) {
    EXPECT_EQ(painted("url(#" + mark + ")"), PaintedTiles({tile})) << mark;
    const auto start = svg.find(" d=", svg.find("<pattern id=\"" + mark));
    signs.insert(svg.substr(start, svg.find(" fill", start) - start));
  }
  EXPECT_EQ(signs.size(), marks.size());
  EXPECT_EQ(painted("#63a548").size(), 62);
  EXPECT_TRUE(mentions(svg, ">hazard: water<"));
}

TEST_F(FloorPlans, AFloorAboveAnotherHasItsOwnPanelUnlessItIsCut) {
  fill({1, 3, 1}, {4, 3, 4}, "wood");
  add_places(plan_.places, {1, 4, 1}, {4, 4, 4});
  const auto panels = plan_panels(picture());
  ASSERT_EQ(panels.size(), 2);
  EXPECT_EQ(tiles_painted(panels[0], "#a9814c").size(), 0);
  EXPECT_EQ(tiles_painted(panels[1], "#a9814c").size(), 16);
  EXPECT_EQ(tiles_painted(panels[1], "url(#unreached)").count({8, 8}), 0);
  EXPECT_TRUE(mentions(panels[0], ">spawn<"));
  EXPECT_FALSE(mentions(panels[1], ">spawn<"));
  plan_.cut_height = 3;
  EXPECT_EQ(plan_panels(picture()).size(), 1);
}

TEST_F(FloorPlans, AWayAloneShowsEachFloorThatItWalksOn) {
  fill({1, 3, 1}, {4, 3, 8}, "wood");
  plan_.places.clear();
  plan_.way = {{1.5, 0, 1.5}, {7.5, 0, 1.5}, {7.5, 2, 7.5}, {3.5, 4, 7.5}, {2.5, 4, 7.5}};
  plan_.goal = Box{plan_.way.back(), plan_.way.back()};
  const auto panels = plan_panels(picture());
  ASSERT_EQ(panels.size(), 2);
  EXPECT_EQ(tiles_painted(panels[0], "#63a548").size(), 64);
  EXPECT_EQ(tiles_painted(panels[1], "#a9814c").size(), 32);
  EXPECT_FALSE(mentions(panels[0], ">goal<"));
  EXPECT_TRUE(mentions(panels[1], ">goal<"));
  EXPECT_FALSE(mentions(picture(), "not reached"));
}

TEST_F(FloorPlans, AWayAloneHasTheHeightsOfAllFloorsAndTheLegendHasEachVia) {
  plan_.places.clear();
  plan_.way = {{1.5, 0, 1.5}, {7.5, 0, 1.5}};
  plan_.via = {{Vec3(2, 0, 1), Vec3(2, 0, 1)}, {Vec3(4, 0, 1), Vec3(4, 0, 1)}};
  EXPECT_TRUE(mentions(plan_panels(picture()).at(0), ">-3<"));
  EXPECT_TRUE(mentions(picture().substr(0, picture().find("<svg x=")), "via 2 at [4, 0, 1]"));
}

TEST_F(FloorPlans, ABarrierIsNotDrawn) {
  std::erase_if(plan_.places, [](const PlanPlace& it) { return it.cell.x == 3 && it.cell.z == 3; });
  const std::string without = picture();
  fill({3, 0, 3}, {3, 5, 3}, "barrier");
  EXPECT_EQ(picture(), without);
  fill({3, 0, 3}, {3, 5, 3}, "stone");
  EXPECT_NE(picture(), without);
}

TEST_F(FloorPlans, AHugeOrFarMarkLeavesTheScaleAlone) {
  plan_.goal = Box{{10, -999, -999}, {1e9, 999, 999}};
  plan_.avoid = {{Vec3(-1e9), Vec3(-1e8)}};
  plan_.closest = Vec3(8.7, 0, 4.5);
  EXPECT_EQ(painted("url(#trap)"), PaintedTiles({{6, 6}}));
  const std::string panel = plan_panels(picture()).at(0);
  for (const std::string part : {"scale(28)", ">goal<", ">closest<", ">avoid, further out<"}) {
    EXPECT_TRUE(mentions(panel, part));
  }
}

TEST_F(FloorPlans, TheOrderOfThePlacesDoesNotMatter) {
  const std::string first = picture();
  std::ranges::reverse(plan_.places);
  EXPECT_EQ(picture(), first);
}

TEST_F(FloorPlans, TextStaysTextAndNothingIsTooLittleToDraw) {
  world_ = World();
  plan_ = {.title = hostile_name, .notes = {hostile_name + std::string(300, 'n')}};
  plan_.way = {Vec3(std::numeric_limits<double>::quiet_NaN())};
  plan_.closest = plan_.way.front();
  plan_.spawn = Vec3(1e12);
  EXPECT_FALSE(mentions(picture(), "<img"));
  EXPECT_FALSE(mentions(picture(), "nan"));
  EXPECT_TRUE(mentions(picture(), "<tspan"));
  EXPECT_TRUE(mentions(plan_panels(picture()).at(0), ">spawn, further out<"));
}

TEST_F(FloorPlans, ALongLevelIsDrawnCoarselyAndKeepsItsTrap) {
  fill({10, -1, 1}, {99'999, -1, 1}, "sand");
  add_places(plan_.places, {10, 0, 1}, {99'999, 0, 1});
  const std::string svg = picture();
  EXPECT_LT(svg.size(), 20'000);
  EXPECT_TRUE(mentions(svg, "A square stands for 229 x 229 cells."));
  EXPECT_EQ(tiles_painted(svg, "url(#trap)").size(), 1);
}

TEST_F(FloorPlans, OfATallTowerItDrawsTheStoreyWithTheTrap) {
  for (int y = 4; y <= 160; y += 4) {
    fill({1, y - 1, 1}, {2, y - 1, 2}, "wood");
    add_places(plan_.places, {1, y, 1}, {2, y, 2});
  }
  plan_.places.back().kind = PlaceKind::trap;
  const auto panels = plan_panels(picture());
  EXPECT_EQ(panels.size(), 24);
  EXPECT_EQ(tiles_painted(panels.back(), "url(#trap)").size(), 1);
  EXPECT_TRUE(mentions(picture(), "Only 24 of 41 storeys are drawn."));
}

TEST(Storeys, AHillAndItsStairsAreOneAndAnUpperFloorIsAnother) {
  std::vector<PlanPlace> places;
  add_places(places, {0, 0, 0}, {9, 0, 9});
  for (int step = 1; step <= 30; ++step) {
    add_places(places, {9 + step, step, 0}, {9 + step, step, 9});
  }
  for (int step = 1; step <= 4; ++step) {
    add_places(places, {step, step, 10}, {step, step, 10});
  }
  EXPECT_EQ(storeys_of(places, 1.2).size(), 1);
  add_places(places, {0, 5, 0}, {6, 5, 9});
  const auto storeys = storeys_of(places, 1.2);
  ASSERT_EQ(storeys.size(), 2);
  // The stairs at z 10 may go with either.
  std::set<std::ptrdiff_t> sizes;
  for (const Storey& storey : storeys) {
    sizes.insert(
        std::ranges::count_if(storey.places, [](const PlanPlace& it) { return it.cell.z < 10; }));
  }
  EXPECT_EQ(sizes, std::set<std::ptrdiff_t>({70, 400}));
}

TEST(Storeys, ScatteredPlatformsAreOne) {
  std::vector<PlanPlace> places;
  for (int jump = 0; jump < 40; ++jump) {
    add_places(places, {3 * jump, 2 * jump, 0}, {3 * jump, 2 * jump, 0});
  }
  EXPECT_EQ(storeys_of(places, 1.2).size(), 1);
}

TEST(Storeys, HoldEveryPlaceAndNoneAboveAnother) {
  Rng rng(7);
  std::vector<PlanPlace> places;
  for_each_cell({{-8, -8, -8}, {8, 8, 8}}, [&](const Cell& cell) {
    if (rng.percent(20)) {
      add_places(places, cell, cell);
    }
  });
  std::set<Cell, CellOrder> held;
  for (const Storey& storey : storeys_of(places, 1.2)) {
    PaintedTiles columns;
    for (const PlanPlace& place : storey.places) {
      EXPECT_TRUE(columns.emplace(place.cell.x, place.cell.z).second);
      EXPECT_TRUE(held.insert(place.cell).second);
    }
  }
  EXPECT_EQ(held.size(), places.size());
}

}  // namespace
}  // namespace voxstep::test
