#include <string>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "visual/pictures.hpp"

namespace voxstep::test {
namespace {

/// The pages that drive_replay.js opens.
class ReplayPages : public Pictures {
 protected:
  void SetUp() override {
    Pictures::SetUp();
    if (!has("chromium") || !has("node")) {
      GTEST_SKIP() << "driving the replay page needs chromium and node";
    }
    write_page(
        "tour",
        fmt::format(
            R"("$PROJECT/scenarios/tour.json" --set 'name={0}' --set 'expect=[{{"name": "{0}", "tick": 300, "y": 99}}]')",
            hostile_name));
    write_page(
        "events",
        R"(turn.json --set 'inputs=[{"repeat": 3000, "inputs": [{"ticks": 1, "damage": 1, "heal": 1}]}]')");
    for (const std::string key : {"forward", "left", "jump"}) {
      write_page("tunnel-" + key, "tunnel.json --set inputs.0.hold=" + key);
    }
    // These end far out of sight of the block.
    for (const std::string key : {"back", "right", "sneak"}) {
      write_page("tunnel-" + key,
                 "tunnel.json --set physics.walk_speed=9000 --set placement.origin=-70000,-300,-5 "
                 "--set inputs.0.hold=" +
                     key);
    }
    write_page("lost", losing_the_player());
    write_page("turn", "turn.json");
    write_page("floor", "turn.json --set player.pitch=-40 --ticks 2:2");
    write_page("small", "small.json");
    write_page("tiny",
               R"(small.json --set world.cell_size=0.01 --set physics.reach=50 --set 'world.blocks=[
      {"from": [-300, -4, -300], "to": [300, -2, 300], "block": "grass"}, {"at": [0, 162, -4000], "block": "stone"}]')");
    write_page("large", "small.json --set world.cell_size=20 --set physics.reach=999");
  }

  void write_page(const std::string& name, const std::string& options) const {
    output(fmt::format("voxstep replay {} --out {}.html", options, name));
  }

  std::string drive(const std::string& screen) const {
    return output(R"(node "$PROJECT/tests/visual/drive_replay.js" )" + screen);
  }
};

TEST_F(ReplayPages, WorkOnADesktop) { EXPECT_EQ(drive("desktop"), "the pages work\n"); }

TEST_F(ReplayPages, WorkOnAPhone) { EXPECT_EQ(drive("phone"), "the pages work\n"); }

}  // namespace
}  // namespace voxstep::test
