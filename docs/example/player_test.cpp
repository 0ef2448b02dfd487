#include "player.hpp"

#include <gtest/gtest.h>
#include <voxstep/harness.hpp>

namespace example {

TEST(Player, Conforms) {
  const harness::Report card = harness::conform(harness::make<Player>);
  EXPECT_TRUE(card.passed) << card;
}

TEST(Player, SurvivesFuzzing) {
  const harness::Report report =
      harness::fuzz(harness::make<Player>, {.set = {"tick_rate=30,60"}, .cases = 500});
  EXPECT_TRUE(report.passed) << report;
}

TEST(Player, JumpsOntoALedge) {
  const harness::Report report = harness::run(harness::make<Player>, "ledge.json");
  EXPECT_TRUE(report.passed) << report;
}

}  // namespace example
