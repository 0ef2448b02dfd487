#pragma once

#include <functional>
#include <vector>

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/trial.hpp"
#include "voxstep/scenario/draft.hpp"

namespace voxstep {

struct ShrinkResult {
  Draft draft;
  Violation violation;
};

/// The simplest draft found that breaks the same invariant on the same kind of surface.
ShrinkResult shrink_failure(const FuzzCase& failing, const Violation& violation,
                            const CaseSpace& space, const TrialRules& rules);

// simplify.cpp
/// A change that may make a failing draft simpler. It says whether it changed anything.
using Simplification = std::function<bool(Draft&)>;

/// The boldest first. `states` are the draft's run, from tick 0 to the violation.
std::vector<Simplification> simplifications(const Draft& draft, const std::vector<Player>& states,
                                            const CaseSpace& space, const TrialRules& rules);

}  // namespace voxstep
