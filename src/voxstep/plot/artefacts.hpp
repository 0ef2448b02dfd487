#pragma once

#include <filesystem>
#include <vector>

#include "voxstep/harness/run.hpp"

namespace voxstep {

/// Writes STEM.svg and STEM.html for a scenario that failed, and returns their paths.
std::vector<std::filesystem::path> write_artefacts(const std::filesystem::path& stem,
                                                   const Scenario& scenario, Controller* controller,
                                                   const std::vector<Failure>& failures);

}  // namespace voxstep
