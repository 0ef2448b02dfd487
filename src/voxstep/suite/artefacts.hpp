#pragma once

#include <filesystem>
#include <vector>

#include "voxstep/suite/test_file.hpp"

namespace voxstep {

/// Writes a plot and a replay of each failure under `folder`, at the scenario's own path, and
/// returns their paths. A matrix gives those of its first few failing variants.
std::vector<std::filesystem::path> write_suite_artefacts(const SuiteResult& suite,
                                                         const TestSettings& settings,
                                                         const std::filesystem::path& folder);

}  // namespace voxstep
