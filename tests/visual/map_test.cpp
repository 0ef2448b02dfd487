#include <algorithm>
#include <cstddef>
#include <regex>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "visual/pictures.hpp"
#include "voxstep/plot/failure_scene.hpp"
#include "voxstep/plot/svg.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep::test {
namespace {

/// One map of a plot: its frame, and the elements in it.
struct DrawnMap {
  Frame frame;
  std::vector<std::string> elements;
};

double attribute_of(const std::string& element, const std::string& name) {
  return std::stod(element.substr(element.find(" " + name + "=\"") + name.size() + 3));
}

Frame frame_in(const std::string& element) {
  return {{attribute_of(element, "x"), attribute_of(element, "y")},
          {attribute_of(element, "width"), attribute_of(element, "height")}};
}

/// A close-up's come first: from the side, and from above.
std::vector<DrawnMap> maps_in(const std::string& svg) {
  std::vector<DrawnMap> maps;
  bool is_in_map = false;
  for (const std::string_view line : split(svg, '\n')) {
    is_in_map = line.starts_with("<svg x=") || (is_in_map && line != "</svg>");
    if (line.starts_with("<svg x=")) {
      maps.push_back({frame_in(std::string(line)), {}});
    } else if (is_in_map) {
      maps.back().elements.emplace_back(line);
    }
  }
  return maps;
}

std::vector<std::string> elements_with(const DrawnMap& map, const std::string& part) {
  std::vector<std::string> found = map.elements;
  std::erase_if(found, [&](const std::string& it) { return it.find(part) == std::string::npos; });
  return found;
}

/// In square pixels.
double area_of_grass(const DrawnMap& map) {
  double area = 0;
  for (const std::string& rect : elements_with(map, "<rect")) {
    const int rgb = std::stoi(rect.substr(rect.find("fill=\"#") + 7, 6), nullptr, 16);
    const Point size = frame_in(rect).size;
    area += rgb / 256 % 256 > rgb / 65536 + 10 ? size.x * size.y : 0;
  }
  return area;
}

/// What a reader sees, without the tooltips.
std::string words_in(const std::string& svg) {
  std::string words;
  for (const std::string_view line : split(svg, '\n')) {
    if (line.starts_with("<text")) {
      words += std::regex_replace(std::string(line), std::regex("<[^>]*>"), "") + "\n";
    }
  }
  return words;
}

TEST(Charts, WrappingLosesNothing) {
  const std::string text = "a few short words, ééé, and " + std::string(50, 'W') + " at the end";
  std::string joined;
  for (const std::string_view line : wrapped(text, 100)) {
    EXPECT_LE(text_width(line), 100);
    joined += line;
  }
  EXPECT_EQ(joined, text);
  EXPECT_EQ(wrapped(text, 100).front(), "a few short ");
}

TEST_F(Pictures, ACloseUpFramesTheBlockThatWasPassedThrough) {
  for (const std::string options :
       {"inputs.0.hold=forward", "inputs.0.hold=right --set physics.walk_speed=9000",
        "inputs.0.hold=jump", "inputs.0.hold=sneak --set physics.walk_speed=9000",
        "inputs.0.hold=back --set placement.origin=-30000000,-500,-7",
        "inputs.0.hold=left --set world.cell_size=0.7 --set player.position=0.35,0,0.35"}) {
    SCOPED_TRACE(options);
    const std::string svg = output("voxstep plot tunnel.json --out - --set " + options);
    const std::vector<DrawnMap> maps = maps_in(svg);
    ASSERT_EQ(maps.size(), 4);
    for (const DrawnMap& map : {maps[0], maps[1]}) {
      const std::vector<std::string> marks = elements_with(map, R"(class="box")");
      ASSERT_EQ(marks.size(), 1);
      const Frame mark = frame_in(marks.front());
      EXPECT_GT(std::min(mark.size.x, mark.size.y), 20);
      EXPECT_TRUE(glm::all(glm::greaterThan(mark.corner, map.frame.corner)));
      EXPECT_TRUE(
          glm::all(glm::lessThan(mark.corner + mark.size, map.frame.corner + map.frame.size)));
      EXPECT_EQ(elements_with(map, ">passed through<").size(), 1);
      EXPECT_EQ(elements_with(map, R"(class="move")").size(), 1);
    }
    const auto failure = report("voxstep run tunnel.json --set " + options, 1).at("failures").at(0);
    EXPECT_TRUE(mentions(words_in(svg), failure.at("expected")));
    EXPECT_TRUE(mentions(words_in(svg), failure.at("actual")));
  }
}

TEST_F(Pictures, ASceneMarksTheSolidThatTheMessageNames) {
  const auto scene_for = [&](const Overrides& overrides) {
    const Scenario scenario =
        load_scenario((folder.path() / "tunnel.json").generic_string(), overrides);
    return failure_scenes(scenario, built_in_engine(), run_scenario(scenario).failures, all_ticks)
        .at(0)
        .value();
  };
  const FailureScene down = scene_for({"inputs.0.hold=sneak", "placement.origin=-9,0,5"});
  EXPECT_EQ(down.marks.at(0).from, Vec3(-9, -4, 5));
  EXPECT_EQ(down.marks.at(0).to, Vec3(-8, -3, 6));
  EXPECT_EQ(scene_for({"inputs.0.hold=left"}).across_axis, axis_x);
  EXPECT_EQ(scene_for({"inputs.0.hold=back"}).across_axis, axis_z);

  const FailureScene out = scene_for(
      {"physics.walk_speed=9000",
       R"(expect=[{"invariants": ["in_bounds"], "bounds": [-99, -9, -99, 99, 50, 99]}])"});
  EXPECT_EQ(out.marks.at(0).label, "bounds");
  EXPECT_EQ(out.focus, Vec3(0.5, 50, 0.5));
}

TEST_F(Pictures, ACloseUpPointsOutWhatOtherInvariantsName) {
  if (!has("python3")) {
    GTEST_SKIP() << "python3 is not installed";
  }
  folder.write("corner.json", R"({"world": {"blocks": [
    {"from": [0, 0, -1], "to": [0, 2, -1], "block": "stone"}, {"from": [-1, 0, 0], "to": [-1, 2, 0], "block": "stone"},
    {"at": [-1, 1, -1], "block": "ladder"}]}, "player": {"position": [0.5, 1, 0.5]}, "inputs": [{"ticks": 2}]})");
  struct Case {
    std::string_view fault;
    std::string_view supports;
    std::string_view invariant;
    std::string_view labels;
  };
  for (const auto& [fault, supports, invariant, labels] :
       {Case{R"(s/-step \*/step */)", ",rays", "ray_agrees",
             "reported hit\ntick 0\nthe true ray\n"},
        Case{"s/>= offset/< offset/", ",culling", "frustum_keeps_visible",
             "dropped\ntick 0\non the screen\n"},
        Case{"s/1.62/2.5/", ",eyes", "eye_in_body", "\neye\n"},
        Case{"s/overlaps(box, body) for/True for/", "", "no_climb_through_wall",
             "\nwalled-off ladder\n"}}) {
    const std::string svg = output(fmt::format(
        R"(sed '{}' "$PROJECT/tools/controllers/survivor.py" >game.py && voxstep plot corner.json --out - )"
        R"(--controller 'python3 game.py' --supports climbables{} --set 'expect=[{{"invariants": ["{}"]}}]')",
        fault, supports, invariant));
    EXPECT_TRUE(mentions(words_in(svg), std::string(labels)));
  }
}

