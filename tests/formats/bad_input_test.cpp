#include <random>

#include "support/files.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

using namespace std::string_literals;
using Cases = std::vector<std::pair<std::string, std::string>>;

std::string error_in(const std::string& text, const Overrides& overrides = {}) {
  return error_from([&] { parse_scenario(text, overrides); });
}

void expect_refusals(const Cases& settings) {
  for (const auto& [setting, message] : settings) {
    EXPECT_TRUE(mentions(error_in(standing, {setting}), message)) << setting;
  }
}

TEST(BadInput, AColumnCountsCharactersFarAlongALine) {
  for (const int length : {1, 505, 506, 507, 3000}) {
    std::string text = "\n{\"name\": \"";
    for (int left = length; left > 0; --left) {
      text += "é";
    }
    EXPECT_TRUE(mentions(error_from([&] { parse_scenario(text + "\" x}"); }),
                         "scenario.json:2:" + std::to_string(length + 13) + ": error"));
  }
}

TEST(BadInput, ShowsThePlaceTheLineACaretAndAFix) {
  EXPECT_EQ(error_in("{\"world\": {}, \"inputs\": [], \"player\": {\"position\": [0, 0, 0]},\r\n"
                     "\t\"name\": \"é\", \"physics\": {\"gravty\": 1}}"),
            "scenario.json:2:27: error: physics: unknown key \"gravty\"\n"
            "  2 |  \"name\": \"é\", \"physics\": {\"gravty\": 1}}\n"
            "    |                           ^\n"
            "  help: did you mean \"gravity\"?\n");
}

TEST(BadInput, AllOfAFilesErrorsComeAtOnceInOrderWithNoEchoes) {
  const std::string error = error_in(R"({
    "inputs": [{"ticks": 1.5}],
    "world": {"block_types": {"x": {"kind": "gas"}}, "blocks": [{"at": [0, 0], "block": "x"}]},
    "player": {"position": [0, 0, 0], "mode": "swim"},
    "expect": [{"tick": 1, "y": 0}]})");
  std::vector<std::string> places;
  for (const std::string& line : split(error, '\n')) {
    if (line.starts_with("scenario.json")) {
      places.push_back(line.substr(0, line.find(": ")));
    }
  }
  EXPECT_EQ(places, (std::vector{"scenario.json:2:26"s, "scenario.json:3:45"s,
                                 "scenario.json:3:72"s, "scenario.json:4:47"s}));
}

