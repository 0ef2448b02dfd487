#pragma once

#include <cstddef>
#include <filesystem>
#include <vector>

#include "voxstep/controller/controller.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/fuzz/search.hpp"

namespace voxstep {

/// Writes the scenario, and fills in the rest of `failure`.
void save_failure(const Shrunk& shrunk, const CampaignSettings& settings, FuzzFailure& failure);

/// Runs the folder's scenarios that expect invariants, counting them, and returns those that still
/// fail. A controller's failures are replayed with a controller, and the others without.
std::vector<FuzzFailure> replay_saved_failures(const std::filesystem::path& folder,
                                               Controller* controller, std::size_t& replayed);

}  // namespace voxstep
