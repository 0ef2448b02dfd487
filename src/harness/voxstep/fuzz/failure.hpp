#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "voxstep/fuzz/conditions.hpp"
#include "voxstep/judge/judge.hpp"

namespace voxstep {

/// All the failures of one cause, and the saved scenario that stands for them.
struct FuzzFailure {
  std::string mover{};  ///< The engine's name, or else the collider's.
  Violation violation{};
  Approach approach{};
  std::vector<Diagnostic> errors{};  ///< Of an engine that gave no answer.
  Condition condition{};
  std::string crossing{};                        ///< As in `Variations`.
  std::map<std::string, std::uint64_t> kinds{};  ///< How many cases there were of each.
  std::optional<std::uint64_t> first_case{};     ///< Nothing, if it was only replayed.
  Ticks ticks = 0;
  std::optional<std::size_t> blocks{};  ///< Nothing, if the scenario refers to a level's.
  std::filesystem::path scenario{};
  bool is_shrunk = false;
  bool was_saved_before = false;
  std::string known_failure{};
};

std::string mover_of(const EngineProfile& profile, const Physics& physics);
/// The invariant, the mover, the surface, any exception, and the severity unless it is full.
std::string kind_of(const Violation& violation, const std::string& mover);
inline std::string kind_of(const FuzzFailure& failure) {
  return kind_of(failure.violation, failure.mover);
}

std::uint64_t cases_of(const FuzzFailure& failure);
/// `known`, `undecided` or `failed`.
Status status_of(const FuzzFailure& failure);
std::string message_of(const FuzzFailure& failure);

/// They are of one kind, or differ only in the surface and happen under one sort of condition.
bool share_a_cause(const FuzzFailure& a, const FuzzFailure& b);
bool is_worse(const FuzzFailure& a, const FuzzFailure& b);

// saved_failures.cpp
/// Where and how a campaign saves its failures.
struct FailureFolder {
  std::filesystem::path path;
  std::uint64_t seed = 0;
  TrialRules rules{};
};

/// Writes the example as the failure's scenario, and returns that file's path.
std::filesystem::path save_failure(const FuzzFailure& failure, const Draft& draft,
                                   const FailureFolder& folder);

struct Replay {
  std::size_t replayed = 0;
  std::vector<FuzzFailure> still_failing{};
  std::vector<std::string> not_checked{};
  std::vector<std::filesystem::path> no_longer_failing{};  ///< Of those that are marked as known.
};

/// Runs the folder's saved failures, but for those of other kinds of engine. If it throws, `replay`
/// has what was done.
void replay_saved_failures(const FailureFolder& folder, Replay& replay);

}  // namespace voxstep
