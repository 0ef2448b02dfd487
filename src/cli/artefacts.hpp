#pragma once

#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "cli/command.hpp"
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

/// Decides a suite's expectations on levels, and writes their evidence beside its other artefacts.
class SuiteLevelJudge {
 public:
  SuiteLevelJudge(const Engine& engine, Workers& workers, std::optional<Path> folder)
      : engine_(engine), workers_(workers), folder_(std::move(folder)) {}

  /// Any number of threads may call it at once.
  Judgement judge(const TestCase& tested);
  /// Once they are done.
  std::vector<std::filesystem::path> written();

 private:
  const Engine& engine_;
  Workers& workers_;
  std::optional<Path> folder_;
  std::mutex mutex_;
  std::vector<std::filesystem::path> written_;
};

}  // namespace voxstep::cli
