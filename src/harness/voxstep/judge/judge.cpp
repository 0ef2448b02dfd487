#include "voxstep/judge/judge.hpp"

#include <iterator>

#include <fmt/format.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

Judge::Judge(const std::vector<Expectation>& expectations, const AuditedRun& run)
    : expectations_(expectations), profile_(run.engine.profile()), log_(event_specs().size()) {
  for (const Expectation& expectation : expectations) {
    waiting_.push_back(watches_.emplace_back(make_watch(expectation, run)).get());
  }
  std::ranges::stable_sort(waiting_, std::greater{},
                           [](const Watch* watch) { return watch->window().first; });
  open_.reserve(waiting_.size());
  open_watches(0);
}

void Judge::open_watches(Ticks tick) {
  std::erase_if(open_, [&](const Watch* watch) { return watch->window().last < tick; });
  while (!waiting_.empty() && waiting_.back()->window().first <= tick) {
    open_.push_back(waiting_.back());
    waiting_.pop_back();
  }
  needs_ticks_ = std::ranges::any_of(open_, &Watch::needs_ticks);
  next_change_ = waiting_.empty() ? all_ticks.last : waiting_.back()->window().first;
  for (const Watch* watch : open_) {
    next_change_ = std::min(next_change_, watch->window().last);
  }
}

void Judge::see_event(const Event& event) {
  log_[static_cast<std::size_t>(event.type)].add(event);
  for (Watch* watch : open_) {
    watch->see_event(event);
  }
}

Judgement Judge::judgement(Observation& now) {
  Judgement judgement;
  for (std::size_t index = 0; index < watches_.size(); ++index) {
    Watch& watch = *watches_[index];
    const Expectation& expectation = expectations_[index];
    watch.see_end(now);
    const auto mismatch = watch.verdict(log_, now.tick());
    if (mismatch) {
      judgement.failures.push_back({locate(expectation.place), expectation.name, *mismatch});
    }
    const bool is_about_engine = tests_engine(expectation, profile_);
    judgement.checked += mismatch || (is_about_engine && watch.checked_anything()) ? 1U : 0U;
    std::ranges::move(watch.not_checked(), std::back_inserter(judgement.not_checked));
    if (!is_about_engine) {
      judgement.not_checked.push_back(
          fmt::format("expectation {}, in which the {} has no say", index + 1, profile_.name));
    }
  }
  return judgement;
}

void add_to(Judgement& judgement, Judgement more) {
  judgement.checked += more.checked;
  std::ranges::move(more.failures, std::back_inserter(judgement.failures));
  std::ranges::move(more.not_checked, std::back_inserter(judgement.not_checked));
  std::ranges::move(more.searches, std::back_inserter(judgement.searches));
}

Judgement unsearched_level(const Scenario& scenario) {
  Judgement judgement;
  for (const Expectation& expectation : scenario.expectations) {
    if (is_about_level(expectation)) {
      judgement.failures.push_back({locate(expectation.place),
                                    expectation.name,
                                    {.expected = "a search of the level",
                                     .actual = "none; `voxstep test` makes one",
                                     .is_undecided = true}});
    }
  }
  return judgement;
}

Status status_of(const Judgement& judgement) {
  const auto is_undecided = [](const Failure& failure) { return failure.mismatch.is_undecided; };
  if (judgement.failures.empty()) {
    return judgement.checked > 0 ? Status::passed : Status::unchecked;
  }
  return std::ranges::all_of(judgement.failures, is_undecided) ? Status::undecided : Status::failed;
}

bool expects_chunk_events(const std::vector<Expectation>& expectations) {
  const auto is_about_chunks = [](const EventPattern& pattern) {
    return pattern.type == EventType::chunk_enter || pattern.type == EventType::chunk_leave;
  };
  const Overloaded rule_is_about_chunks{
      [](const auto&) { return false; },
      [&](const CountExpectation& count) { return is_about_chunks(count.pattern); },
      [&](const OrderExpectation& order) {
        return std::ranges::any_of(order.patterns, is_about_chunks);
      },
  };
  return std::ranges::any_of(expectations, [&](const Expectation& expectation) {
    return std::visit(rule_is_about_chunks, expectation.rule);
  });
}

std::string render(const Failure& failure) {
  const bool is_undecided = failure.mismatch.is_undecided;
  const char* unnamed =
      is_undecided ? "an expectation could not be judged" : "an expectation did not hold";
  const std::string title = failure.name.empty() ? unnamed : printable(failure.name);
  std::string text =
      fmt::format("{}  expected: {}\n    actual: {}\n",
                  point_at(failure.location, is_undecided ? "undecided" : "failed", title),
                  failure.mismatch.expected, failure.mismatch.actual);
  for (const std::string& note : failure.mismatch.notes) {
    text += fmt::format("      note: {}\n", note);
  }
  return text;
}

}  // namespace voxstep
