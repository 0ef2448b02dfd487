#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "voxstep/engine/engine.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/fuzz/shrink.hpp"

namespace voxstep {

/// Writes the scenario, and fills in the rest of `failure`.
void save_failure(const Shrunk& shrunk, const CampaignSettings& settings, FuzzFailure& failure);

/// Runs the folder's scenarios that expect invariants, counting them, and returns those that still
/// fail. It leaves out the failures of other kinds of engine.
std::vector<FuzzFailure> replay_saved_failures(const std::filesystem::path& folder,
                                               const Engine& engine, std::size_t& replayed);

}  // namespace voxstep
