#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// Whether it is a position, or is worked out from positions and nothing else.
bool is_motion(const Column* column) {
  constexpr std::array names{"x",  "y",  "z",        "position", "vx",
                             "vy", "vz", "velocity", "speed",    "on_ground"};
  return std::ranges::count(names, column->field.name) > 0;
}

/// The rest would be answered by voxstep's own ray, culling, camera or health.
bool follows_from_positions(const Column* column) {
  return is_motion(column) || is_clock(*column) || column->field.name == "yaw" ||
         column->field.name == "pitch";
}

bool can_judge_by_positions(const Expectation& expectation, const EngineProfile& profile) {
  const Overloaded can_judge{
      [](const StateExpectation& state) {
        return std::ranges::all_of(state.checks, [](const StateCheck& check) {
          const auto* column = std::get_if<const Column*>(&check.subject);
          return column != nullptr ? follows_from_positions(*column)
                                   : std::holds_alternative<BlockIn>(check.subject);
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
    expectations.push_back(
        {{}, "the usual invariants of a " + profile.name, InvariantExpectation{.takes_all = true}});
  }
  return expectations;
}

bool tests_engine(const Expectation& expectation, const EngineProfile& profile) {
  const Overloaded tests_motion{
      [](const StateExpectation& state) {
        return state.window.last > 0 &&
               std::ranges::any_of(state.checks, [](const StateCheck& check) {
                 const auto* column = std::get_if<const Column*>(&check.subject);
                 return column != nullptr && is_motion(*column);
               });
      },
      [](const TraceExpectation& trace) {
        return trace.window.last > 0 && std::ranges::any_of(trace.columns, is_motion);
      },
      [](const auto&) { return true; },
  };
  return profile.abilities.has(Ability::full_state) || std::visit(tests_motion, expectation.rule);
}

std::optional<Failure> wrong_engine(const Scenario& scenario, const EngineProfile& profile) {
  if (scenario.needs.empty() || same_name(scenario.needs, profile.name)) {
    return std::nullopt;
  }
  const std::string kind = printable(scenario.needs);
  const Location file{
      scenario.expectations.empty() ? "" : locate(scenario.expectations.front().place).file};
  return Failure{file,
                 "this scenario is a test of a " + kind,
                 {.expected = "a run with --" + kind,
                  .actual = "a run of " +
                            (profile.name.empty() ? "voxstep's own player" : "a " + profile.name),
                  .notes = {"--set needs=null judges it all the same"},
                  .is_undecided = true}};
}

}  // namespace voxstep
