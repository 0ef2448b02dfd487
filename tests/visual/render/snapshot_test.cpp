#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/render/snapshot_renderer.hpp"

namespace voxstep::test {
namespace {

/// A red block in empty space, before a player who does not fall.
Scenario lone_block(Overrides overrides = {}) {
  overrides.insert(overrides.begin(), "camera.viewport=320,200");
  return parse_scenario(
      R"({"world": {"block_types": {"red": {"color": "#f00"}}, "blocks": [{"at": [2, 3, -7], "block": "red"}]},
      "player": {"position": [0.3, 0, 0.2], "mode": "hover", "yaw": 10, "pitch": 5}, "inputs": [{"ticks": 20, "hold": ["W", "sprint"]}]})",
      overrides);
}

/// The box round the pixels that are mostly red.
std::pair<glm::dvec2, glm::dvec2> red_extent(const Image& image) {
  std::pair extent{glm::dvec2(1e9), glm::dvec2(-1e9)};
  for (int index = 0; index < std::ssize(image.pixels); ++index) {
    if (const std::uint32_t pixel = image.pixels[static_cast<std::size_t>(index)];
        (pixel & 255U) > (pixel >> 16U & 255U) + 30) {
      const glm::dvec2 at(index % image.size.x, index / image.size.x);
      extent = {glm::min(extent.first, at), glm::max(extent.second, at + 1.0)};
    }
  }
  return extent;
}

TEST(Snapshots, ABlockLandsOnThePixelsThatItsMatricesPredict) {
  for (const Overrides& overrides :
       {Overrides{},
        {"placement.origin=30000000,-5000,-30000000", "placement.turns=1"},
        {"world.cell_size=0.7", "camera.fov=70", "camera.chunk_size=5,128,3"}}) {
    const Scenario scenario = lone_block(overrides);
    SnapshotRenderer renderer(scenario);
    for (const auto& [tick, alpha] : {std::pair(0, 1.0), {9, 0.25}}) {
      renderer.skip_to(tick);
      const Box box =
          scenario.world.place_box(scenario.placement.placed_cell({2, 3, -7}), whole_cell);
      std::pair predicted{glm::dvec2(1e9), glm::dvec2(-1e9)};
      const glm::dmat4 to_clip = view_projection_matrix(renderer.camera({.alpha = alpha}));
      for_each_cell({Cell(0), Cell(1)}, [&](const Cell& side) {
        const glm::dvec4 clip = to_clip * glm::dvec4(glm::mix(box.min, box.max, Vec3(side)), 1);
        const glm::dvec2 pixel =
            (glm::dvec2(clip.x, -clip.y) / clip.w + 1.0) * glm::dvec2(160, 100);
        predicted = {glm::min(predicted.first, pixel), glm::max(predicted.second, pixel)};
      });
      const auto drawn = red_extent(renderer.picture({.alpha = alpha}));
      EXPECT_LT(glm::distance(drawn.first, predicted.first), 2) << tick;
      EXPECT_LT(glm::distance(drawn.second, predicted.second), 2) << tick;
    }
  }
}

TEST(Snapshots, AMapHasItsOwnColoursFromOutsideAndCanBeCut) {
  const Scenario scenario = lone_block(
      {R"(world={"block_types": {"map:red": {"color": "#f00"}, "map:lid": {"color": "#00f"}},
      "blocks": [{"from": [-9, -2, -9], "to": [9, -2, 9], "block": "map:red"}, {"from": [-9, 5, -9], "to": [9, 5, 9], "block": "map:lid"}]})"});
  SnapshotRenderer renderer(scenario);
  const auto is_mostly_red = [&](const Shot& shot) {
    const Image image = renderer.picture(shot);
    return std::ranges::count_if(image.pixels, [](std::uint32_t pixel) {
             return (pixel & 255U) > 200 && (pixel >> 8U & 255U) < 40 && (pixel >> 16U & 255U) < 40;
           }) > 10'000;
  };
  EXPECT_FALSE(is_mostly_red({.view = View::overhead}));
  EXPECT_TRUE(is_mostly_red({.view = View::overhead, .cut_above = 5}));
  EXPECT_FALSE(is_mostly_red({.view = View::overhead, .cut_above = 5.5}));
  EXPECT_FALSE(is_mostly_red({.view = View::overhead, .colors = Colors::culling, .cut_above = 5}));
}

