#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/shrink.hpp"
#include "voxstep/fuzz/trial.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep {

struct CampaignSettings {
  std::uint64_t seed = 0;
  /// It ends at whichever of these comes first. The count is of all shards together.
  std::uint64_t cases = 0;
  std::optional<double> seconds{};
  Shard shard{};
  std::filesystem::path folder{};  ///< For failures; it is made when the first is saved.
  TrialRules rules{};
};

/// All the failures of one kind, and the smallest that the first of them shrank to.
struct FuzzFailure {
  Invariant invariant = Invariant::finite;
  std::string kind;  ///< The invariant, the engine or else the collider, and the surface.
  std::uint64_t count = 0;
  std::optional<std::uint64_t> first_case;  ///< Nothing, if it was saved before and replayed.
  std::string what;
  Ticks ticks = 0;
  std::size_t blocks = 0;
  std::filesystem::path scenario;
  std::string repeat;
};

struct CampaignResult {
  Coverage coverage;
  std::size_t replayed = 0;
  std::vector<FuzzFailure> failures;
};

/// Hears how far it has come, and what it is doing if that is not trying cases.
using CampaignListener = std::function<void(const CampaignResult&, std::string_view activity)>;

/// Replays the failures saved in the folder, tries cases, and shrinks and saves one failure of each
/// kind. But for a time limit, the result does not depend on the workers. Throws UserError.
CampaignResult run_campaign(const CaseSpace& space, const CampaignSettings& settings,
                            Workers& workers, const CampaignListener& listener);

// reports.cpp
std::string campaign_text(const CampaignResult& result, const CampaignSettings& settings,
                          double seconds);
/// It holds no times, so that the same campaign gives the same bytes.
std::string campaign_json(const CampaignResult& result, const CampaignSettings& settings);

std::string invariants_text();
std::string invariants_json();

// saved_failures.cpp
/// Writes the scenario, and fills in the rest of `failure`.
void save_failure(const ShrinkResult& shrunk, const CampaignSettings& settings,
                  FuzzFailure& failure);

/// Runs the folder's scenarios that expect invariants, counting them, and returns those that still
/// fail. It leaves out the failures of other kinds of engine.
std::vector<FuzzFailure> replay_saved_failures(const std::filesystem::path& folder,
                                               const Engine& engine, std::size_t& replayed);

}  // namespace voxstep
