#pragma once

#include <string>

#include "voxstep/fuzz/campaign.hpp"

namespace voxstep {

std::string campaign_text(const CampaignResult& result, const CampaignSettings& settings,
                          double seconds);
/// It holds no times, so that the same campaign gives the same bytes.
std::string campaign_json(const CampaignResult& result, const CampaignSettings& settings);

std::string invariants_text();
std::string invariants_json();

}  // namespace voxstep
