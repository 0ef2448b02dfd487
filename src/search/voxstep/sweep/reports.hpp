#pragma once

#include <string>
#include <string_view>

#include "voxstep/sweep/sweep.hpp"

namespace voxstep {

/// The counts, and the passing ranges in words.
std::string sweep_text(const Scenario& scenario, const Matrix& grid, const SweepResult& result);
std::string sweep_json(const Matrix& grid, const SweepResult& result);

}  // namespace voxstep
