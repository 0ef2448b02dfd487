#include <map>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "game/game.hpp"
#include "support/files.hpp"
#include "support/scenarios.hpp"

namespace voxstep::test {
namespace {

class Card {
 public:
  Card(harness::Factory game, const harness::Supports& supports)
      : game_(std::move(game)),
        options_{.supports = supports, .out = folder_.path()},
        report_(harness::conform(game_, options_)) {
    const nlohmann::json card = nlohmann::json::parse(report_.json);
    for (const nlohmann::json& check : card["checks"]) {
      checks_[check["name"]] = check;
    }
  }

  const harness::Report& report() const { return report_; }
  const nlohmann::json& operator[](const std::string& name) const { return checks_.at(name); }
  /// The names of the checks that have this status, each with a space after it.
  std::string with(const std::string& status) const {
    std::string names;
    for (const auto& [name, check] : checks_) {
      names += check["status"] == status ? name + " " : "";
    }
    return names;
  }
  harness::Report replay(const std::string& name, const harness::Factory& game) const {
    return harness::run(game, (*this)[name]["scenario"].get<std::string>(), options_);
  }

 private:
  TempFolder folder_;
  harness::Factory game_;
  harness::Options options_;
  harness::Report report_;
  std::map<std::string, nlohmann::json> checks_;
};

const std::string never_of_a_controller = "health_in_range in_bounds same_when_shifted ";

TEST(SoundGame, DirectPasses) {
  const Card card(game_of(direct), everything);
  EXPECT_TRUE(card.report().passed) << card.report();
  EXPECT_EQ(card.with("not_applicable"), never_of_a_controller + "steps_every_way ");
}

TEST(SoundGame, InertialPasses) {
  const Card card(game_of(inertial), everything);
  EXPECT_TRUE(card.report().passed) << card.report();
  EXPECT_EQ(card.with("not_applicable"), never_of_a_controller);
}

TEST(SoundGame, Float32WithASkinPasses) {
  const Card card(game_of(skinned), everything);
  EXPECT_TRUE(card.report().passed) << card.report();
  EXPECT_EQ(card.with("not_applicable"), never_of_a_controller + "steps_every_way ");
}

TEST(SoundGame, WhatItLacksDoesNotApplyAndHasAReason) {
  const Card card(game_of(plain), {});
  EXPECT_TRUE(card.report().passed) << card.report();
  EXPECT_EQ(card["sneak_holds_edge"]["status"], "not_applicable");
  EXPECT_EQ(card["sneak_holds_edge"]["reason"], "sneaking does not stop the player at any edge");
  EXPECT_EQ(card["ray_agrees"]["status"], "not_applicable");
  EXPECT_EQ(card["ray_agrees"]["reason"], "it needs --supports rays");
}

TEST(SoundGame, PassesLongerCampaignsToo) {
  const TempFolder folder;
  for (const Design* design : {&direct, &inertial, &skinned}) {
    const harness::Report report =
        harness::fuzz(game_of(*design), {.supports = {.boxes = true, .edits = true},
                                         .set = {"tick_rate=20,30"},
                                         .out = folder.path(),
                                         .cases = 600,
                                         .invariants = {"never_inside", "rise_has_cause"}});
    EXPECT_TRUE(report.passed) << report;
  }
}

TEST(SoundGame, AFixedStepOfItsOwnPassesWithAWarning) {
  const Card card(game_with_a_fixed_step(), {.health = true});
  EXPECT_TRUE(card.report().passed) << card.report();
  EXPECT_EQ(card["same_at_any_rate"]["status"], "passed");
  EXPECT_TRUE(mentions(card.report().text, "at 60, 144 Hz it stands still on some ticks"));
}

TEST(FaultyGame, AStepOntoASlabMustHaveRoom) {
  const Card card(game_of(direct, Fault::step_ignores_ceiling), {.boxes = true});
  EXPECT_EQ(card["never_inside"]["status"], "failed");
}

TEST(FaultyGame, AnExceptionFailsAnswersAndIsQuoted) {
  const harness::Factory faulty = game_of(direct, Fault::throws_at_ceiling);
  const Card card(faulty, {});
  ASSERT_EQ(card["answers"]["status"], "failed");
  EXPECT_TRUE(mentions(card["answers"]["message"], R"(the controller threw "no chunk above")"));
  EXPECT_THROW(card.replay("answers", faulty), std::runtime_error);
  EXPECT_TRUE(card.replay("answers", game_of(direct)).passed);
}

struct Planted {
  const char* name;
  Fault fault;
  const char* check;
  const char* cause;  ///< A part of the likely one.
  const Design* design = &direct;
  harness::Supports supports{};
  bool fails_alone = true;
};

std::ostream& operator<<(std::ostream& out, const Planted& planted) { return out << planted.name; }

std::string planted_name(const testing::TestParamInfo<Planted>& info) { return info.param.name; }

class AdapterSlip : public testing::TestWithParam<Planted> {};

TEST_P(AdapterSlip, IsNamedAndNothingElseIsTried) {
  const Card card(game_of(direct, GetParam().fault), {});
  EXPECT_FALSE(card.report().passed);
  ASSERT_EQ(card.with("failed"), "adapter ") << card.report();
  EXPECT_NE(card["adapter"]["cause"].get<std::string>().find(GetParam().cause), std::string::npos)
      << card["adapter"]["cause"];
  EXPECT_EQ(card.with("passed"), "");
  EXPECT_EQ(card["never_inside"]["status"], "skipped");
  EXPECT_FALSE(card.replay("adapter", game_of(direct, GetParam().fault)).passed);
  EXPECT_TRUE(card.replay("adapter", game_of(direct)).passed);
}

class PlantedFault : public testing::TestWithParam<Planted> {};

TEST_P(PlantedFault, FailsItsCheckWithAScenarioThatTheMendedGamePasses) {
  const Planted& planted = GetParam();
  const harness::Factory faulty = game_of(*planted.design, planted.fault);
  const Card card(faulty, planted.supports);
  EXPECT_FALSE(card.report().passed);
  ASSERT_EQ(card[planted.check]["status"], "failed") << card.report();
  if (planted.fails_alone) {
    EXPECT_EQ(card.with("failed"), planted.check + std::string(" ")) << card.report();
  }
  EXPECT_NE(card[planted.check]["failures"].dump().find(planted.cause), std::string::npos)
      << card.report();
  EXPECT_FALSE(card.replay(planted.check, faulty).passed);
  const harness::Report mended = card.replay(planted.check, game_of(*planted.design));
  EXPECT_TRUE(mended.passed) << mended;
}

#define PLANTED(fault, ...) (Planted{#fault, Fault::fault, __VA_ARGS__})

INSTANTIATE_TEST_SUITE_P(Conform, AdapterSlip,
                         testing::Values(PLANTED(z_is_up, "", "Z is up"),
                                         PLANTED(centre_for_feet, "", "not the centre of the body"),
                                         PLANTED(eye_for_feet, "", "not the camera"),
                                         PLANTED(corner_for_feet, "", "not a corner"),
                                         PLANTED(yaw_in_radians, "", "radians"),
                                         PLANTED(yaw_mirrored, "", "yaw is mirrored"),
                                         PLANTED(forward_is_south, "", "toward +Z"),
                                         PLANTED(strafe_mirrored, "", "strafe is mirrored"),
                                         PLANTED(inputs_ignored, "", "inputs are ignored"),
                                         PLANTED(never_backward, "", "below 0"),
                                         PLANTED(never_ticks, "", "does not fall"),
                                         PLANTED(ranges_half_open, "", "both its ends")),
                         planted_name);

INSTANTIATE_TEST_SUITE_P(
    HardCases, PlantedFault,
    testing::Values(PLANTED(too_tall, "passes_doorway", "taller", &direct, {}, false),
                    PLANTED(steps_along_x_only, "steps_every_way", "one axis", &inertial),
                    PLANTED(steps_along_z_only, "steps_every_way", "one axis", &inertial),
                    PLANTED(wall_cancels_rise, "mounts_ledge", "cancel the rise"),
                    PLANTED(no_jump_westward, "crosses_gap", "facing -X", &direct, {}, false),
                    PLANTED(ground_flickers, "jumps_when_asked", "flickers", &direct, {}, false),
                    PLANTED(ground_under_centre, "stands_on_edge", "centre", &plain),
                    PLANTED(ground_never_lost, "falls_off_edge", "not cleared", &direct, {}, false),
                    PLANTED(only_a_jump_clears_ground, "no_jump_in_air", "only by a jump"),
                    PLANTED(wall_is_ground, "no_wall_climb", "Any contact", &direct, {}, false),
                    PLANTED(ceiling_keeps_speed, "leaves_ceiling", "velocity is kept")),
    planted_name);

INSTANTIATE_TEST_SUITE_P(
    Collision, PlantedFault,
    testing::Values(PLANTED(normalises_zero, "finite", "normalised", &direct, {}, false),
                    PLANTED(step_ignores_ceiling, "never_inside", "room", &inertial, {}, false),
                    PLANTED(tests_only_the_end, "never_through", "only where it ends"),
                    PLANTED(wall_stops_both_axes, "no_snag", "one axis stops them all"),
                    PLANTED(wall_lifts, "rise_has_cause", "upward", &direct, {}, false),
                    PLANTED(reports_wall_as_ground, "ground_has_support", "any contact"),
                    PLANTED(state_left_over, "same_twice", "left over", &direct, {}, false)),
    planted_name);

INSTANTIATE_TEST_SUITE_P(
    View, PlantedFault,
    testing::Values(
        PLANTED(ray_sampled, "ray_agrees", "fixed steps", &direct, {.rays = true}),
        PLANTED(ray_truncates, "ray_agrees", "truncating", &direct, {.rays = true}),
        PLANTED(ray_normal_flipped, "ray_agrees", "point back", &direct, {.rays = true}),
        PLANTED(ray_overreaches, "ray_agrees", "The reach", &direct, {.rays = true}),
        PLANTED(ray_lost_at_a_tie, "ray_agrees", "at a tie", &direct, {.rays = true}),
        PLANTED(culls_by_corners, "frustum_keeps_visible", "corners", &direct, {.culling = true}),
        PLANTED(fov_is_horizontal, "frustum_keeps_visible", "vertical", &direct, {.culling = true}),
        PLANTED(eye_lags_without_limit, "eye_in_body", "lag", &inertial, {.eyes = true}),
        PLANTED(eye_dips_on_landing, "eye_in_body", "no limit", &skinned, {.eyes = true})),
    planted_name);

INSTANTIATE_TEST_SUITE_P(
    Movement, PlantedFault,
    testing::Values(
        PLANTED(keys_add_up, "no_diagonal_gain", "are added"),
        PLANTED(sprint_keys_add_up, "no_diagonal_gain", "are added", &inertial),
        PLANTED(speed_capped_by_axis, "no_diagonal_gain", "each world axis", &skinned),
        PLANTED(walk_follows_gaze, "same_when_turned", "follows the gaze"),
        PLANTED(strafe_sign_wrong, "same_when_turned", "A sign", &direct, {}, false),
        PLANTED(friction_by_the_tick, "same_at_any_rate", "friction", &inertial),
        PLANTED(jump_scaled_by_dt, "same_at_any_rate", "impulse"),
        PLANTED(gravity_by_the_tick, "same_at_any_rate", "ravity"),
        PLANTED(drag_by_the_tick, "same_at_any_rate", "drag", &skinned),
        PLANTED(guard_tries_axes_apart, "sneak_holds_edge", "never together"),
        PLANTED(guard_needs_both_axes_over, "sneak_holds_edge", "one axis only", &skinned),
        PLANTED(guard_ignores_walls, "sneak_holds_edge", "wall for ground"),
        PLANTED(guard_forward_only, "sneak_holds_edge", "misses a direction", &inertial)),
    planted_name);

INSTANTIATE_TEST_SUITE_P(
    Survival, PlantedFault,
    testing::Values(
        PLANTED(place_tests_feet_cell, "place_never_buries", "whole box", &direct, {.edits = true}),
        PLANTED(place_tests_middle_column, "place_never_buries", "whole box", &skinned,
                {.edits = true}),
        PLANTED(place_tests_last_position, "place_never_buries", "after the move", &direct,
                {.edits = true}),
        PLANTED(damage_scaled_by_dt, "fall_damage_fits", "scaled by dt", &direct, {.health = true}),
        PLANTED(damage_waits_for_a_move, "fall_damage_fits", "waits", &direct, {.health = true}),
        PLANTED(sneak_cancels_damage, "fall_damage_fits", "A key", &inertial, {.health = true}),
        PLANTED(jump_cancels_damage, "fall_damage_fits", "A key", &skinned, {.health = true}),
        PLANTED(damage_wraps, "fall_damage_fits", "wraps", &direct, {.health = true}),
        PLANTED(falls_add_up, "fall_damage_fits", "add up", &direct, {.health = true}),
        PLANTED(wall_hurts, "fall_damage_fits", "A wall", &direct, {.health = true}),
        PLANTED(ladder_past_corner, "no_climb_through_wall", "ladder", &direct,
                {.climbables = true}),
        PLANTED(ladder_through_wall, "no_climb_through_wall", "ladder", &skinned,
                {.climbables = true}, false)),
    planted_name);

#undef PLANTED

}  // namespace
}  // namespace voxstep::test
