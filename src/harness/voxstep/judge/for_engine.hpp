#pragma once

#include <vector>

#include "voxstep/engine/profile.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// A scenario's expectations, with the usual invariants if the engine is always audited and it
/// names none. Throws InputError if one asks about more than the engine reports.
std::vector<Expectation> expectations_for(const Scenario& scenario, const EngineProfile& profile);

}  // namespace voxstep
