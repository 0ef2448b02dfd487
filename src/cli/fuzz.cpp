#include <random>

#include <fmt/format.h>

#include "cli/artefacts.hpp"
#include "cli/commands.hpp"
#include "cli/engine_options.hpp"
#include "cli/parallel_options.hpp"
#include "voxstep/base/names.hpp"
#include "voxstep/engine/engine.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/trial.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/scenario/invariant.hpp"
#include "voxstep/scenario/limits.hpp"
#include "voxstep/scenario/values.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::cli {
namespace {

class FuzzCommand final : public Command {
 public:
  Help help() const override {
    return {"fuzz",
            "Search for faults, and shrink each to a tiny scenario",
            {"voxstep fuzz --cases 200",
             "voxstep fuzz --time 0.2 --seed 7 --set preset=walker --set tick_rate=20",
             "voxstep fuzz level.json --cases 20 --bounds -999,-999,-999,999,9,999",
             "voxstep fuzz --list"}};
  }

  std::vector<Option> options() override {
    return engine_options_.added_to(
        {{"scenario", "FILE", "Fuzz inputs in this level, rather than in made-up worlds", &level_},
         {"--cases", "N",
          "How many cases, over all shards (default: 10000, or 1000 for a controller)",
          Number{form::whole(cases_, {0, most_cases})}},
         {"--time", "SECONDS", "Stop after this long, shrinking included",
          Number{form::number(time_, {0.001, 1e9})}},
         {"--seed", "S", "A whole number (default: a random one, which is printed)", &seed_},
         {"--out", "DIR", "Where failures are saved, and replayed from (default: fuzz-failures)",
          &out_},
         {"--invariants", "LIST", "Check just these; `all` stands for the usual ones",
          &invariants_},
         {"--list", "", "List the invariants, and do nothing else", &list_},
         {"--bounds", "X,Y,Z,X,Y,Z", "Two corners of a box that the feet must not leave", &bounds_},
         {"--depth", "D",
          "How far into a solid counts as inside (default: by --precision for a controller)",
          Number{form::number(depth_, limits::amount)}},
         allow_option(allow_),
         artefacts_option(artefacts_),
         parallel_.jobs_option(),
         parallel_.shard_option(),
         set_option(),
         json_option()});
  }

  Exit run() override {
    if (list_) {
      print(json_ ? invariants_json() : invariants_text());
      return Exit::held;
    }
    const Engine& engine = engine_options_.engine();
    CampaignSettings settings = read_settings(engine);
    CaseSpace space = read_space(engine.profile(), settings.folder);
    fit_together(space, settings);
    Workers workers(parallel_.jobs());
    // Before the search, so that a campaign that is cut short can still be repeated.
    if (!seed_) {
      print_diagnostic(fmt::format("fuzzing with --seed {}\n", settings.seed));
    }
    const auto started = std::chrono::steady_clock::now();
    const CampaignResult result = fuzz(space, settings, workers);
    if (settings.cases == 0 && result.replayed == 0 && !result.was_interrupted) {
      throw InputError(
          Place{}, "there are no cases to try, and no saved failures to replay",
          "a controller's failures are replayed only with --controller, and others only without");
    }
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - started;
    report_errors(result);
    print(json_ ? campaign_json(result, settings) : campaign_text(result, settings, taken.count()));
    end_if_interrupted();
    for (const FuzzFailure& failure : result.failures) {
      // A run with no answer has nothing to draw.
      if (artefacts_ && failure.errors.empty() && result.errors.empty()) {
        const Scenario scenario = load_scenario(failure.scenario);
        report_artefacts(write_artefacts(*artefacts_ / failure.scenario.stem(), scenario, engine,
                                         run_scenario(scenario, engine).failures));
      }
    }
    if (status_of(result) == Status::error) {
      return Exit::bad_input;
    }
    return is_bad(status_of(result)) ? Exit::failed : Exit::held;
  }

 private:
  static CampaignResult fuzz(const CaseSpace& space, const CampaignSettings& settings,
                             Workers& workers) {
    const InterruptsDeferred deferred;
    ProgressLine progress;
    return run_campaign(space, settings, workers, [&](const CampaignProgress& so_far) {
      if (!so_far.activity.empty()) {
        progress.clear();
      }
      progress.show(fmt::format(
          "{} cases, {} ticks, {} of failure {}", so_far.coverage.cases, so_far.coverage.ticks,
          counted(static_cast<std::int64_t>(so_far.kinds), "kind"), so_far.activity));
    });
  }

  /// They hold the controller's own words, which the report and the saved scenarios leave out.
  static void report_errors(const CampaignResult& result) {
    for (const FuzzFailure& failure : result.failures) {
      if (status_of(failure) == Status::failed) {
        print_diagnostic(UserError(failure.errors).what());
      }
    }
    print_diagnostic(UserError(result.errors).what());
  }

  AuditSettings read_audit(const EngineProfile& profile) const {
    InvariantExpectation rule{{.invariants = {}, .depth = depth_}, invariants_.empty()};
    for (const std::string& list : invariants_) {
      read_option("--invariants", list, invariants_form(rule).read);
    }

    read_option("--bounds", bounds_, [&](const Node& node) {
      rule.settings.bounds = read_region(node);
      rule.settings.invariants.add(Invariant::in_bounds);
    });
    if (rule.settings.invariants.has(Invariant::in_bounds) && !(bounds_ && level_)) {
      throw InputError(Place{}, "in_bounds needs both --bounds and a scenario to fuzz");
    }
    require_checkable(rule.settings.invariants, profile);
    return settings_for(rule, profile);
  }

  CampaignSettings read_settings(const Engine& engine) const {
    CampaignSettings settings{.shard = parallel_.shard(),
                              .folder = out_.value_or("fuzz-failures"),
                              .rules = {read_audit(engine.profile()), &engine}};
    const std::uint64_t usual_cases = engine.profile().effort.usual_cases;
    settings.cases = cases_.value_or(time_ ? static_cast<std::uint64_t>(most_cases) : usual_cases);
    settings.seconds = time_;

    if (!seed_ && settings.shard.parts > 1) {
      throw InputError(Place{}, "shards of one campaign need the same --seed");
    }
    settings.seed = seed_ ? read_seed(*seed_) : std::random_device()();
    return settings;
  }

  CaseSpace read_space(const EngineProfile& profile, const std::filesystem::path& folder) const {
    const auto [allowed, turning] =
        read_allowed(allow_, level_ ? actions_on_foot : profile.actions);
    if (!turning) {
      throw InputError(Place{}, "--allow: the fuzzer always turns");
    }
    if (!level_) {
      return {overrides_, allowed, profile};
    }
    const ScenarioFile level = open_scenario(*level_, scenario_overrides(overrides_));
    print_warning(level.scenario().warning);
    return {level, folder, overrides_, allowed, profile};
  }

  static constexpr double most_cases = 1e15;

  std::optional<Path> level_;
  std::optional<std::uint64_t> cases_;
  std::optional<double> time_;
  std::optional<std::string> seed_;
  std::optional<Path> out_;
  std::vector<std::string> invariants_;
  std::optional<std::string> bounds_;
  std::optional<double> depth_;
  std::optional<std::string> allow_;
  std::optional<Path> artefacts_;
  bool list_ = false;
  EngineOptions engine_options_;
  ParallelOptions parallel_;
};

}  // namespace

std::unique_ptr<Command> make_fuzz_command() { return std::make_unique<FuzzCommand>(); }

}  // namespace voxstep::cli
