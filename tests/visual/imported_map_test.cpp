#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/models.hpp"
#include "visual/pictures.hpp"

namespace voxstep::test {
namespace {

/// A yellow floor of 5 x 5 under a blue roof at y 4, with a pillar at [2, 0] of air, barriers or
/// stone: in air.schem, barrier.schem and stone.schem.
class MapPictures : public Pictures {
 protected:
  void SetUp() override {
    Pictures::SetUp();
    std::vector<std::uint32_t> cells(125);
    std::fill_n(cells.begin(), 25, 1);
    std::fill_n(cells.begin() + 100, 25, 2);
    cells[27] = cells[52] = cells[77] = 3;
    for (const std::string pillar : {"air", "barrier", "stone"}) {
      folder.write(pillar + ".schem",
                   schem_nbt(2, Cell(5), {"cave_air", "yellow_wool", "blue_wool", pillar}, cells));
    }
  }

  /// What the command writes for each pillar is the same with a barrier as with air.
  void expect_no_barrier(const std::string& command, const std::string& suffix) const {
    for (const std::string pillar : {"air", "barrier", "stone"}) {
      output(fmt::format(
          "voxstep {0} --set name=a --set player.position=2.5,1,2.5 {1}.schem --out {1}{2}",
          command, pillar, suffix));
    }
    EXPECT_TRUE(file("barrier" + suffix) == file("air" + suffix)) << command;
    EXPECT_FALSE(file("stone" + suffix) == file("air" + suffix)) << command;
  }

  static constexpr const char* standing_still = R"( --set 'inputs=[{"ticks": 2}]')";
};

TEST_F(MapPictures, ABarrierIsSolid) {
  EXPECT_TRUE(
      mentions(output("voxstep plot barrier.schem --set player.position=2.5,1,0.5 --out -", 2),
               R"(overlaps "minecraft:barrier")"));
}

TEST_F(MapPictures, ABarrierIsInNoPlot) {
  expect_no_barrier("plot --cut-above 4", ".svg");
  expect_no_barrier(std::string("plot --set physics.width=2.5") + standing_still, ".svg");
}

TEST_F(MapPictures, AReplayHoldsNeitherBarriersNorWhatIsCut) {
  const std::string replay = "voxstep replay barrier.schem --set player.position=2.5,1,2.5 --out -";
  EXPECT_TRUE(mentions(output(replay), "minecraft:blue_wool"));
  EXPECT_FALSE(mentions(output(replay), "minecraft:barrier"));
  EXPECT_FALSE(mentions(output(replay + " --cut-above 4"), "minecraft:blue_wool"));
  EXPECT_TRUE(mentions(output(replay + " --cut-above 4"), "minecraft:yellow_wool"));
}

TEST_F(MapPictures, APlotOfAMapShowsItsTopOrWhatIsUnderTheCut) {
  const std::string top = output("voxstep plot air.schem --out -");
  EXPECT_TRUE(mentions(top, "#3a44a4"));
  EXPECT_FALSE(mentions(top, "#f0c836"));
  EXPECT_TRUE(mentions(top, "spawn [2.5, 1, 2.5]"));
  const std::string cut = output("voxstep plot stone.schem --cut-above 3 --out -");
  EXPECT_FALSE(mentions(cut, "#3a44a4"));
  EXPECT_TRUE(mentions(cut, "#f0c836"));
  EXPECT_TRUE(mentions(cut, ">wall<"));
}

TEST_F(MapPictures, APlotOfARunHasTrueColoursAndTakesTheCut) {
  const std::string plot = std::string("voxstep plot air.schem --out -") + standing_still;
  EXPECT_TRUE(mentions(output(plot), "#3a44a4"));
  EXPECT_FALSE(mentions(output(plot + " --cut-above 4"), "#3a44a4"));
  EXPECT_TRUE(mentions(output(plot + " --cut-above 4"), "#f0c836"));
}

TEST_F(MapPictures, BadOptionsAndMapsAreNamed) {
  EXPECT_TRUE(mentions(output("voxstep plot air.schem --doors ajar --out -", 2), "--doors ajar"));
  EXPECT_TRUE(
      mentions(output("voxstep plot air.schem --cut-above 1e99 --out -", 2), "--cut-above"));
  EXPECT_TRUE(mentions(output("head -c 40 air.schem >cut.schem; voxstep plot cut.schem --out -", 2),
                       R"(cannot import "cut.schem")"));
}

#if VOXSTEP_HAS_RENDERER
TEST_F(MapPictures, ABarrierIsInNoSnapshot) {
  expect_no_barrier("snapshot --size 200x120 --view player", ".png");
  expect_no_barrier("snapshot --size 200x120 --cut-above 4", ".png");
}
#endif

}  // namespace
}  // namespace voxstep::test
