#pragma once

#include <functional>
#include <vector>

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/trial.hpp"
#include "voxstep/scenario/draft.hpp"

namespace voxstep {

/// A case that fails, and how.
struct Example {
  Draft draft;
  Violation violation;
  Approach approach;
  std::vector<Diagnostic> errors{};  ///< Of an engine that gave no answer.
};

inline Example example_of(Draft draft, const Trial& trial) {
  return {std::move(draft), *trial.violation, trial.approach, trial.errors};
}

/// Makes the example as small as it can, and no further from the origin, while it breaks the same
/// invariant as badly on the same kind of surface. It says whether it failed again at all. If it
/// throws as the engine does, or Stopped, the example is the smallest so far.
bool shrink(Example& example, const CaseSpace& space, const TrialRules& rules);

// simplify.cpp
/// A change that may make a failing draft simpler. It says whether it changed anything.
using Simplification = std::function<bool(Draft&)>;

/// The boldest first. `states` are the draft's run, from tick 0 to the violation.
std::vector<Simplification> simplifications(const Draft& draft, const std::vector<Player>& states,
                                            const CaseSpace& space, const TrialRules& rules);

/// It says whether there were any.
bool cut_inputs_after(Draft& draft, Ticks last);
void move_everything(Draft& draft, const Cell& shift);

}  // namespace voxstep
