#include "voxstep/fuzz/doubts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

/// The invariants that `keeps` chooses, with commas between.
template <class Keeps>
std::string invariants_that(Keeps keeps) {
  std::vector<std::string_view> names;
  for (const InvariantSpec& spec : invariant_specs()) {
    if (keeps(spec)) {
      names.push_back(name_of(spec.invariant));
    }
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string things_never_seen(const Coverage& coverage, const EngineProfile& profile) {
  const auto can_be_seen = [&](std::string_view name) {
    const bool is_state = name == "swimming_ticks" || name == "climbing_ticks";
    return name == "edits" ? profile.abilities.has(Ability::edits)
                           : !is_state || profile.abilities.has(Ability::full_state);
  };
  std::vector<std::string_view> names;
  for (const auto& [name, count] : coverage.counts) {
    if (count == 0 && can_be_seen(name)) {
      names.push_back(name);
    }
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

std::string blocks_left_out(const EngineProfile& profile) {
  std::vector<std::string_view> names;
  for (const Ability ability : {Ability::boxes, Ability::liquids, Ability::climbables}) {
    if (!profile.abilities.has(ability)) {
      names.push_back(name_of(ability));
    }
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

bool heeds_inputs(const CaseSpace& space, const TrialRules& rules) {
  if (rules.engine->profile().abilities.has(Ability::parameters)) {
    return true;
  }
  const auto play_holding = [&](const Actions& held) {
    const Draft draft = space.plain_case(held);
    return run_trial(draft, world_of(draft), {{}, rules.engine, rules.stop}, std::nullopt);
  };
  const Trial idle = play_holding({});
  if (idle.violation) {
    throw EngineError(idle.errors);
  }
  const auto key = space.moving_key();
  return !key || !std::ranges::equal(idle.states, play_holding({*key}).states, {},
                                     &Player::position, &Player::position);
}

std::vector<std::string> doubts_about(const Coverage& coverage, const AuditSettings& audit) {
  if (coverage.ticks == 0) {
    return {"no case was played"};
  }
  if (coverage.motionless_cases == coverage.cases) {
    return {"the player never moved"};
  }
  if (!coverage.has_contact && !coverage.checked.has(Invariant::in_bounds)) {
    return {"the player never landed or met a wall"};
  }
  // These are chosen by name, so a campaign that did not try one has not done what it was asked.
  const std::string untried = invariants_that([&](const InvariantSpec& spec) {
    return audit.invariants.has(spec.invariant) && !coverage.checked.has(spec.invariant) &&
           audit::BehaviourAudit::is_needed({spec.invariant});
  });
  if (!untried.empty()) {
    return {fmt::format("no move put {} to the test", untried)};
  }
  const bool lacks_passages = audit.invariants.has(Invariant::never_through) &&
                              !coverage.checked.has(Invariant::never_through);
  if (coverage.checked.empty() || lacks_passages) {
    return {fmt::format("no move put {} to the test",
                        lacks_passages ? "never_through" : "these invariants")};
  }
  return {};
}

std::vector<std::string> gaps_in(const Coverage& coverage, const CaseSpace& space,
                                 const TrialRules& rules) {
  const EngineProfile& profile = rules.engine->profile();
  const Invariants& wanted = rules.audit.invariants;
  const bool has_full_state = profile.abilities.has(Ability::full_state);
  std::vector<std::string> gaps;
  const auto add = [&](const std::string& list, std::string_view reason) {
    if (!list.empty()) {
      gaps.push_back(fmt::format("{} ({})", list, reason));
    }
  };
  const auto is_hidden = [&](const InvariantSpec& spec) {
    return !why_uncheckable(spec.invariant, profile).empty();
  };
  add(invariants_that([&](const InvariantSpec& spec) {
        return wanted.has(spec.invariant) && !coverage.checked.has(spec.invariant);
      }),
      "no move put it to the test");
  add(invariants_that([&](const InvariantSpec& spec) {
        return !wanted.has(spec.invariant) && !is_hidden(spec) &&
               spec.from_positions != FromPositions::always &&
               (spec.invariant != Invariant::in_bounds || space.is_level());
      }),
      "not chosen");
  add(invariants_that(is_hidden), "positions do not show them");
  add(space.is_level() ? "" : blocks_left_out(profile), "see --supports");
  add(!has_full_state && wanted.has(Invariant::never_through) ? "crossing a wall one cell high"
                                                              : "",
      "a step may explain it");
  add(things_never_seen(coverage, profile), "none happened");
  // A few are to be expected, as in a case that only looks around.
  if (coverage.motionless_cases > coverage.cases / 10) {
    add(counted(static_cast<std::int64_t>(coverage.motionless_cases), "case"),
        "the player never moved");
  }
  return gaps;
}

}  // namespace voxstep
