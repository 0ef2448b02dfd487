#include "voxstep/engine/profile.hpp"

#include <bit>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep {

EngineProfile positions_only_profile(std::string name) {
  return {.name = std::move(name),
          .abilities = {Ability::analog},
          .actions = actions_on_foot,
          .is_always_audited = true,
          .depth = 1e-4,
          .precision = Precision::float32,
          .skin = 0.05,
          // Further out, a margin of 1e-9 is lost to rounding.
          .farthest = 200'000,
          .effort = {.usual_cases = 1000,
                     .cases_in_batch = 4,
                     .twin_period = 1,
                     .shrink_tries = 1500,
                     .solve_budget = 200'000,
                     .solve_nodes = 4,
                     .tidy_budget = 3000,
                     .survey_budget = 1'000'000,
                     .survey_patience = 20'000,
                     .surveys_finely = false}};
}

EngineProfile fitted_to(Motion motion, EngineProfile profile) {
  if (profile.abilities.has(Ability::full_state) && !traits_of(motion).is_tunable) {
    profile.abilities.remove(Ability::analog);
    profile.actions = profile.actions.without({Action::hover, Action::fly});
  }
  return profile;
}

Vec3 resolution_at(const Vec3& point, const EngineProfile& profile) {
  if (profile.precision != Precision::float32) {
    return Vec3(0);
  }
  const auto step = [](double coordinate) {
    const auto size =
        static_cast<std::uint64_t>(std::min(1e12, std::max(1.0, std::abs(coordinate))));
    return static_cast<double>(std::bit_floor(size)) * 0x1p-23;
  };
  return {step(point.x), step(point.y), step(point.z)};
}

glm::dvec2 stick_for(const Input& input, const EngineProfile& profile) {
  glm::dvec2 stick = stick_of(input);
  stick /= std::max({1.0, std::abs(stick.x), std::abs(stick.y)});
  return profile.abilities.has(Ability::analog) ? stick : glm::sign(stick);
}

AuditSettings settings_for(const InvariantExpectation& rule, const EngineProfile& profile) {
  AuditSettings settings = rule.settings;
  for (const InvariantSpec& spec : invariant_specs()) {
    const bool is_usual = profile.abilities.has(Ability::full_state)
                              ? spec.is_usual
                              : spec.from_positions == FromPositions::by_default;
    if (rule.takes_all && is_usual) {
      settings.invariants.add(spec.invariant);
    }
  }
  return settings;
}

std::string why_uncheckable(Invariant invariant, const EngineProfile& profile) {
  const InvariantSpec& spec = spec_of(invariant);
  if (spec.from_positions == FromPositions::cannot_be &&
      !profile.abilities.has(Ability::full_state)) {
    return fmt::format("it cannot be judged from what a {} reports", profile.name);
  }
  const auto is_needed = [&](Ability ability) { return name_of(ability) == spec.supports; };
  return spec.supports.empty() || std::ranges::any_of(profile.abilities.members(), is_needed)
             ? ""
             : fmt::format("it needs --supports {}", spec.supports);
}

std::optional<Invariant> first_uncheckable(const Invariants& invariants,
                                           const EngineProfile& profile) {
  for (const Invariant invariant : invariants.members()) {
    if (!why_uncheckable(invariant, profile).empty()) {
      return invariant;
    }
  }
  return std::nullopt;
}

void require_checkable(const Invariants& invariants, const EngineProfile& profile) {
  if (const auto unfit = first_uncheckable(invariants, profile)) {
    throw InputError(
        Place{},
        fmt::format("{} cannot be judged from a {}'s positions", name_of(*unfit), profile.name),
        (spec_of(*unfit).supports.empty() ? "" : why_uncheckable(*unfit, profile) + "; ") +
            "see `voxstep fuzz --list`");
  }
}

std::string repeat_command(const std::filesystem::path& scenario, const EngineProfile& profile) {
  return profile.is_linked
             ? fmt::format("voxstep::harness::run(factory, {:?}, options)", path_text(scenario))
             : "voxstep run " + shell_path(scenario) + profile.options;
}

}  // namespace voxstep
