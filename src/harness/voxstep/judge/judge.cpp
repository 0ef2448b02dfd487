#include "voxstep/judge/judge.hpp"

#include <fmt/format.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

Judge::Judge(const std::vector<Expectation>& expectations, const AuditedRun& run)
    : expectations_(expectations), log_(event_specs().size()) {
  for (const Expectation& expectation : expectations) {
    waiting_.push_back(watches_.emplace_back(make_watch(expectation, run)).get());
  }
  std::ranges::sort(waiting_, std::greater{},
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

std::vector<Failure> Judge::failures(Observation& now) {
  std::vector<Failure> failures;
  for (std::size_t index = 0; index < watches_.size(); ++index) {
    watches_[index]->see_end(now);
    if (const auto mismatch = watches_[index]->verdict(log_, now.tick())) {
      const Expectation& expectation = expectations_[index];
      failures.push_back({locate(expectation.place), expectation.name, *mismatch});
    }
  }
  return failures;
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
  const std::string title =
      failure.name.empty() ? "an expectation did not hold" : printable(failure.name);
  std::string text =
      fmt::format("{}  expected: {}\n    actual: {}\n", point_at(failure.location, "failed", title),
                  failure.mismatch.expected, failure.mismatch.actual);
  for (const std::string& note : failure.mismatch.notes) {
    text += fmt::format("      note: {}\n", note);
  }
  return text;
}

}  // namespace voxstep
