#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep {
namespace {

/// Whether it is a position, or is worked out from positions and nothing else.
bool is_motion(const Column* column) {
  constexpr std::array names{"x",  "y",  "z",        "position", "vx",
                             "vy", "vz", "velocity", "speed",    "on_ground"};
  return std::ranges::count(names, column->field.name) > 0;
}

/// What an engine must have for it, and not voxstep's own code, to decide something.
std::optional<Ability> ability_behind(const Column& column) {
  const std::string_view name = column.field.name;
  if (is_motion(&column) || is_clock(column) || name == "yaw" || name == "pitch") {
    return std::nullopt;
  }
  if (name.starts_with("target")) {
    return Ability::rays;
  }
  for (const auto& [reported, ability] : {std::pair("health", Ability::health),
                                          {"eye_y", Ability::eyes},
                                          {"chunks_kept", Ability::culling}}) {
    if (name == reported) {
      return ability;
    }
  }
  return Ability::full_state;
}

std::optional<Ability> ability_behind(const StateCheck& check) {
  if (const auto* column = std::get_if<const Column*>(&check.subject)) {
    return ability_behind(**column);
  }
  return std::holds_alternative<VerdictOn>(check.subject) ? std::optional(Ability::culling)
                                                          : std::nullopt;
}

Ability ability_behind(const EventPattern& pattern) {
  switch (pattern.type) {
    case EventType::break_block:
    case EventType::place_block:
      return Ability::edits;
    case EventType::damage:
    case EventType::heal:
    case EventType::death:
      return std::ranges::count(pattern.fields, "cause", &FieldCheck::name) == 0
                 ? Ability::health
                 : Ability::full_state;
    case EventType::chunk_enter:
    case EventType::chunk_leave:
      return Ability::culling;
    default:
      return Ability::full_state;
  }
}

Abilities abilities_behind(const Expectation& expectation) {
  Abilities needed;
  const auto add = [&](std::optional<Ability> ability) {
    needed.add_all(ability ? Abilities{*ability} : Abilities());
  };
  const auto add_each = [&](const auto& items) {
    std::ranges::for_each(items, [&](const auto& item) { add(ability_behind(item)); });
  };
  std::visit(Overloaded{[&](const StateExpectation& state) { add_each(state.checks); },
                        [&](const CountExpectation& count) { add(ability_behind(count.pattern)); },
                        [&](const OrderExpectation& order) { add_each(order.patterns); },
                        [&](const TraceExpectation& trace) {
                          for (const Column* column : trace.columns) {
                            add(ability_behind(*column));
                          }
                        },
                        [](const InvariantExpectation&) {}, [](const LevelExpectation&) {}},
             expectation.rule);
  return needed;
}

/// What to do about an expectation that the engine cannot be judged on, or nothing if it can.
std::string help_with(const Expectation& expectation, const EngineProfile& profile) {
  const Abilities missing = abilities_behind(expectation).without(profile.abilities);
  if (missing.has(Ability::full_state)) {
    return "expect positions, velocities, on_ground or invariants; --set " +
           shell_word("expect=[]") + " keeps just the usual invariants";
  }
  if (!missing.empty()) {
    return fmt::format("if it reports that too, add --supports {}",
                       name_of(missing.members().front()));
  }
  if (const auto* rule = std::get_if<InvariantExpectation>(&expectation.rule)) {
    if (const auto unfit = first_uncheckable(rule->settings.invariants, profile)) {
      return fmt::format("leave out {}, since {}", name_of(*unfit),
                         why_uncheckable(*unfit, profile));
    }
  }
  return "";
}

}  // namespace

void require_reported_conditions(const Scenario& scenario, const EngineProfile& profile) {
  Diagnostics diagnostics;
  for (const Expectation& condition : conditions_of(scenario)) {
    if (const Abilities missing = abilities_behind(condition).without(profile.abilities);
        !missing.empty()) {
      diagnostics.add(condition.place,
                      "this waits for something that the " + profile.name + " does not report",
                      missing.has(Ability::full_state)
                          ? R"(wait for a position, a velocity, "edge" or {"on_ground": true})"
                          : help_with(condition, profile));
    }
  }
  diagnostics.throw_if_any();
}

std::vector<Expectation> expectations_for(const Scenario& scenario, const EngineProfile& profile) {
  require_reported_conditions(scenario, profile);
  Diagnostics diagnostics;
  for (const Expectation& expectation : scenario.expectations) {
    if (std::string help = help_with(expectation, profile); !help.empty()) {
      constexpr Abilities reports{Ability::rays, Ability::culling, Ability::edits, Ability::health,
                                  Ability::eyes};
      const bool gives_more = !profile.abilities.within(reports).empty();
      diagnostics.add(expectation.place,
                      gives_more
                          ? "this asks about more than the " + profile.name + " gives"
                          : "a " + profile.name + " gives only positions, and this asks about more",
                      std::move(help));
    }
  }
  diagnostics.throw_if_any();
  std::vector<Expectation> expectations = scenario.expectations;
  // A test of the level alone has no run, and the ways that it finds are audited instead.
  const bool has_run =
      scenario.script.ticks() > 0 || std::ranges::none_of(expectations, is_about_level);
  if (profile.is_always_audited && has_run && !expects_invariants(expectations)) {
    expectations.push_back(
        {{}, "the usual invariants of a " + profile.name, InvariantExpectation{.takes_all = true}});
  }
  return expectations;
}

bool tests_engine(const Expectation& expectation, const EngineProfile& profile) {
  const auto is_its_own = [&](const Column* column, const TickWindow& window) {
    // It casts and culls at the spawn too, but all else there is voxstep's own choice.
    const auto ability = ability_behind(*column);
    return ability == Ability::rays || ability == Ability::culling ||
           (window.last > 0 && (ability || is_motion(column)));
  };
  const Overloaded has_a_say{
      [&](const StateExpectation& state) {
        return std::ranges::any_of(state.checks, [&](const StateCheck& check) {
          if (const auto* column = std::get_if<const Column*>(&check.subject)) {
            return is_its_own(*column, state.window);
          }
          return std::holds_alternative<VerdictOn>(check.subject) ||
                 (state.window.last > 0 && profile.abilities.has(Ability::edits));
        });
      },
      [&](const TraceExpectation& trace) {
        return std::ranges::any_of(
            trace.columns, [&](const Column* column) { return is_its_own(column, trace.window); });
      },
      [](const auto&) { return true; },
  };
  return profile.abilities.has(Ability::full_state) || std::visit(has_a_say, expectation.rule);
}

bool is_reported(const Column& column, const EngineProfile& profile) {
  const auto ability = ability_behind(column);
  return !ability || profile.abilities.has(*ability);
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
