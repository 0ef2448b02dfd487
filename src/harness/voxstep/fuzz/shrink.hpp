#pragma once

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/trial.hpp"

namespace voxstep {

struct Shrunk {
  Draft draft;
  Violation violation;
};

/// The simplest draft found that breaks the same invariant on the same kind of surface.
Shrunk shrink_failure(const FuzzCase& failing, const Violation& violation, const CaseSpace& space,
                      const TrialRules& rules);

}  // namespace voxstep
