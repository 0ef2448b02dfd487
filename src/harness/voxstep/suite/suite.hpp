#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/suite/discovery.hpp"
#include "voxstep/suite/results.hpp"

namespace voxstep {

/// One variant of a scenario file.
struct TestCase {
  const std::filesystem::path& path;
  const ScenarioFile& file;
  std::size_t variant;  ///< Its index in the file's matrix.
  const Scenario& scenario;
};

/// Decides the expectations on a level, by a search that this part of voxstep knows nothing of. It
/// is called on any thread.
using LevelJudge = std::function<Judgement(const TestCase&)>;

struct TestSettings {
  Overrides overrides;
  /// A file is tested if its path or its name matches any; `*` and `?` are wildcards.
  std::vector<std::string> filters;
  bool update = false;
  const Engine* engine = &built_in_engine();
  LevelJudge judge_level = [](const TestCase& tested) { return unsearched_level(tested.scenario); };
};

struct SuiteSettings {
  TestSettings test;
  Shard shard;
  bool fail_fast = false;
};

/// Hears of each file in turn, with how many are done and how many there are.
using SuiteListener = std::function<void(const FileResult&, std::size_t done, std::size_t total)>;

/// Tests the scenarios at these paths, and records their goldens if asked. Nothing that it
/// returns, reports or writes depends on the number of workers. Throws InputError if it finds none.
SuiteResult run_suite(const std::vector<std::filesystem::path>& paths,
                      const SuiteSettings& settings, Workers& workers,
                      const SuiteListener& listener);

/// The same, but it only reads them, and world files too.
SuiteResult check_suite(const std::vector<std::filesystem::path>& paths, const Overrides& overrides,
                        Workers& workers, const SuiteListener& listener);

// test_file.cpp
/// Runs every variant of a scenario against its expectations and its golden. It writes nothing:
/// a golden to record comes back in the result.
FileResult test_file(const FoundFile& file, const TestSettings& settings, Workers& workers);

/// Reads all that test_file would, and runs nothing.
FileResult check_file(const FoundFile& file, const Overrides& overrides, Workers& workers);

}  // namespace voxstep
