#include "voxstep/fuzz/campaign.hpp"

#include <atomic>
#include <chrono>
#include <iterator>
#include <mutex>
#include <utility>

#include <fmt/format.h>

#include "voxstep/fuzz/doubts.hpp"
#include "voxstep/fuzz/findings.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

/// Searches and shrinks by turns, so that a long campaign soon has small failures to show.
class Campaign {
 public:
  Campaign(const CaseSpace& space, const CampaignSettings& settings, Workers& workers,
           const CampaignListener& listener)
      : space_(space),
        workers_(workers),
        listener_(listener),
        folder_{settings.folder, settings.seed, settings.rules},
        shard_(settings.shard),
        total_(shard_size(settings.shard, settings.cases)),
        is_replay_only_(settings.cases == 0),
        has_time_limit_(settings.seconds.has_value()),
        batch_size_(space.is_level() ? 4 : settings.rules.engine->profile().effort.cases_in_batch),
        draw_case_(case_source(space, settings.seed)) {
    if (settings.seconds) {
      const auto limit = std::chrono::duration_cast<Clock::duration>(
          std::chrono::duration<double>(*settings.seconds));
      folder_.rules.stop.deadline = Clock::now() + limit;
      time_to_shrink_ = Clock::now() + limit / 3 * 2;
    }
  }

  CampaignResult run() {
    Replay replay;
    const Clock::time_point started = Clock::now();
    const bool is_ready = until_stopped([&] {
      if (!heeds_inputs(space_, folder_.rules)) {
        result_.doubts.emplace_back("the player moves the same whether or not a key is held");
      }
      slowest_ = Clock::now() - started;
      replay_saved_failures(folder_, replay);
    });
    Findings findings(space_, folder_, std::move(replay.still_failing));
    try {
      for (bool goes_on = is_ready; goes_on && has_cases_left();) {
        search(findings);
        goes_on = until_stopped([&] { shrink(findings); }) && !is_met(folder_.rules.stop);
      }
    } catch (const EngineError& error) {
      result_.errors = error.diagnostics();
    }
    result_.failures = findings.by_cause();
    result_.replayed = replay.replayed;
    result_.no_longer_failing = std::move(replay.no_longer_failing);
    result_.not_checked = std::move(replay.not_checked);
    note_what_was_left(is_ready);
    return std::move(result_);
  }

 private:
  using Clock = std::chrono::steady_clock;

  /// It says whether the work ran to its end.
  template <class Work>
  static bool until_stopped(Work work) {
    try {
      work();
      return true;
    } catch (const Stopped&) {
      return false;
    }
  }

  /// An engine that has answered no case at all is not worth a timeout for each.
  bool has_given_up() const { return unanswered_ >= 8 && !has_answered_; }
  bool has_cases_left() const { return next_batch_ * batch_size_ < total_ && !has_given_up(); }

  /// Every batch that is begun is finished and counted, so the next search can start after them.
  void search(Findings& findings) {
    const std::uint64_t first = next_batch_;
    std::optional<Clock::time_point> pause;
    const auto work = [&](std::size_t number) {
      ++next_batch_;
      return try_batch(first + number, findings);
    };
    workers_.in_order((total_ + batch_size_ - 1) / batch_size_ - first, work, [&](bool is_whole) {
      const Clock::time_point now = Clock::now();
      if (!pause && !findings.unshrunk(false).empty()) {
        pause = now + std::chrono::seconds(10);
      }
      const std::scoped_lock lock(mutex_);
      listener_({result_.coverage, findings.kind_count(), ""});
      return is_whole && !(pause && now > *pause) &&
             (now < time_to_shrink_ || findings.unshrunk(true).empty());
    });
  }

  bool try_batch(std::uint64_t number, Findings& findings) {
    Coverage coverage;
    const std::uint64_t end = std::min(total_, (number + 1) * batch_size_);
    std::uint64_t own = number * batch_size_;
    Clock::time_point started = Clock::now();
    Clock::duration slowest{};
    const bool was_cut = !until_stopped([&] {
      for (; own < end && (own == 0 || !is_met(folder_.rules.stop)) && !has_given_up(); ++own) {
        add_to(coverage, try_case(shard_item(shard_, own), findings));
        const Clock::time_point now = Clock::now();
        slowest = std::max(slowest, now - std::exchange(started, now));
      }
    });
    const std::scoped_lock lock(mutex_);
    add_to(result_.coverage, coverage);
    slowest_ = std::max(slowest_, slowest);
    if (was_cut) {
      longest_wait_ = std::max(longest_wait_, {Clock::now() - started, shard_item(shard_, own)});
    }
    return own == end;
  }

