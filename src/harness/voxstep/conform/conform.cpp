#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/behaviour/probes.hpp"
#include "voxstep/conform/examination.hpp"

namespace voxstep {
namespace {

void add_ungraded(std::vector<Check> checks, Grade grade, const std::string& reason,
                  ReportCard& card) {
  for (Check& check : checks) {
    check.grade = grade;
    check.reason = reason;
    card.checks.push_back(std::move(check));
  }
}

/// A tick with no step in it would pass for a snag or a landing.
void leave_out_skipping_rates(conform::Examination& exam) {
  std::vector<Testbed> steady;
  std::vector<double> skipping;
  for (const Testbed& testbed : exam.testbeds) {
    if (behaviour::skips_ticks(testbed)) {
      skipping.push_back(testbed.tick_rate());
    } else {
      steady.push_back(testbed);
    }
  }
  if (skipping.empty()) {
    return;
  }
  std::ranges::sort(skipping);
  exam.warnings.push_back(fmt::format(
      "at {} Hz it stands still on some ticks, as a game with a fixed step of its own does; {}",
      fmt::join(skipping, ", "),
      steady.empty() ? "--set tick_rate to that step's rate"
                     : "so there it is only compared with the other rates"));
  if (!steady.empty()) {
    exam.testbeds = std::move(steady);
  }
}

/// Nothing, if the engine breaks down. The campaigns then look for a scenario that shows it.
std::vector<Figures> figures_at_each_rate(conform::Examination& exam) {
  std::vector<Figures> figures;
  try {
    leave_out_skipping_rates(exam);
    exam.workers.in_order(
        exam.testbeds.size(),
        [&](std::size_t index) { return measure(exam.testbeds[index], Fineness::whole_cells); },
        [&](const Figures& measured) {
          figures.push_back(measured);
          return true;
        });
  } catch (const EngineError& error) {
    exam.warnings.push_back("it could not be measured: " + error.diagnostics().front().message);
    return {};
  }
  return figures;
}

}  // namespace

ReportCard run_conform(const ConformSettings& settings, Workers& workers,
                       const ConformListener& listener) {
  const Engine& engine = *settings.engine;
  Overrides pins{fmt::format("tick_rate={}", fmt::join(usual_tick_rates, ","))};
  pins.insert(pins.end(), settings.overrides.begin(), settings.overrides.end());
  const CaseSpace given(settings.overrides, engine.profile().actions, engine.profile());
  const CaseSpace space = given.has_pinned("tick_rate")
                              ? given
                              : CaseSpace(pins, engine.profile().actions, engine.profile());
  ReportCard card{engine.profile().name.empty() ? std::string(space.tuning().preset->name)
                                                : engine.profile().name,
                  space.tick_rates(), settings.seed};

  conform::Examination exam{settings, card.tick_rates, {}, workers, listener, card.warnings};
  std::vector<double> rates = card.tick_rates;
  std::ranges::stable_sort(rates, {}, [](double rate) { return std::abs(rate - 60); });
  for (const double rate : rates) {
    exam.testbeds.push_back(Testbed(engine, space.tuning()).at_rate(rate));
  }

  listener("adapter");
  card.checks.push_back(conform::check_adapter(exam));
  if (card.checks.front().grade == Grade::failed) {
    const std::string reason = "it would only repeat the adapter's fault";
    add_ungraded(conform::hard_case_checks(), Grade::skipped, reason, card);
    add_ungraded(conform::invariant_checks(), Grade::skipped, reason, card);
    return card;
  }
  listener("measuring");
  const std::vector<Figures> figures = figures_at_each_rate(exam);
  if (figures.empty()) {
    add_ungraded(conform::hard_case_checks(), Grade::undecided, "the player could not be measured",
                 card);
  } else {
    std::ranges::move(conform::check_hard_cases(exam, figures), std::back_inserter(card.checks));
  }
  std::ranges::move(conform::check_invariants(exam, figures), std::back_inserter(card.checks));
  return card;
}

}  // namespace voxstep
