#include "voxstep/fuzz/campaign.hpp"

#include <chrono>
#include <iterator>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"

namespace voxstep {
namespace {

struct Finding {
  std::uint64_t index;
  std::string kind;
  Violation violation;
};

struct Batch {
  Coverage coverage;
  std::vector<Finding> findings;
};

class Campaign {
 public:
  Campaign(const CaseSpace& space, const CampaignSettings& settings,
           const CampaignListener& listener)
      : space_(space),
        settings_(settings),
        listener_(listener),
        draw_case_(case_source(space, settings.seed)) {}

  CampaignResult run(Workers& workers) {
    const std::vector<FuzzFailure> replayed =
        replay_saved_failures(settings_.folder, *settings_.rules.engine, result_.replayed);
    try_cases(workers);
    listener_(result_, "shrinking");
    const auto shrink = [&](std::size_t kind) {
      const Finding& first = first_findings_[kind];
      return shrink_failure(draw_case_(first.index), first.violation, space_, settings_.rules);
    };
    std::size_t kind = 0;
    workers.in_order(first_findings_.size(), shrink, [&](const ShrinkResult& shrunk) {
      save_failure(shrunk, settings_, result_.failures[kind++]);
      return true;
    });
    std::vector<FuzzFailure> all;
    std::ranges::copy_if(replayed, std::back_inserter(all), [&](const FuzzFailure& old) {
      return std::ranges::count(result_.failures, old.scenario, &FuzzFailure::scenario) == 0;
    });
    result_.failures.insert(result_.failures.begin(), all.begin(), all.end());
    return std::move(result_);
  }

 private:
  const EngineProfile& profile() const { return settings_.rules.engine->profile(); }

  void try_cases(Workers& workers) {
    const std::uint64_t total = shard_size(settings_.shard, settings_.cases);
    const std::uint64_t batch_size = space_.is_level() ? 4 : profile().effort.cases_in_batch;
    const auto started = std::chrono::steady_clock::now();
    const auto work = [&](std::size_t number) {
      return try_batch(number * batch_size, std::min(total, (number + 1) * batch_size));
    };
    workers.in_order((total + batch_size - 1) / batch_size, work, [&](const Batch& batch) {
      take(batch);
      listener_(result_, "");
      return !settings_.seconds || std::chrono::steady_clock::now() - started <
                                       std::chrono::duration<double>(*settings_.seconds);
    });
  }

  Batch try_batch(std::uint64_t first, std::uint64_t end) const {
    Batch batch;
    for (std::uint64_t own = first; own < end; ++own) {
      const std::uint64_t index = shard_item(settings_.shard, own);
      const FuzzCase tried = draw_case_(index);
      const Trial trial = try_case(tried, index);
      add_to(batch.coverage, trial.coverage);
      if (const auto& violation = trial.violation) {
        const std::string_view mover =
            profile().name.empty() ? name_of(tried.draft.physics.collider) : profile().name;
        batch.findings.push_back(
            {index,
             fmt::format("{}-{}{}{}", name_of(violation->invariant), mover,
                         violation->surface.empty() ? "" : "-", violation->surface),
             *violation});
      }
    }
    return batch;
  }

  Trial try_case(const FuzzCase& tried, std::uint64_t index) const {
    try {
      return run_trial(tried.draft, tried.world, settings_.rules, index * 101);
    } catch (const EngineError& error) {
      std::vector<Diagnostic> diagnostics = error.diagnostics();
      diagnostics.front().message += fmt::format(", in case {} of seed {}", index, settings_.seed);
      throw EngineError(diagnostics);
    }
  }

  void take(const Batch& batch) {
    add_to(result_.coverage, batch.coverage);
    for (const Finding& finding : batch.findings) {
      if (const auto known = std::ranges::find(result_.failures, finding.kind, &FuzzFailure::kind);
          known != result_.failures.end()) {
        ++known->count;
      } else {
        result_.failures.push_back(
            {finding.violation.invariant, finding.kind, 1, finding.index, {}, 0, 0, {}, {}});
        first_findings_.push_back(finding);
      }
    }
  }

  const CaseSpace& space_;
  const CampaignSettings& settings_;
  const CampaignListener& listener_;
  CaseSource draw_case_;
  CampaignResult result_;
  std::vector<Finding> first_findings_;
};

}  // namespace

CampaignResult run_campaign(const CaseSpace& space, const CampaignSettings& settings,
                            Workers& workers, const CampaignListener& listener) {
  return Campaign(space, settings, listener).run(workers);
}

}  // namespace voxstep