TEST_F(Pictures, APlotSaysAllOfItsFirstFailuresAndCountsTheRest) {
  const std::string name = std::string(200, 'n') + " & more";
  const std::string words = words_in(output(fmt::format(
      R"(voxstep plot turn.json --out - --set 'expect=[{{"y": 1}}, {{"y": 2}}, {{"y": 3}}, {{"name": "{}", "tick": 7, "y": 4}}]')",
      name)));
  EXPECT_TRUE(mentions(words, std::string(200, 'n') + " &amp; more: expected"));
  EXPECT_TRUE(mentions(words, "Tick 7: on the ground"));
  EXPECT_TRUE(mentions(words, "holding break."));
  EXPECT_TRUE(mentions(words, "And 1 more failure."));
  EXPECT_TRUE(mentions(words_in(output("voxstep plot turn.json --ticks 5:5 --out -")),
                       "\ntick 5 at 60 Hz"));
}

TEST_F(Pictures, HealthIsPlottedIfItChangesInARunThatFails) {
  const auto has_health = [&](const std::string& options) {
    return mentions(words_in(output("voxstep plot turn.json --out - " + options)), "\nhealth\n");
  };
  const std::string fails = R"( --set 'expect=[{"y": 1}]')";
  EXPECT_TRUE(has_health("--set inputs.1.damage=2" + fails));
  EXPECT_FALSE(has_health("--set inputs.1.damage=2"));
  EXPECT_FALSE(has_health(fails));
}

