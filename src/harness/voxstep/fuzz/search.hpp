#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/fuzz/trial.hpp"
#include "voxstep/scenario/draft.hpp"
#include "voxstep/scenario/invariant.hpp"

// The parts that rapidcheck does. They use only its combinators, which are safe under threads.

namespace voxstep {

/// Draws cases. Case `index` depends on nothing but the seed and the index.
class CaseSource {
 public:
  CaseSource(const CaseSpace& space, std::uint64_t seed);

  FuzzCase draw(std::uint64_t index) const { return space_.make(outline_(index)); }

 private:
  const CaseSpace& space_;
  std::function<CaseOutline(std::uint64_t)> outline_;
};

struct Shrunk {
  Draft draft;
  Violation violation;
  std::size_t steps = 0;
};

/// The simplest draft found that breaks the same invariant on the same kind of surface.
Shrunk shrink_failure(const FuzzCase& failing, const Violation& violation, const CaseSpace& space,
                      const TrialRules& rules);

}  // namespace voxstep
