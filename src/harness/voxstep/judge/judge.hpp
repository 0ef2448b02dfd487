#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/judge/watch.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

struct Failure {
  Location location;
  std::string name;
  Mismatch mismatch;
};

/// From best to worst.
enum class Status : std::uint8_t { passed, unchecked, orphaned, known, undecided, failed, error };

constexpr auto enum_names(Status /*tag*/) {
  return std::to_array<std::string_view>(
      {"passed", "unchecked", "orphaned", "known", "undecided", "failed", "error"});
}

/// Whether a command exits with 1 or 2 for it.
inline bool is_bad(Status status) { return status >= Status::undecided; }

/// What became of a run's expectations.
struct Judgement {
  std::size_t checked = 0;                 ///< How many had a chance to fail.
  std::vector<Failure> failures{};         ///< The undecided ones too.
  std::vector<std::string> not_checked{};  ///< What a pass would not show, in words.
  std::vector<std::string> searches{};     ///< What each search of the level found, in words.
};

/// Adds what became of other expectations.
void add_to(Judgement& judgement, Judgement more);

/// For a caller that cannot search: every expectation on the level is undecided.
Judgement unsearched_level(const Scenario& scenario);

/// `passed`, `unchecked`, `undecided` or `failed`.
Status status_of(const Judgement& judgement);

/// Holds a run to its expectations. One costs time only during its own ticks.
class Judge {
 public:
  /// The expectations and the run must outlive the Judge.
  Judge(const std::vector<Expectation>& expectations, const AuditedRun& run);

  /// Show it every event and move, and after them the state of tick 0 and each tick that it asks
  /// for.
  void see_move(const Player& player, const Input& input) {
    for (Watch* watch : open_) {
      watch->see_move(player, input);
    }
  }
  bool watches_moves() const { return expects_invariants(expectations_); }
  void see_event(const Event& event);
  void see_tick(Observation& now) {
    for (Watch* watch : open_) {
      watch->see_tick(now);
    }
    if (now.tick() + 1 >= next_change_) {
      open_watches(now.tick() + 1);
    }
  }

  Ticks next_tick_to_see(Ticks seen) const {
    return needs_ticks_ ? seen + 1 : std::max(seen + 1, next_change_ - 1);
  }

  const EventLog& events() const { return log_; }
  /// Once the run has ended.
  Judgement judgement(Observation& now);

 private:
  void open_watches(Ticks tick);

  const std::vector<Expectation>& expectations_;
  const EngineProfile& profile_;
  std::vector<std::unique_ptr<Watch>> watches_;
  std::vector<Watch*> waiting_;  ///< The next to open is last.
  std::vector<Watch*> open_;
  Ticks next_change_ = 0;  ///< No watch opens or closes before this tick.
  bool needs_ticks_ = false;
  EventLog log_;
};

/// Whether any expectation is about chunks entering or leaving view.
bool expects_chunk_events(const std::vector<Expectation>& expectations);

/// For a terminal: the place, the line, and what was expected and found.
std::string render(const Failure& failure);

// for_engine.cpp
/// A scenario's expectations, with the usual invariants if the engine is always audited and it
/// names none. Throws InputError if one asks about more than the engine reports.
std::vector<Expectation> expectations_for(const Scenario& scenario, const EngineProfile& profile);

/// Throws InputError if an input waits for more than the engine reports.
void require_reported_conditions(const Scenario& scenario, const EngineProfile& profile);

/// Whether the engine has any say in the outcome, or voxstep works it all out by itself.
bool tests_engine(const Expectation& expectation, const EngineProfile& profile);

/// Whether the column follows from what the engine reports, and not from voxstep's own rules.
bool is_reported(const Column& column, const EngineProfile& profile);

/// An undecided failure, if the scenario is a test of another kind of player.
std::optional<Failure> wrong_engine(const Scenario& scenario, const EngineProfile& profile);

}  // namespace voxstep
