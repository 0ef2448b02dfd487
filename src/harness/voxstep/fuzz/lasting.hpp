#pragma once

#include "voxstep/fuzz/shrink.hpp"

namespace voxstep {

/// Makes a shrunk failure of an outside engine test the same thing once that engine is retuned or
/// mended. It throws as the engine does, or Stopped.
void make_lasting(Example& example, const CaseSpace& space, TrialRules rules);

}  // namespace voxstep
