#include "voxstep/base/overloaded.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/judge/judge.hpp"

namespace voxstep {
namespace {

bool follows_from_positions(const Column* column) {
  constexpr std::array unknown{"in_water", "health", "fov", "sprinting", "mode", "crack_stage"};
  return std::ranges::count(unknown, column->field.name) == 0;
}

bool can_judge_by_positions(const Expectation& expectation, const EngineProfile& profile) {
  const Overloaded can_judge{
      [](const StateExpectation& state) {
        return std::ranges::all_of(state.checks, [](const StateCheck& check) {
          const auto* column = std::get_if<const Column*>(&check.subject);
          return column == nullptr || follows_from_positions(*column);
        });
      },
      [](const TraceExpectation& trace) {
        return std::ranges::all_of(trace.columns, follows_from_positions);
      },
      [&](const InvariantExpectation& rule) {
        return !first_uncheckable(rule.settings.invariants, profile);
      },
      [](const auto&) { return false; },
  };
  return std::visit(can_judge, expectation.rule);
}

}  // namespace

std::vector<Expectation> expectations_for(const Scenario& scenario, const EngineProfile& profile) {
  Diagnostics diagnostics;
  for (const Expectation& expectation : scenario.expectations) {
    if (!profile.abilities.has(Ability::full_state) &&
        !can_judge_by_positions(expectation, profile)) {
      diagnostics.add(expectation.place,
                      "a " + profile.name + " gives only positions, and this asks about more",
                      "expect positions, velocities, on_ground or invariants; --set 'expect=[]' "
                      "keeps just the usual invariants");
    }
  }
  diagnostics.throw_if_any();
  std::vector<Expectation> expectations = scenario.expectations;
  if (profile.is_always_audited && !expects_invariants(expectations)) {
    expectations.push_back({{},
                            "the " + profile.name + " broke an invariant",
                            InvariantExpectation{.takes_all = true}});
  }
  return expectations;
}

}  // namespace voxstep
