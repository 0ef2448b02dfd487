#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class MinecraftCommands : public Shell {
 protected:
  /// A run-up of five blocks, a gap, and a landing whose middle is at z = -2.5 - gap.
  void write_gap(int gap, const std::string& landing = "stone") const {
    folder.write("gap.json", fmt::format(R"({{"preset": "minecraft", "world": {{"blocks": [
        {{"from": [0, -1, 0], "to": [0, -1, 4], "block": "stone"}},
        {{"from": [0, -1, {}], "to": [0, -1, {}], "block": "{}"}}]}},
        "player": {{"position": [0.5, 0, 4.5]}}, "inputs": []}})",
                                         -gap - 1, -gap - 4, landing));
  }
};

TEST_F(MinecraftCommands, SolveCrossesAGapOfFourAndNotOneOfSix) {
  write_gap(4, "minecraft:magma_block");
  EXPECT_EQ(report("voxstep solve gap.json --goal 0.5,0,-6.5")["left_out"].dump(),
            R"(["block_damage"])");
  write_gap(6);
  EXPECT_TRUE(
      mentions(output("voxstep solve gap.json --goal 0.5,0,-8.5 --budget 1e5", 1), "not found"));
  EXPECT_TRUE(
      mentions(output("voxstep solve gap.json --goal 0,0,0 --allow +fly", 2), "leaves out flight"));
}

TEST_F(MinecraftCommands, MeasureGivesTheKnownFigures) {
  const auto figures = report("voxstep measure --set preset=minecraft");
  EXPECT_NEAR(figures["jump_height"], 1.2522, 1e-4);
  EXPECT_NEAR(figures["sprint_speed"], 5.612, 1e-3);
  EXPECT_NEAR(figures["step_height"], 0.6, 0.01);
}

TEST_F(MinecraftCommands, FuzzAndConformFindNothing) {
  if (!VOXSTEP_HAS_FUZZER) {
    GTEST_SKIP() << "built without the fuzzer";
  }
  output("voxstep fuzz --set preset=minecraft --seed 1 --cases 300");
  EXPECT_TRUE(mentions(output("voxstep conform --set preset=minecraft"), "at 20 Hz: 27 passed"));
  EXPECT_TRUE(mentions(output("voxstep fuzz --set preset=minecraft --set tick_rate=20,60", 2),
                       "at no other rate"));
}

}  // namespace
}  // namespace voxstep::test
