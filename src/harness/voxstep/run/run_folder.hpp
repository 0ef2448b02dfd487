#pragma once

#include <filesystem>

#include "voxstep/run/run.hpp"

namespace voxstep {

/// Runs the scenario into trajectory.csv, events.jsonl and summary.json. The files of an earlier
/// run stay as they are until all three new ones are whole.
RunSummary run_into_folder(const Scenario& scenario, const std::filesystem::path& folder,
                           const Engine& engine);

/// Runs the scenario with its trajectory going to standard output.
RunSummary run_into_stdout(const Scenario& scenario, const Engine& engine);

}  // namespace voxstep
