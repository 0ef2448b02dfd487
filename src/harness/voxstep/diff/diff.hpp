#pragma once

#include <vector>

#include "voxstep/diff/run_source.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/trace/comparison.hpp"

namespace voxstep {

struct DiffSettings {
  Tolerances tolerances;
  std::vector<const Column*> columns;  ///< If empty, all that both runs have.
  std::vector<const Column*> ignored;
  TickWindow window = all_ticks;
};

/// The result's text points into the runs. Throws InputError if they have nothing to compare.
Comparison compare_runs(const RunSource& a, const RunSource& b, const DiffSettings& settings);

}  // namespace voxstep