  Coverage try_case(std::uint64_t index, Findings& findings) {
    const FuzzCase tried = draw_case_(index);
    TrialRules rules = folder_.rules;
    rules.audit.invariants = rules.audit.invariants.without(tried.waived);
    Trial trial = run_trial(tried.draft, tried.world, rules, index * 101);
    if (trial.violation) {
      findings.add(index, tried, trial);
    }
    if (!trial.errors.empty()) {
      ++unanswered_;
    } else if (!has_answered_) {
      has_answered_ = true;
    }
    return std::move(trial.coverage);
  }

  void shrink(Findings& findings) {
    const std::vector<std::string> kinds =
        findings.unshrunk(!has_cases_left() || Clock::now() >= time_to_shrink_);
    if (!kinds.empty()) {
      listener_({result_.coverage, findings.kind_count(), "shrinking"});
    }
    const auto work = [&](std::size_t index) {
      findings.shrink_kind(kinds[index]);
      return true;
    };
    workers_.in_order(kinds.size(), work, [](bool goes_on) { return goes_on; });
  }

  void note_what_was_left(bool is_ready) {
    const Coverage& coverage = result_.coverage;
    result_.was_interrupted = was_interrupted();
    if (result_.was_interrupted || !is_ready) {
      result_.doubts.emplace_back(result_.was_interrupted
                                      ? "it was interrupted"
                                      : "the time ran out before the first case");
    } else if (!is_replay_only_) {
      std::ranges::move(doubts_about(coverage, folder_.rules.audit),
                        std::back_inserter(result_.doubts));
    }
    if (const auto& [wait, index] = longest_wait_;
        wait > std::max<Clock::duration>(2 * slowest_, std::chrono::milliseconds(500))) {
      result_.doubts.push_back(
          fmt::format("case {} may hang: it had no answer yet when the campaign ended, so give a "
                      "shorter --timeout",
                      index));
    }
    if (!has_time_limit_ && coverage.cases < total_) {
      result_.not_checked.push_back(fmt::format(
          "{} ({})", counted(static_cast<std::int64_t>(total_ - coverage.cases), "case"),
          has_given_up() ? "none before them was answered" : "not reached"));
    }
    if (coverage.ticks > 0) {
      std::ranges::move(gaps_in(coverage, space_, folder_.rules),
                        std::back_inserter(result_.not_checked));
    }
  }

  const CaseSpace& space_;
  Workers& workers_;
  const CampaignListener& listener_;
  FailureFolder folder_;
  Shard shard_;
  std::uint64_t total_;
  bool is_replay_only_;
  bool has_time_limit_;
  std::uint64_t batch_size_;
  CaseSource draw_case_;
  /// From then on, what has been found is shrunk before anything more is sought.
  Clock::time_point time_to_shrink_ = Clock::time_point::max();
  std::atomic<std::uint64_t> next_batch_ = 0;
  std::atomic<std::uint64_t> unanswered_ = 0;
  std::atomic<bool> has_answered_ = false;
  std::mutex mutex_;           ///< For what follows, during a search.
  Clock::duration slowest_{};  ///< Of the cases that ended, and of starting the engine.
  std::pair<Clock::duration, std::uint64_t> longest_wait_{};  ///< Of a case that was cut short.
  CampaignResult result_;
};

}  // namespace

Status status_of(const CampaignResult& result) {
  Status worst = result.doubts.empty() ? Status::passed : Status::undecided;
  for (const FuzzFailure& failure : result.failures) {
    const bool broke_down =
        failure.violation.invariant == Invariant::answers && status_of(failure) == Status::failed;
    worst = std::max(worst, broke_down ? Status::error : status_of(failure));
  }
  return result.errors.empty() ? worst : Status::error;
}

void fit_together(CaseSpace& space, CampaignSettings& settings) {
  space.aim_at(aims_for(settings.rules.audit.invariants));
  if (space.has_pinned("tick_rate")) {
    settings.rules.audit.tick_rates = space.tick_rates();
  }
}

CampaignResult run_campaign(const CaseSpace& space, const CampaignSettings& settings,
                            Workers& workers, const CampaignListener& listener) {
  return Campaign(space, settings, workers, listener).run();
}

}  // namespace voxstep