TEST(Snapshots, AnEditShowsAndRemeshesOnlyItsChunk) {
  const Scenario scenario = lone_block(
      {R"(world.blocks=[{"from": [-30, -9, -30], "to": [30, -9, 30], "block": "glass"}])",
       R"(inputs=[{"ticks": 1}, {"ticks": 1, "edit": [{"at": [2, -2, -7], "block": "red"}]}])"});
  SnapshotRenderer renderer(scenario);
  const Image first = renderer.picture({});
  const std::size_t meshed = renderer.meshes_made();
  renderer.skip_to(1);
  EXPECT_EQ(renderer.picture({}).pixels, first.pixels);
  EXPECT_EQ(renderer.meshes_made(), meshed);
  renderer.skip_to(2);
  EXPECT_LT(red_extent(first).second.x, 0);
  EXPECT_GT(red_extent(renderer.picture({})).second.x, 0);
  EXPECT_EQ(renderer.meshes_made(), meshed + 1);
}

TEST(Snapshots, HiddenFacesAreNotMeshed) {
  const auto faces = [](const std::string& block, const Cell& far) {
    World world;
    world.fill({{Cell(-1, 0, 0), far}, *world.types().find(block)});
    const Mesh mesh = mesh_of(world, {Cell(-16), Cell(15)});
    return (mesh.opaque.size() + mesh.translucent.size()) / 6;
  };
  EXPECT_EQ(faces("stone", {1, 2, 2}), 54);
  EXPECT_EQ(faces("water", {1, 2, 2}), 54);
  EXPECT_EQ(faces("slab", {0, 0, 0}), 10);
  EXPECT_EQ(faces("fence", {0, 0, 0}), 12);
}

/// Level ground with a step in it, seen from above its middle.
Scenario wide_ground(const std::string& camera) {
  return parse_scenario(
      R"({"world": {"blocks": [{"from": [-40, -3, -40], "to": [40, -1, 40], "block": "stone"}, {"from": [3, 0, -20], "to": [21, 1, -9], "block": "sand"}]},
      "player": {"position": [0.5, 6, 0.5], "mode": "hover", "pitch": -30}, "inputs": []})",
      {"camera=" + camera, "camera.viewport=96,64"});
}

TEST(Snapshots, TheSizeOfChunksChangesNeitherThePictureNorTheWork) {
  const Scenario usual = wide_ground("{}");
  Image expected;
  std::size_t meshed = 0;
  {
    SnapshotRenderer renderer(usual);
    expected = renderer.picture({});
    meshed = renderer.meshes_made();
  }
  for (const char* size : {"1, 1, 1", "65536, 65536, 65536", "1, 65536, 1", "5, 3, 24"}) {
    const Scenario scenario =
        wide_ground(fmt::format(R"({{"chunk_size": [{}], "render_distance": 1000}})", size));
    SnapshotRenderer renderer(scenario);
    const Image image = renderer.picture({});
    int unlike = 0;
    for (std::size_t index = 0; index < image.pixels.size(); ++index) {
      const auto blue = [&](const Image& of) {
        return static_cast<int>(of.pixels[index] >> 16U & 255U);
      };
      unlike += std::abs(blue(image) - blue(expected)) > 20 ? 1 : 0;
    }
    EXPECT_EQ(unlike, 0) << size;
    EXPECT_LE(renderer.meshes_made(), meshed) << size;
    EXPECT_TRUE(renderer.verify({}).wrongly_dropped.empty()) << size;
  }
}

TEST(Snapshots, OnlyTheKeptChunksOfASectionAreDrawn) {
  for (const auto& [distance, is_drawn] : {std::pair("7", false), {"8", true}}) {
    const Scenario scenario = lone_block(
        {"camera.chunk_size=1,1,1", std::string("camera.render_distance=") + distance,
         "player.position=0.3,0,0.9",
         R"(world.blocks=[{"at": [2, 3, -7], "block": "red"}, {"at": [0, 0, -3], "block": "stone"}, {"at": [3, 0, -3], "block": "stone"}])"});
    SnapshotRenderer renderer(scenario);
    EXPECT_EQ(red_extent(renderer.picture({})).second.x > 0, is_drawn);
    const Verification result = renderer.verify({});
    EXPECT_EQ(result.kept, is_drawn ? 3 : 2);
    ASSERT_EQ(result.lost_to_distance.size(), is_drawn ? 0 : 1);
    EXPECT_TRUE(is_drawn || result.lost_to_distance[0].chunk == Cell(2, 3, -7));
  }
}

