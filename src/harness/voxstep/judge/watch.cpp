#include "voxstep/judge/watch.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/overloaded.hpp"
#include "voxstep/judge/phrases.hpp"

namespace voxstep {
namespace {

std::string list_events(const EventSample& sample, const EventPattern& pattern) {
  std::string list;
  for (const Event& event : sample.first()) {
    list += (list.empty() ? "" : "; ") + phrase(event, pattern);
  }
  const std::int64_t more = sample.count() - std::ssize(sample.first());
  return more > 0 ? fmt::format("{}; and {} more", list, more) : list;
}

/// What the run had in place of a missing event.
std::string near_misses(const EventLog& log, const EventPattern& pattern) {
  const EventSample& sample = log[static_cast<std::size_t>(pattern.type)];
  return sample.count() == 0 ? fmt::format("the run had no {}", spec_of(pattern.type).name)
                             : "the run had " + list_events(sample, pattern);
}

Mismatch ended_early(Ticks wanted, Ticks last_tick) {
  return {fmt::format("the run to last until tick {}", wanted),
          fmt::format("it ended at tick {}", last_tick), last_tick};
}

class StateWatch final : public Watch {
 public:
  explicit StateWatch(const StateExpectation& rule)
      : rule_(rule), values_(rule.checks.size()), shown_values_(rule.checks.size()) {}

  TickWindow window() const override { return rule_.window; }

  void see_tick(Observation& now) override {
    if (!rule_.is_at_end && !settled_) {
      check(now);
    }
  }

  void see_end(Observation& now) override {
    window_ = {rule_.is_at_end ? now.tick() : rule_.window.first,
               std::min(rule_.window.last, now.tick())};
    if (rule_.is_at_end) {
      check(now);
    }
  }

  std::optional<Mismatch> verdict(const EventLog& /*log*/, Ticks last_tick) const override {
    if (const Ticks wanted = std::max(window_.first, rule_.window.last_named);
        wanted > last_tick && !settled_) {
      return ended_early(wanted, last_tick);
    }
    if (settled_ == rule_.eventually) {
      return std::nullopt;
    }
    std::vector<std::string> expected;
    std::vector<std::string> actual;
    for (std::size_t index = 0; index < shown_values_.size(); ++index) {
      const StateCheck& check = rule_.checks[index];
      if (rule_.eventually || shortfall(shown_values_[index], check.wanted) != 0) {
        expected.push_back(phrase(check));
        actual.push_back(phrase(check, shown_values_[index]));
      }
    }
    const bool one_tick = window_.first == window_.last;
    const char* span = rule_.eventually ? "at some point " : "always ";
    return Mismatch{
        fmt::format("{} {}{}", fmt::join(expected, ", "), one_tick ? "" : span, phrase(window_)),
        fmt::format("{}{} at tick {}", rule_.eventually ? "never; the closest was " : "",
                    fmt::join(actual, ", "), shown_tick_),
        shown_tick_};
  }

 private:
  void check(Observation& now) {
    double total = 0;
    for (std::size_t index = 0; index < values_.size(); ++index) {
      values_[index] = read_subject(rule_.checks[index], now);
      total += shortfall(values_[index], rule_.checks[index].wanted);
    }
    // The first tick that holds settles `eventually`; the first that does not settles `always`.
    settled_ = rule_.eventually == (total == 0);
    if (settled_ || (rule_.eventually && (shown_tick_ < 0 || total < least_total_))) {
      least_total_ = total;
      shown_tick_ = now.player().tick;
      shown_values_ = values_;
    }
  }

  const StateExpectation& rule_;
  TickWindow window_;  ///< The rule's, cut to the run once that has ended.
  std::vector<Datum> values_;
  bool settled_ = false;
  Ticks shown_tick_ = -1;
  std::vector<Datum> shown_values_;
  double least_total_ = 0;
};

class CountWatch final : public Watch {
 public:
  explicit CountWatch(const CountExpectation& rule) : rule_(rule) {}

