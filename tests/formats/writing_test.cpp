#include <string>

#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep::test {
namespace {

/// A value other than the usual for every key that can be written.
constexpr const char* unusual = R"({
  "version": 1,
  "name": "a \"name\"",
  "description": "é",
  "preset": "inertial",
  "tick_rate": 30.5,
  "physics": { "collider": "discrete", "width": 0.5, "sneak_guard": true },
  "camera": { "viewport": [640, 480], "chunk_size": [8, 8, 8] },
  "world": {
    "cell_size": 0.5,
    "floor_y": -3,
    "block_types": {
      "stone": { "hardness": "unbreakable" },
      "vine": { "kind": "prop", "color": "#00a0ff", "climbable": true, "friction": 2, "opacity": 0.5, "boxes": [] }
    },
    "protected": [{ "at": [0, 0, 0] }, { "from": [1, 1, 1], "to": [2, 2, 2] }],
    "blocks": [{ "at": [0, 0, 0], "block": "stone" }, { "from": [5, 0, 0], "to": [5, 3, 0], "block": "vine" }]
  },
  "player": { "position": [0, 9, 0], "velocity": [1, 2, 3], "yaw": 4, "pitch": 5, "mode": "fly", "health": 0, "selected": "sand" },
  "inputs": [
    { "ticks": 2, "hold": ["forward", "jump"], "move": { "strafe": -1 }, "look": { "yaw": 0 }, "turn": { "pitch": 0.1 } },
    { "ticks": 1, "select": "air", "edit": [{ "at": [0, 0, 0], "block": "air" }], "damage": 1, "heal": 2 }
  ],
  "expect": [{ "invariants": ["finite", "in_bounds"], "depth": 0, "bounds": [0, 0, 0, 1, 2, 3] }]
})";

std::string written_again(const std::string& text) {
  Scenario scenario = parse_scenario(text);
  Draft draft = draft_like(scenario);
  draft.blocks = fills_of(scenario.world);
  scenario.script.change_each([&](const Segment& input) { draft.inputs.push_back(input); });
  return scenario_text(draft, {scenario.name, scenario.description},
                       std::get<InvariantExpectation>(scenario.expectations.front().rule).settings);
}

TEST(Writing, GivesBackEveryKeyThatWasReadAndNoOther) {
  EXPECT_EQ(nlohmann::json::parse(written_again(unusual)), nlohmann::json::parse(unusual));
}

TEST(Writing, KeepsRequiredKeysThatHaveTheirUsualValues) {
  const std::string plain = R"({
  "version": 1,
  "name": "plain",
  "description": "",
  "preset": "standard",
  "tick_rate": 60,
  "world": {},
  "player": { "position": [0, 0, 0] },
  "inputs": [],
  "expect": [{ "invariants": ["finite"] }]
}
)";
  EXPECT_EQ(written_again(plain), plain);
}

TEST(Writing, SaysSoWhenAPresetsFloorIsTakenAway) {
  Draft draft = draft_like(parse_scenario(standing, {"preset=jetpack"}));
  const auto floor_read_back = [&] {
    return parse_scenario(scenario_text(draft, {}, {{Invariant::finite}})).world.floor_y();
  };
  EXPECT_EQ(floor_read_back(), 0);
  draft.world.set_floor_y(std::nullopt);
  EXPECT_EQ(floor_read_back(), std::nullopt);
}

// Goldens name a variant by this text, so it may never change.
TEST(Writing, AVariantsLabelIsAsGoldensHoldIt) {
  const Scenario scenario = parse_scenario(standing, {R"(matrix={
      "physics": [{"gravity": 20.0, "width": 1e-5, "collider": "column", "reach": 0.1}],
      "inputs": [[{"ticks": 1, "hold": [], "move": {}}]], "name": ["two \"words\""],
      "origin": [[1, -0, 1e6]], "world.floor_y": [null], "tick_rate": [1e23]})"});
  EXPECT_EQ(scenario.matrix.variant(0).label,
            R"(physics={ "gravity": 20, "width": 1e-05, "collider": "column", "reach": 0.1 } )"
            R"(inputs=[{ "ticks": 1, "hold": [], "move": {} }] name="two \"words\"" )"
            R"(origin=1,0,1000000 world.floor_y=null tick_rate=1e+23)");
}

}  // namespace

}  // namespace voxstep::test
