
#include "voxstep/run/controlled.hpp"

#include <algorithm>
#include <array>
#include <variant>

#include "voxstep/base/overloaded.hpp"

namespace voxstep {
namespace {

bool follows_from_positions(const Column* column) {
  constexpr std::array unknown{"in_water", "health", "fov", "sprinting", "mode", "crack_stage"};
  return std::ranges::count(unknown, column->field.name) == 0;
}

bool can_judge_controller(const Expectation& expectation) {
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
      [](const InvariantExpectation& rule) {
        return !first_unfit_for_controllers(rule.settings.invariants);
      },
      [](const auto&) { return false; },
  };
  return std::visit(can_judge, expectation.rule);
}

}  // namespace

std::vector<Expectation> expectations_for_controller(const Scenario& scenario) {
  Diagnostics diagnostics;
  for (const Expectation& expectation : scenario.expectations) {
    if (!can_judge_controller(expectation)) {
      diagnostics.add(expectation.place,
                      "a controller gives only positions, and this asks about more",
                      "expect positions, velocities, on_ground or invariants; --set 'expect=[]' "
                      "keeps just the usual invariants");
    }
  }
  diagnostics.throw_if_any();
  std::vector<Expectation> expectations = scenario.expectations;
  if (!expects_invariants(expectations)) {
    expectations.push_back(
        {{}, "the controller broke an invariant", InvariantExpectation{.takes_all = true}});
  }
  return expectations;
}

ControllerRun ask_controller(Controller& controller, const Scenario& scenario) {
  return controller.play({scenario.world, make_rules(scenario.physics, scenario.tick_rate),
                          scenario.spawn, scenario.script},
                         true);
}

}  // namespace voxstep