  TickWindow window() const override { return rule_.pattern.window; }
  bool needs_ticks() const override { return false; }

  void see_event(const Event& event) override {
    if (matches(event, rule_.pattern)) {
      matched_.add(event);
    }
  }

  std::optional<Mismatch> verdict(const EventLog& log, Ticks last_tick) const override {
    const auto count = static_cast<double>(matched_.count());
    if (count >= rule_.count.min && count <= rule_.count.max) {
      // The ticks that never came might have had one too many.
      const Ticks wanted = rule_.count.max == any_number.max ? 0 : rule_.pattern.window.last_named;
      return wanted > last_tick ? std::optional(ended_early(wanted, last_tick)) : std::nullopt;
    }
    const std::string expected =
        fmt::format("{} {}", rule_.count.max == 0 ? "no" : phrase(rule_.count),
                    phrase(rule_.pattern, last_tick));
    if (count < rule_.count.min) {
      return Mismatch{expected, fmt::format("{}; {}", count, near_misses(log, rule_.pattern))};
    }
    return Mismatch{expected, fmt::format("{}: {}", count, list_events(matched_, rule_.pattern)),
                    matched_.first().front().tick};
  }

 private:
  const CountExpectation& rule_;
  EventSample matched_;
};

class OrderWatch final : public Watch {
 public:
  explicit OrderWatch(const OrderExpectation& rule) : patterns_(rule.patterns) {}

  TickWindow window() const override { return all_ticks; }
  bool needs_ticks() const override { return false; }

  void see_event(const Event& event) override {
    if (matched_ < patterns_.size() && matches(event, patterns_[matched_])) {
      ++matched_;
      last_match_ = event.tick;
    }
  }

  std::optional<Mismatch> verdict(const EventLog& log, Ticks last_tick) const override {
    if (matched_ == patterns_.size()) {
      return std::nullopt;
    }
    std::vector<std::string> steps;
    for (const EventPattern& pattern : patterns_) {
      steps.push_back(phrase(pattern, last_tick));
    }
    const std::string after =
        last_match_ ? fmt::format(" after the {} at tick {}",
                                  spec_of(patterns_[matched_ - 1].type).name, *last_match_)
                    : "";
    return Mismatch{
        fmt::format("{}", fmt::join(steps, ", then ")),
        fmt::format("no {}{}; {}", steps[matched_], after, near_misses(log, patterns_[matched_])),
        last_match_};
  }

 private:
  const std::vector<EventPattern>& patterns_;
  std::size_t matched_ = 0;
  std::optional<Ticks> last_match_;
};

/// No run shows anything of an expectation on the level. A LevelJudge decides those.
class IdleWatch final : public Watch {
 public:
  TickWindow window() const override { return {}; }
  bool needs_ticks() const override { return false; }
  bool checked_anything() const override { return false; }

  std::optional<Mismatch> verdict(const EventLog& /*log*/, Ticks /*last_tick*/) const override {
    return std::nullopt;
  }
};

}  // namespace

std::unique_ptr<Watch> make_watch(const Expectation& expectation, const AuditedRun& run) {
  using Made = std::unique_ptr<Watch>;
  return std::visit(
      Overloaded{
          [](const StateExpectation& rule) -> Made { return std::make_unique<StateWatch>(rule); },
          [](const CountExpectation& rule) -> Made { return std::make_unique<CountWatch>(rule); },
          [](const OrderExpectation& rule) -> Made { return std::make_unique<OrderWatch>(rule); },
          [](const LevelExpectation&) -> Made { return std::make_unique<IdleWatch>(); },
          [](const TraceExpectation& rule) { return make_watch(rule); },
          [&](const InvariantExpectation& rule) { return make_watch(rule, run); }},
      expectation.rule);
}

}  // namespace voxstep