TEST(BadInput, BrokenJson) {
  for (const auto& [text, message] : Cases{
           {"", "the file is empty"},
           {"[]", "expected an object"},
           {"{\"a\": 1\n \"b\": 2}", "scenario.json:2:2: error: not valid JSON"},
           {"{\"a\": [1,\n\n", "scenario.json:1:10: error"},
           {"{'a': 1}", "straight double quotes"},
           {"{\"a\": [,]}", "not valid JSON"},
           {"{\"a\": 1e999}", "scenario.json:1:7: error"},
           {"{\"a\": NaN}", "scenario.json:1:7: error"},
           {"{\"a\": -Infinity}", "numbers must be finite"},
           {"{} /* and", "never ends"},
           {standing + "\0junk"s, "NUL byte"},
           {standing + "}"s, "one value has already ended"},
           {std::string(100'000, '['), "nesting is over the limit"},
           {R"({"name": "a", "Name": "b"})", R"(duplicate key "Name")"},
           {R"({"world": {"block_types": {"a": {}, "a": {}}}})", R"(duplicate key "a")"},
           {"{}", R"("inputs" is missing)"},
           {R"({"version": 2, "anything": 1})", "for a newer voxstep"},
           {R"({"blocks": []})", "a world file, not a scenario"},
       }) {
    EXPECT_TRUE(mentions(error_in(text), message));
  }
}

TEST(BadInput, WrongValues) {
  expect_refusals({
      {"preset=walkr", R"(did you mean "walker"?)"},
      {"tick_rate=0", "tick_rate: 0 is out of range"},
      {"physics.gravity=fast", R"(physics.gravity: expected a number, found the text "fast")"},
      {"physics.gravity=\"20\"", "without quotes"},
      {"physics.collider=sphere", "use swept, axis, column or discrete"},
      {"physics.width=0", "the swept collider needs a width"},
      {"physics.auto_jump=2", "expected true or false"},
      {"physics.fov=70", R"(it belongs in "camera")"},
      {"gravity=20", R"(it belongs in "physics")"},
      {"camera.near=600", "must be less than far"},
      {"camera.fov=175", "fov plus sprint_fov_gain is 185"},
      {"camera.chunk_size=16,0,16", "camera.chunk_size.1: 0 is out of range"},
      {"inputs.0.ticks=-1", "inputs.0.ticks: -1 is out of range"},
      {"inputs.0.hold=foward", R"(did you mean "forward"?)"},
      {"inputs.0.select=stoen", R"(did you mean "stone"?)"},
      {R"(inputs.0={"hold": []})", R"(either "ticks" or "seconds")"},
      {R"(inputs.0={"ticks": 1, "seconds": 1})", R"(either "ticks" or "seconds")"},
      {R"(inputs.0={"ticks": 0, "damage": 1})", "would be lost"},
      {R"(world.blocks=[{"from": [0, 0, 0], "block": "air"}])", R"(both "from" and "to")"},
      {R"(world.blocks=[{"at": [0, 0.5, 0], "block": "air"}])", "expected a whole number"},
      {R"(world.blocks=[{"at": [0, 0, 0], "legend": {}, "layers": [["é"]]}])",
       R"("é" is not in the legend)"},
      {"world.block_types.air={}", "air cannot be changed"},
      {"world.block_types.x.boxes=[[0,0,0,1,2,1]]", "2 is out of range"},
      {"world.block_types.x.boxes=[[0,0,0,1,0,1]]", "no thickness"},
      {"world.block_types.x.hardness=-1", "unbreakable"},
      {"world.block_types.x.color=red", "a colour like"},
  });
}

TEST(BadInput, MalformedOverrides) {
  expect_refusals({
      {"tick_rate", "expected PATH=VALUE"},
      {"physics..gravity=1", "expected PATH=VALUE"},
      {"inputs.1.ticks=1", R"(--set inputs.1.ticks=1: error: there is no item "1" in a list of 1)"},
      {"world.floor_y.x=1", R"(there is no "x" in 0)"},
      {"player.position=[1,2", "not valid JSON"},
      {"player.velocity.1=5", R"(there is no list "velocity")"},
      {"tick_rate=inf", "expected a number"},
  });
}

TEST(BadInput, ASpawnInsideASolidNamesItAndAFreePlace) {
  const std::string error = error_in(
      standing, {R"(world.blocks=[{"from": [0, 1, 0], "to": [0, 6, 0], "block": "sand"}])"});
  EXPECT_TRUE(mentions(error, R"(overlaps "sand" in cell [0, 1, 0])"));
  EXPECT_TRUE(mentions(error, "there is room at [0.5, 7, 0.5]"));
  EXPECT_TRUE(mentions(error_in(standing, {"player.position.1=-3"}), "below floor_y"));
}

TEST(BadInput, PastALimit) {
  expect_refusals({
      {R"(world.blocks=[{"from": [-1e9, -1e9, -1e9], "to": [1e9, -1, 1e9], "block": "stone"}])",
       "over the limit"},
      {R"(world.blocks=[{"from": [0, -9, 0], "to": [9999, -1, 9999], "block": "stone", "terrain": {}}])",
       "rolling terrain"},
      {R"(world.blocks=[{"at": [3e9, 0, 0], "block": "stone"}])", "out of range"},
      {R"(inputs=[{"repeat": 1e9, "inputs": [{"repeat": 1e9, "inputs": [{"ticks": 1e9}]}]}])",
       "over the limit"},
      {R"(inputs=[{"seconds": 1e300}])", "out of range"},
      {"player.velocity=0,1e7,0", "out of range"},
      {"player.position=1e300,0,0", "out of range"},
  });
  const std::string edit =
      R"({"ticks": 1, "edit": [{"from": [0, -1, 0], "to": [31999, -1, 31999], "block": "sand"}]})";
  EXPECT_TRUE(mentions(error_in(standing, {"inputs=[" + edit + "," + edit + "]"}),
                       "inputs.1.edit.0: the blocks come to"));
  EXPECT_TRUE(mentions(error_in(standing, {"inputs.0.ticks=1e9", "tick_rate=1"}), "substeps"));
  EXPECT_TRUE(
      mentions(error_in(standing, {"world.cell_size=0.001", "physics.width=100"}), "cells across"));
}

TEST(BadInput, ControlCharactersNeverReachTheTerminal) {
  const std::string error = error_in("{\"a\\u001b[2J\\u009b\": 1, \"name\": 5 /* \x1b[31m */}");
  EXPECT_TRUE(mentions(error, R"(unknown key "a?[2J?")"));
  EXPECT_EQ(error.find('\x1b'), std::string::npos);
}

TEST(BadInput, AMangledFileIsReadOrRefusedAndNothingElse) {
  const std::string tour = read_file(project_path("scenarios/tour.json"));
  const std::string_view letters = "{}[]\",:-.019e \\/*n\xc3";
  std::mt19937 random(1);
  int refused = 0;
  for (int round = 0; round < 2000; ++round) {
    std::string text = tour;
    text.replace(random() % text.size(), random() % 4, 1, letters[random() % letters.size()]);
    refused += error_in(text) == "accepted" ? 0 : 1;
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace voxstep::test
