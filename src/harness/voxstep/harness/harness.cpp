#include "voxstep/harness.hpp"

#include <chrono>

#include "voxstep/conform/report_card.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/harness/linked_engine.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/run/reports.hpp"
#include "voxstep/scenario/vacuous.hpp"
#include "voxstep/scenario/values.hpp"

namespace voxstep::harness {
namespace {

AuditSettings audit_for(const Options& options, const EngineProfile& profile) {
  InvariantExpectation rule{.takes_all = options.invariants.empty()};
  Sources sources;
  for (const std::string& name : options.invariants) {
    read_value(parse_argument(name, {&sources.add_argument(name), 0}), invariants_form(rule).read);
  }
  if (rule.settings.invariants.has(Invariant::in_bounds)) {
    throw InputError(Place{}, "in_bounds needs a level, and so a scenario that expects it");
  }
  require_checkable(rule.settings.invariants, profile);
  return settings_for(rule, profile);
}

}  // namespace

Report conform(const Factory& factory, const Options& options) {
  const LinkedEngine engine(factory, options);
  ConformSettings settings{&engine, options.set, options.seed};
  settings.folder = options.out.empty() ? settings.folder : options.out;
  Workers workers(options.jobs);
  const ReportCard card = run_conform(settings, workers);
  return {has_passed(card), card_text(card, engine.profile()), card_json(card, engine.profile())};
}

Report fuzz(const Factory& factory, const Options& options) {
  const LinkedEngine engine(factory, options);
  if (options.cases == 0) {
    throw InputError(Place{}, "there are no cases to try");
  }
  CampaignSettings settings{.seed = options.seed,
                            .cases = options.cases,
                            .folder = options.out.empty() ? "fuzz-failures" : options.out,
                            .rules = {audit_for(options, engine.profile()), &engine}};
  CaseSpace space(options.set, engine.profile().actions, engine.profile());
  fit_together(space, settings);
  Workers workers(options.jobs);
  const auto started = std::chrono::steady_clock::now();
  const CampaignResult result = run_campaign(space, settings, workers);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
  return {!is_bad(status_of(result)), campaign_text(result, settings, taken.count()),
          campaign_json(result, settings)};
}

Report run(const Factory& factory, const std::filesystem::path& scenario, const Options& options) {
  const LinkedEngine engine(factory, options);
  Scenario loaded = load_scenario(scenario, options.set);
  refuse_vacuous_expectations(loaded);
  loaded = settled(std::move(loaded), engine);
  RunSummary summary = run_scenario(loaded, engine);
  add_to(summary, unsearched_level(loaded));
  std::string text;
  for (const Failure& failure : summary.failures) {
    text += render(failure);
  }
  return {status_of(summary) == Status::passed, text + summary_text(loaded, summary),
          summary_json(loaded, summary)};
}

}  // namespace voxstep::harness