TEST(Snapshots, AChunkIsCountedOnceHoweverManySectionsItIsIn) {
  for (const char* size : {"1, 1, 1", "24, 7, 40", "3, 65536, 5"}) {
    const Scenario scenario =
        wide_ground(fmt::format(R"({{"chunk_size": [{}], "render_distance": 9}})", size));
    const Camera camera = Playback(scenario).now().camera(1);
    const Culler culler(scenario.world, camera);
    std::array<std::int64_t, 4> expected{};
    for_each_cell(
        chunks_with(scenario.world.bounds(), scenario.camera.chunk_size),
        [&](const Cell& chunk) { ++expected[static_cast<std::size_t>(culler.judge(chunk))]; });
    const Camera above{.settings = {}, .eye = {0, 300, 0}, .axes = orientation(0, -90)};
    const JudgedSections judged =
        judge_sections(scenario.world, camera, sections_in_view(scenario.world, above));
    EXPECT_EQ(judged.chunk_counts, (std::array{expected[0], expected[1], expected[2]})) << size;
  }
}

TEST(Snapshots, FlatGroundTakesFewTrianglesAndKeepsItsArea) {
  World world;
  world.fill({{Cell(-16, 0, -16), Cell(31, 0, 31)}, stone_block});
  const Mesh mesh = mesh_of(world, cells_of_section(Cell(0)));
  ASSERT_EQ(mesh.opaque.size(), 2 * 64 * 3);
  std::array<double, 2> upward_area{};
  for (std::size_t index = 0; index < mesh.opaque.size(); index += 3) {
    const auto corner = [&](std::size_t which) { return Vec3(mesh.opaque[index + which].place); };
    upward_area.at(static_cast<std::size_t>(corner(0).y)) +=
        glm::cross(corner(1) - corner(0), corner(2) - corner(0)).y / 2;
  }
  EXPECT_EQ(upward_area, (std::array{-256.0, 256.0}));
}

TEST(Verify, PassesOnTheRecordedViews) {
  const std::vector<std::string> views = scenarios_in("tests/reference/culling");
  EXPECT_EQ(views.size(), 4);
  for (const std::string& path : views) {
    const Scenario scenario = load_scenario(project_path(path));
    SnapshotRenderer renderer(scenario);
    renderer.skip_to(scenario.script.ticks());
    const Verification result = renderer.verify({});
    EXPECT_TRUE(result.wrongly_dropped.empty()) << path;
    EXPECT_GT(result.kept, 0) << path;
  }
}

TEST(Verify, PassesOnRandomViewsAndFailsOnNarrowedOnes) {
  Rng rng(5);
  int caught = 0;
  constexpr int worlds = 8;
  for (int world = 0; world < worlds; ++world) {
    const Cell chunk = rng.cell_in({Cell(2), Cell(20)});
    const Scenario scenario = parse_scenario(
        R"({"world": {"blocks": [{"from": [-40, 0, -40], "to": [40, 5, 40], "block": "water"},
        {"from": [-40, 0, -40], "to": [40, 12, 40], "block": "stone", "terrain": {"relief": 12, "wavelength": 9, "surface": "fence"}}]},
        "player": {"position": [0, 16, 0], "mode": "fly"}, "inputs": [{"repeat": 6, "inputs": [{"ticks": 10, "hold": ["W", "sprint"], "look": {"pitch": -90}, "turn": {"yaw": 77, "pitch": 130}}]}]})",
        {fmt::format("camera={{\"viewport\": [160, {}], \"fov\": {}, \"far\": {}, \"near\": {}, "
                     "\"render_distance\": 99, \"chunk_size\": [{}, {}, {}]}}",
                     60 + 20 * world, 40 + 12 * world, rng.pick({16, 30, 500}),
                     rng.pick({0.1, 4.0}), chunk.x, chunk.y, chunk.z),
         fmt::format("placement.origin={},0,0", world % 2 * 30'000'000)});
    SnapshotRenderer renderer(scenario);
    bool fails_narrowed = false;
    for (Ticks tick = 1; tick <= 60; tick += 3) {
      renderer.skip_to(tick);
      EXPECT_TRUE(renderer.verify({.alpha = rng.number(0, 1)}).wrongly_dropped.empty())
          << "world " << world << ", tick " << tick;
      fails_narrowed = fails_narrowed ||
                       !renderer.verify({}, renderer.camera({}).fov / 2).wrongly_dropped.empty();
    }
    caught += fails_narrowed ? 1 : 0;
  }
  EXPECT_EQ(caught, worlds);
}