TEST_F(Pictures, APlatformAtAnotherHeightShowsFromAbove) {
  for (
      const std::string options :
      {"", "--set placement.turns=1 --set placement.origin=-40,-90,7",
       "--set world.blocks.1.from.1=4 --set world.blocks.1.to.1=4",
       "--set world.blocks.1.from.1=-90 --set world.blocks.1.to.1=-90",
       R"(--set world.cell_size=0.1 --set 'world.blocks=[{"from": [-10, -1, -10], "to": [19, -1, 19], "block": "stone"},
           {"from": [-10, 12, -90], "to": [19, 12, -51], "block": "grass"}]')"}) {
    SCOPED_TRACE(options);
    const DrawnMap above = maps_in(output("voxstep plot platform.json --out - " + options)).at(0);
    // The body's outline, at the end of the run, is 0.6 wide. The platform is 3 by 4.
    const double pixels =
        frame_in(elements_with(above, R"(fill-opacity=".15")").at(0)).size.x / 0.6;
    EXPECT_NEAR(area_of_grass(above) / pixels / pixels, 12, 1.5);
  }
}

TEST_F(Pictures, AnEdgeTellsAPlatformFromGroundOfItsColour) {
  const auto edges = [&](const std::string& top) {
    const std::string svg = output(
        "voxstep plot platform.json --out - --set world.blocks.0.from.2=-30 --set "
        "world.blocks.1.block=stone "
        "--set world.blocks.1.from.1=-1 --set world.blocks.1.to.1=" +
        top);
    return elements_with(maps_in(svg).at(0), R"(stroke-opacity=".3")").size();
  };
  EXPECT_EQ(edges("0"), 1);
  EXPECT_EQ(edges("-1"), 0);
}

TEST_F(Pictures, TheSideViewHasTheBlockUnderTheHeels) {
  const std::string svg = output(
      R"(voxstep plot platform.json --out - --set player.position=2.2,1,-5.5 --set 'inputs=[{"ticks": 40, "hold": "forward"}]')");
  EXPECT_GT(area_of_grass(maps_in(svg).at(1)), 0);
}

TEST_F(Pictures, APositionThatCannotBeDrawnIsNamedAndLeavesAGap) {
  for (const auto& [value, why] :
       {std::pair("nan", "not a number"), {"-inf", "infinite"}, {"1e300", "too far out to draw"}}) {
    folder.write("gap.csv", fmt::format("x,y,z\n5,0,0\n6,0,0\n7,0,{}\n8,0,0\n9,0,0\n", value));
    const DrawnMap above = maps_in(output("voxstep plot gap.csv --out -")).at(0);
    EXPECT_EQ(elements_with(above, fmt::format(">{}<", why)).size(), 1);
    EXPECT_EQ(
        std::ranges::count(elements_with(above, R"(stroke="#0072b2" stroke-width="2")").at(0), 'M'),
        2);
  }
  const std::string svg = output("voxstep plot --out -" + losing_the_player());
  EXPECT_EQ(elements_with(maps_in(svg).at(0), ">tick 2: not a number<").size(), 1);
  EXPECT_FALSE(mentions(svg, "\"nan"));
}

}  // namespace
}  // namespace voxstep::test
