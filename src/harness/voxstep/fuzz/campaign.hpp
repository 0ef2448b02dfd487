#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/fuzz/failure.hpp"
#include "voxstep/run/workers.hpp"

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

struct CampaignResult {
  Coverage coverage;
  std::size_t replayed = 0;
  std::vector<FuzzFailure> failures;  ///< The worst first.
  std::vector<std::string> doubts;    ///< Why finding nothing would prove nothing.
  std::vector<std::string> not_checked;
  std::vector<std::filesystem::path> no_longer_failing;  ///< Of the known failures.
  std::vector<Diagnostic> errors;  ///< Of an engine that could not be started again.
  bool was_interrupted = false;
};

/// `error` if the engine crashed or hung, and otherwise the worst that applies.
Status status_of(const CampaignResult& result);

struct CampaignProgress {
  const Coverage& coverage;
  std::size_t kinds;
  std::string_view activity;  ///< Empty while it tries cases.
};

using CampaignListener = std::function<void(const CampaignProgress&)>;

/// Aims the cases at the chosen invariants, and holds those to any tick rates that are pinned.
void fit_together(CaseSpace& space, CampaignSettings& settings);

/// Replays the failures saved in the folder, tries cases, and saves and shrinks one failure of each
/// cause. But for a time limit or an interrupt, the result does not depend on the workers. Throws
/// UserError, as for an engine that never answers.
CampaignResult run_campaign(
    const CaseSpace& space, const CampaignSettings& settings, Workers& workers,
    const CampaignListener& listener = [](const CampaignProgress&) {});

// reports.cpp
std::string campaign_text(const CampaignResult& result, const CampaignSettings& settings,
                          double seconds);
/// It holds no times, so that the same campaign gives the same bytes.
std::string campaign_json(const CampaignResult& result, const CampaignSettings& settings);

std::string invariants_text();
std::string invariants_json();

}  // namespace voxstep
