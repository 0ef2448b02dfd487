#include <optional>
#include <span>
#include <string>
#include <type_traits>
#include <vector>

#include <gtest/gtest.h>

#include "support/engines.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep::test {
namespace {

/// Jumps, and ends the run as it lands.
class OneJump final : public InputSource {
 public:
  void on_event(const Event& event) override { has_landed_ |= event.type == EventType::land; }
  std::span<const Input> next(const Simulation& now, Ticks /*most*/) override {
    input_.held = now.player().tick == 0 ? Actions{Action::jump} : Actions();
    return {&input_, has_landed_ ? 0U : 1U};
  }

 private:
  Input input_;
  bool has_landed_ = false;
};

RunSummary one_jump(const std::string& expect) {
  OneJump inputs;
  return run_scenario(parse_scenario(standing, {"inputs.0.ticks=500", "expect=" + expect}), inputs,
                      nullptr, built_in_engine());
}

TEST(InputSource, MayEndARunEarlyAndTheEndIsJudgedThere) {
  const Ticks landed = one_jump("[]").last.tick;
  EXPECT_GT(landed, 10);
  EXPECT_LT(landed, 100);
  const std::string at_end = R"([{"when": "end", "tick": )";
  EXPECT_TRUE(one_jump(at_end + std::to_string(landed) + "}]").failures.empty());
  EXPECT_EQ(one_jump(at_end + "500}]").failures.size(), 1);
  EXPECT_EQ(one_jump(R"([{"y": 7}])").failures.size(), 1);
}

TEST(InputSource, AnExpectationOnTicksThatNeverCameDoesNotPass) {
  EXPECT_EQ(one_jump(R"([{"tick": 400, "y": 0}])").failures.size(), 1);
}

TEST(InputSource, CannotOutlastTheScenario) {
  OneJump inputs;
  EXPECT_EQ(run_scenario(parse_scenario(standing), inputs, nullptr, built_in_engine()).last.tick,
            10);
}

std::size_t failures_of(const Engine& engine, const Overrides& overrides) {
  return run_scenario(parse_scenario(standing, overrides), engine).failures.size();
}

TEST(Character, ItsOwnRayIsWhatAnExpectationSees) {
  struct Blind final : Variation<Blind> {
    std::optional<RayHit> cast_ray(const World& /*world*/, const Ray& /*ray*/) const override {
      return std::nullopt;
    }
  };
  const Overrides looking_down{"player.pitch=-89", R"(expect=[{"target": [0, -1, 0]}])"};
  EXPECT_EQ(failures_of(built_in_engine(), looking_down), 0);
  EXPECT_EQ(failures_of(EngineOf<Blind>(), looking_down), 1);
}

TEST(Character, ItsOwnCullingIsWhatAnExpectationSees) {
  struct DropsAll final : Variation<DropsAll> {
    std::vector<bool> cull(const Camera& /*camera*/, std::span<const Box> boxes) const override {
      return std::vector<bool>(boxes.size());
    }
  };
  for (const std::string expect :
       {R"(expect=[{"chunk": [0, 0, -1], "verdict": "kept"}])", R"(expect=[{"chunks_kept": 1}])"}) {
    const Overrides ahead{R"(world.blocks=[{"at": [0, 1, -5], "block": "stone"}])", expect};
    EXPECT_EQ(failures_of(built_in_engine(), ahead), 0) << expect;
    EXPECT_EQ(failures_of(EngineOf<DropsAll>(), ahead), 1) << expect;
  }
}

/// Walks with a body one cell high, and tells the audit so if `IsHonest`.
template <bool IsHonest>
struct Crouching final : Variation<Crouching<IsHonest>> {
  static Body crouched(const Rules& rules) { return {rules.collider, rules.width, 1}; }

  void step(Player& player, const Input& input, const Rules& rules, World& world,
            Listener& listener) override {
    Rules changed = rules;
    changed.body = crouched(rules);
    voxstep::step(player, input, changed, world, listener);
  }
  MoveLimits limits(const CompletedMove& move) const override {
    MoveLimits limits = Character::limits(move);
    limits.body = IsHonest ? crouched(move.rules) : limits.body;
    return limits;
  }
};

TEST(Character, TheAuditFollowsTheBodyThatItsLimitsGive) {
  const Overrides under_a_beam{R"(world.blocks=[{"at": [0, 1, -2], "block": "stone"}])",
                               R"(inputs=[{"ticks": 60, "hold": "forward"}])",
                               R"(expect=[{"invariants": "never_inside"}, {"z": {"max": -3}}])"};
  EXPECT_EQ(failures_of(EngineOf<Crouching<true>>(), under_a_beam), 0);
  EXPECT_EQ(failures_of(EngineOf<Crouching<false>>(), under_a_beam), 1);
}

TEST(Character, AMoverCanBeHandedASimulationAndHandItBack) {
  const Scenario scenario = parse_scenario(standing);
  Simulation simulation(scenario.world, make_rules(scenario.physics, 60), scenario.spawn);
  Listener no_listener;
  simulation.hand_over([](Player& player, const Input&, const Rules&, World&, Listener&) {
    player.position.y += 5;
  });
  simulation.step({}, no_listener);
  EXPECT_EQ(simulation.player().position, Vec3(0.5, 5, 0.5));
  simulation.hand_over(nullptr);
  simulation.step({}, no_listener);
  EXPECT_LT(simulation.player().position.y, 5);
}

TEST(Engine, AControllersFailureIsNoInputError) {
  static_assert(!std::is_base_of_v<InputError, EngineError>);
  EXPECT_THROW(run_scenario(parse_scenario(standing), *controller_kind().make({"exit 1"})),
               EngineError);
}

}  // namespace

}  // namespace voxstep::test
