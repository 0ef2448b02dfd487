#include "voxstep/fuzz/findings.hpp"

#include <exception>
#include <system_error>
#include <tuple>

#include "voxstep/fuzz/lasting.hpp"

namespace voxstep {
namespace {

void absorb(FuzzFailure& kept, const FuzzFailure& other) {
  for (const auto& [kind, count] : other.kinds) {
    kept.kinds[kind] += count;
  }
  kept.first_case = std::min(kept.first_case.value_or(*other.first_case), *other.first_case);
}

/// Whether a failure from an earlier campaign makes a new example of its kind needless.
bool can_stand_for_others(const FuzzFailure& saved) {
  return saved.is_shrunk || status_of(saved) != Status::failed;
}

}  // namespace

FuzzFailure* Findings::saved_for(const std::string& kind) {
  FuzzFailure* found = nullptr;
  for (FuzzFailure& saved : saved_before_) {
    if (saved.kinds.contains(kind) && can_stand_for_others(saved) &&
        (found == nullptr || status_of(saved) == Status::known)) {
      found = &saved;
    }
  }
  return found;
}

void Findings::add(std::uint64_t index, const FuzzCase& failing, const Trial& trial) {
  const std::string mover = mover_of(folder_.rules.engine->profile(), failing.draft.physics);
  const std::string kind = kind_of(*trial.violation, mover);
  const std::scoped_lock lock(mutex_);
  if (FuzzFailure* saved = saved_for(kind)) {
    absorb(*saved, {.kinds = {{kind, 1}}, .first_case = index});
    return;
  }
  Finding& finding = found_[kind];
  FuzzFailure& failure = finding.failure;
  ++failure.kinds[kind];
  add_to(finding.spread, trial.approach, failing.world.cell_size());
  if (!failure.first_case || index < *failure.first_case) {
    failure.mover = mover;
    failure.first_case = index;
    // A search that ran out of budget is too slow to make again and again.
    finding.is_waiting = trial.violation->severity != Severity::undecided;
    keep(finding, example_of(space_.draft_to_save(failing, trial.violation->invariant), trial));
  }
}

void Findings::keep(Finding& finding, Example example) {
  FuzzFailure& failure = finding.failure;
  finding.draft = std::move(example.draft);
  failure.violation = std::move(example.violation);
  failure.approach = example.approach;
  failure.errors = std::move(example.errors);
  failure.ticks = failure.violation.tick;
  failure.blocks =
      finding.draft.world_json ? std::nullopt : std::optional(finding.draft.blocks.size());
  save(finding);
}

void Findings::save(Finding& finding) {
  FuzzFailure& failure = finding.failure;
  const std::filesystem::path old =
      std::exchange(failure.scenario, save_failure(failure, finding.draft, folder_));
  // An earlier campaign may have left this very file, unshrunk.
  std::erase_if(saved_before_, [&](const FuzzFailure& saved) {
    return saved.scenario == failure.scenario && cases_of(saved) == 0;
  });
  if (old != failure.scenario) {
    discard(old);
  }
}

void Findings::discard(const std::filesystem::path& file) {
  const auto holders =
      std::ranges::count_if(
          found_, [&](const auto& entry) { return entry.second.failure.scenario == file; }) +
      std::ranges::count(saved_before_, file, &FuzzFailure::scenario);
  if (std::error_code ignored; holders == 0) {
    std::filesystem::remove(file, ignored);
  }
}

std::vector<std::string> Findings::unshrunk(bool with_hangs) const {
  const std::scoped_lock lock(mutex_);
  std::vector<std::string> kinds;
  for (const bool hangs : {false, true}) {
    for (const auto& [kind, finding] : found_) {
      if (finding.is_waiting && is_hang(finding.failure.violation) == hangs &&
          (with_hangs || !hangs)) {
        kinds.push_back(kind);
      }
    }
  }
  return kinds;
}

std::size_t Findings::kind_count() const {
  const std::scoped_lock lock(mutex_);
  return found_.size() + saved_before_.size();
}

void Findings::shrink_kind(const std::string& kind) {
  std::unique_lock lock(mutex_);
  Finding& finding = found_.at(kind);
  FuzzFailure& failure = finding.failure;
  finding.is_waiting = false;
  Example example{finding.draft, failure.violation, failure.approach, failure.errors};
  lock.unlock();

  bool is_shrunk = false;
  Variations variations;
  std::exception_ptr error;
  try {
    // A fault that comes and goes stays as it was found.
    is_shrunk = shrink(example, space_, folder_.rules);
    if (is_shrunk) {
      make_lasting(example, space_, folder_.rules);
    }
    if (is_shrunk && !is_hang(example.violation)) {
      variations = vary(example, space_, folder_.rules);
    }
  } catch (...) {
    error = std::current_exception();
  }
  lock.lock();
  failure.is_shrunk = is_shrunk;
  failure.crossing = variations.crossing;
  finding.variations = std::move(variations);
  keep(finding, std::move(example));
  if (error) {
    std::rethrow_exception(error);
  }
}

std::vector<FuzzFailure> Findings::by_cause() {
  std::vector<Finding*> fresh;
  for (auto& [kind, finding] : found_) {
    finding.failure.condition = condition_of(finding.variations, finding.spread);
    fresh.push_back(&finding);
  }
  // The plainest example of a cause stands for it.
  std::ranges::sort(fresh, {}, [](const Finding* it) {
    return std::tuple(!it->failure.is_shrunk, !it->failure.kinds.contains(kind_of(it->failure)),
                      it->failure.first_case);
  });
  std::vector<Finding*> kept;
  for (Finding* finding : fresh) {
    FuzzFailure& failure = finding->failure;
    const auto saved = std::ranges::find_if(saved_before_, [&](const FuzzFailure& it) {
      // A shared condition is only a hint, and too little to let a new kind pass as known.
      return status_of(it) != Status::known && can_stand_for_others(it) &&
             share_a_cause(it, failure);
    });
    const auto earlier = std::ranges::find_if(
        kept, [&](const Finding* it) { return share_a_cause(it->failure, failure); });
    if (saved != saved_before_.end()) {
      absorb(*saved, failure);
    } else if (earlier != kept.end()) {
      absorb((*earlier)->failure, failure);
      add_to((*earlier)->spread, finding->spread);
    } else {
      kept.push_back(finding);
      continue;
    }
    discard(std::exchange(failure.scenario, {}));
  }

  std::vector<FuzzFailure> failures;
  for (Finding* finding : kept) {
    finding->failure.condition = condition_of(finding->variations, finding->spread);
    save(*finding);
    failures.push_back(finding->failure);
  }
  for (FuzzFailure saved : saved_before_) {
    // Marking one file accepts the others of its kind.
    const FuzzFailure* chosen = saved_for(kind_of(saved));
    saved.known_failure = chosen != nullptr && saved.known_failure.empty() ? chosen->known_failure
                                                                           : saved.known_failure;
    failures.push_back(std::move(saved));
  }
  std::ranges::stable_sort(failures, is_worse);
  return failures;
}

}  // namespace voxstep
