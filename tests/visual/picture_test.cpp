#include <algorithm>
#include <cstddef>
#include <regex>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "visual/pictures.hpp"
#include "voxstep/plot/chart.hpp"
#include "voxstep/plot/thinning.hpp"

namespace voxstep::test {
namespace {

TEST(Charts, MarksAreRound) {
  const auto labels = [](double first, double last, double most) {
    std::string text;
    for (const auto& [value, label] : round_marks({first, last}, most)) {
      text += label + " ";
    }
    return text;
  };
  EXPECT_EQ(labels(-0.13, 0.35, 5), "-0.1 0.0 0.1 0.2 0.3 ");
  EXPECT_EQ(labels(95, -3, 6), "0 20 40 60 80 ");
  EXPECT_EQ(labels(0, 4, 5), "0 1 2 3 4 ");
  EXPECT_EQ(labels(3e7, 3e7 + 1.2, 3), "30000000.0 30000000.5 30000001.0 ");
}

TEST(Charts, ThinningKeepsEveryPeak) {
  ThinnedSeries series(1'000'000);
  for (Ticks tick = 0; tick <= 1'000'000; ++tick) {
    series.add({tick, static_cast<double>(static_cast<int>(tick == 123'457) -
                                          static_cast<int>(tick == 123'459))});
  }
  const std::vector<Sample> kept = series.finish();
  EXPECT_LT(kept.size(), 8000);
  EXPECT_EQ(std::ranges::max(kept, {}, &Sample::value).tick, 123'457);
  EXPECT_EQ(std::ranges::min(kept, {}, &Sample::value).tick, 123'459);
  EXPECT_EQ(kept.back().tick, 1'000'000);
}

TEST(Charts, AThinnedPathKeepsItsGaps) {
  ThinnedPath path({Point(0), Point(100)});
  path.add({10, 10});
  path.add({20, 10});
  path.leave_gap();
  path.add({80, 10});
  EXPECT_EQ(path.data(), "M10 10h0L10 10L20 10M80 10h0L80 10");
}

TEST_F(Pictures, MapsAreAtEqualScale) {
  // A run of 12 by 6, and 6 down, from an arrival at its end in one tick.
  folder.write("line.csv", "x,y,z\n0,6,0\n12,0,6\n");
  const std::string svg = output("voxstep plot line.csv --out -");
  const std::regex stroke(
      R"re(M([\d.]+) ([\d.]+)h0L([\d.]+) ([\d.]+)" fill="none" stroke="#0072b2" stroke-width="2")re");
  int views = 0;
  for (std::sregex_iterator match(svg.begin(), svg.end(), stroke); match != std::sregex_iterator();
       ++match, ++views) {
    const auto number = [&](std::size_t group) { return std::stod(match->str(group)); };
    EXPECT_NEAR(number(3) - number(1), 2 * (number(4) - number(2)), 0.3);
  }
  EXPECT_EQ(views, 2);
}

TEST_F(Pictures, OverlaysMarkTheFirstDivergence) {
  shell(
      "voxstep run a.json --set physics.gravity=21 --out other; cut -d, -f1-5 other/trajectory.csv "
      ">game.csv");
  const std::string svg =
      output("voxstep plot a.json other game.csv --versus physics.reach=2 --out -");
  EXPECT_TRUE(mentions(svg, "other first differs at tick 31: y"));
  EXPECT_TRUE(mentions(svg, "game.csv first differs at tick 31"));
  EXPECT_TRUE(mentions(svg, "physics.reach=2 agrees"));
  EXPECT_TRUE(mentions(output("voxstep plot other --out -"), "<title>jump at tick 31"));
  EXPECT_TRUE(mentions(output("voxstep plot game.csv --columns fov --out -", 2),
                       "no run has the column fov"));
}

TEST_F(Pictures, TracesKeepTheirOwnClocksAndShowWhatIsMissing) {
  folder.write("clock.csv", "tick,time,x,y,z\n0,100,0,0,0\n1,100.05,1,0,0\n2,100.1,nan,0,0\n");
  const std::string svg = output("voxstep plot clock.csv --out -");
  EXPECT_TRUE(mentions(svg, "at 20 Hz"));
  EXPECT_TRUE(mentions(svg, "not finite, first at tick 2"));
  folder.write("times.csv", "time,x,y,z\n0,0,0,0\n0.1,1,0,0\n5,2,0,0\n");
  EXPECT_TRUE(mentions(output("voxstep plot times.csv --columns speed --out -"), "time (s)"));
}

TEST_F(Pictures, ALongRunStaysSmall) {
  output(
      R"(voxstep plot "$PROJECT/tools/bench/hills.json" --set inputs.0.repeat=400 --out long.svg)");
  EXPECT_TRUE(mentions(file("long.svg"), "thinned"));
  EXPECT_LT(file("long.svg").size(), 1'500'000);
}

TEST_F(Pictures, ANameStaysTextInAPlot) {
  output(
      fmt::format("voxstep plot a.json --set 'name={0}' --out a.svg && voxstep sweep a.json --set "
                  "'name={0}' --vary 'description=<b>,&' --plot b.svg",
                  hostile_name));
  for (const std::string name : {"a.svg", "b.svg"}) {
    EXPECT_FALSE(mentions(file(name), "<img"));
    if (has("xmllint")) {
      EXPECT_TRUE(output("xmllint --xpath 'string(/*/*[1])' " + name).starts_with(hostile_name));
    }
  }
}

TEST_F(Pictures, FailuresLeaveArtefacts) {
  output(
      "mkdir -p a/b; cp a.json a/b/c.json; voxstep test a --update && voxstep test a --artefacts "
      "none");
  EXPECT_FALSE(fs::exists(folder.path() / "none"));
  output("cd a/b; voxstep test ../b --set physics.gravity=21 --artefacts ../../kept", 1);
  EXPECT_TRUE(mentions(file("kept/_/b/c.html"), R"("opensOn":31)"));
  EXPECT_TRUE(mentions(file("kept/_/b/c.svg"), "Failed: "));
}

}  // namespace
}  // namespace voxstep::test