class SnapshotCommand : public Shell {
 protected:
  const std::string hills =
      R"(voxstep snapshot "$PROJECT/scenarios/worlds/terrain.json" --size 160x90 )";
};

TEST_F(SnapshotCommand, NamesAWronglyDroppedChunkAndReportsDistanceApart) {
  EXPECT_TRUE(mentions(output(hills + "--tick 0 --verify --cull-fov 30", 1),
                       "at tick 0, the frustum dropped chunk ["));
  EXPECT_EQ(
      report("voxstep snapshot a.json --verify --size 32x32 --set 'world={}'", 1).at("status"),
      "undecided");
  const auto near = report(hills + "--ticks 0:3 --verify --set camera.render_distance=1");
  EXPECT_EQ(near["verified_ticks"], 4);
  EXPECT_FALSE(near["lost_to_distance"].empty());
  EXPECT_TRUE(near["wrongly_dropped"].empty());
}

TEST_F(SnapshotCommand, WritesSeriesAndAScenariosOwn) {
  output(hills + "--ticks 10:30 --every 10 --view orbit --out f/a.png");
  output(
      hills +
      R"(--set 'snapshots=[{"tick": 5, "view": "overhead"}, {"name": "first", "tick": 0, "verify": true}]' --out f)");
  EXPECT_EQ(output("LC_ALL=C ls f | xargs"),
            "a-000010.png a-000020.png a-000030.png first.png overhead-5.png\n");
  EXPECT_EQ(file("f/first.png").substr(12, 12), std::string("IHDR\0\0\0\xa0\0\0\0\x5a", 12));
  EXPECT_TRUE(mentions(output(hills + R"(--set 'snapshots=[{"name": "../up"}]' --out f)", 2),
                       "with no folder"));
}

TEST_F(SnapshotCommand, ASeriesIsNotMixedWithAnotherUnawares) {
  const std::string series = "voxstep snapshot a.json --size 8x8 --out f/a.png --ticks ";
  {
    const OutputFile other(folder.path() / "f/a-000000.png.series");
    EXPECT_TRUE(mentions(output(series + "0:2", 2), "being written already"));
  }
  EXPECT_TRUE(report(series + "0:2").at("other_frames").empty());
  EXPECT_EQ(report(series + "0:1").at("other_frames"), nlohmann::json::array({"f/a-000002.png"}));
  EXPECT_EQ(output("LC_ALL=C ls -A f | xargs"), "a-000000.png a-000001.png a-000002.png\n");
}

TEST_F(SnapshotCommand, DrawsOnADriverThatCannotSmooth) {
  const auto drawn = report(
      "GALLIUM_DRIVER=softpipe voxstep snapshot a.json --size 32x32 --tick 0 --verify --out a.png");
  if (drawn.at("driver") != "softpipe") {
    GTEST_SKIP() << "Mesa's softpipe is not the driver here";
  }
  EXPECT_EQ(drawn.at("status"), "passed");
  EXPECT_TRUE(file("a.png").starts_with("\x89PNG"));
}

TEST_F(SnapshotCommand, RefusesAHugeSizeAndSaysWhatToInstall) {
  EXPECT_TRUE(
      mentions(output("voxstep snapshot a.json --size 999999x9 --out a.png", 2), "driver's limit"));
  EXPECT_TRUE(mentions(
      output("__EGL_VENDOR_LIBRARY_FILENAMES=none.json voxstep snapshot a.json --out a.png", 3),
      "libegl-mesa0"));
  EXPECT_FALSE(fs::exists(folder.path() / "a.png"));
}

}  // namespace
}  // namespace voxstep::test
