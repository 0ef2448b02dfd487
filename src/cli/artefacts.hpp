#pragma once

#include <filesystem>
#include <vector>

#include "voxstep/run/run.hpp"
#include "voxstep/suite/suite.hpp"

namespace voxstep::cli {

/// Writes STEM.svg and STEM.html for a scenario that failed, and returns their paths.
std::vector<std::filesystem::path> write_artefacts(const std::filesystem::path& stem,
                                                   const Scenario& scenario, const Engine& engine,
                                                   const std::vector<Failure>& failures);

/// Writes a plot and a replay of each failure under `folder`, at the scenario's own path, and
/// returns their paths. A matrix gives those of its first few failing variants.
std::vector<std::filesystem::path> write_suite_artefacts(const SuiteResult& suite,
                                                         const TestSettings& settings,
                                                         const std::filesystem::path& folder);

}  // namespace voxstep::cli
