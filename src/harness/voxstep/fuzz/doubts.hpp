#pragma once

#include <string>
#include <vector>

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/trial.hpp"

// What a campaign that finds nothing has, and has not, shown.

namespace voxstep {

/// Starts the engine on the plainest of cases, and says whether a key makes any difference there.
/// Throws EngineError if it gives no answer even to that, or Stopped.
bool heeds_inputs(const CaseSpace& space, const TrialRules& rules);

/// Why these cases prove nothing, if that is so.
std::vector<std::string> doubts_about(const Coverage& coverage, const AuditSettings& audit);

/// What they left out.
std::vector<std::string> gaps_in(const Coverage& coverage, const CaseSpace& space,
                                 const TrialRules& rules);

}  // namespace voxstep
