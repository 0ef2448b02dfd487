#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxstep/audit/auditor.hpp"
#include "voxstep/scenario/expectation.hpp"

namespace voxstep {

struct Mismatch {
  std::string expected;
  std::string actual;
  std::optional<Ticks> tick{};  ///< Where to look, if one tick shows it.
  std::vector<std::string> notes{};
  std::optional<Invariant> invariant{};
  bool is_undecided = false;  ///< It did not fail, but was not shown to hold either.
  Ticks length = 1;           ///< As in a Violation, and so are the landmarks.
  std::vector<Landmark> landmarks{};
};

/// The first few events of some kind, and how many there were.
class EventSample {
 public:
  void add(const Event& event) {
    if (count_ < std::ssize(first_)) {
      first_[static_cast<std::size_t>(count_)] = event;
    }
    ++count_;
  }

  std::int64_t count() const { return count_; }
  std::span<const Event> first() const {
    return std::span(first_).first(std::min(first_.size(), static_cast<std::size_t>(count_)));
  }

 private:
  std::array<Event, 4> first_{};
  std::int64_t count_ = 0;
};

/// A sample for each EventType.
using EventLog = std::vector<EventSample>;

/// Follows one expectation through a run, in constant memory.
class Watch {
 public:
  virtual ~Watch() = default;

  /// It need not be shown anything outside these ticks.
  virtual TickWindow window() const = 0;
  /// If not, ticks may pass without `see_tick`, which is faster.
  virtual bool needs_ticks() const { return true; }
  virtual void see_event(const Event& /*event*/) {}
  virtual void see_move(const Player& /*player*/, const Input& /*input*/) {}
  virtual void see_tick(Observation& /*now*/) {}
  /// Called once the run has ended, whatever the window.
  virtual void see_end(Observation& /*now*/) {}
  /// After that: nothing, if the expectation held.
  virtual std::optional<Mismatch> verdict(const EventLog& log, Ticks last_tick) const = 0;
  /// Whether the run gave it any chance to fail.
  virtual bool checked_anything() const { return true; }
  /// What it leaves unchecked that a reader might take for checked.
  virtual std::vector<std::string> not_checked() const { return {}; }
};

/// The expectation and the run must outlive the Watch.
std::unique_ptr<Watch> make_watch(const Expectation& expectation, const AuditedRun& run);
std::unique_ptr<Watch> make_watch(const InvariantExpectation& rule, const AuditedRun& run);
std::unique_ptr<Watch> make_watch(const TraceExpectation& rule);

// matching.cpp
/// How far a value is from what is wanted: 0 if it holds, and 1 for a wrong flag or name.
double shortfall(const Datum& actual, const ExpectedValue& wanted);

Datum read_subject(const StateCheck& check, Observation& now);

bool matches(const Event& event, const EventPattern& pattern);

}  // namespace voxstep
