#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/suite/results.hpp"
#include "voxstep/suite/test_file.hpp"

namespace voxstep {

struct SuiteSettings {
  TestSettings test;
  Shard shard;
  bool fail_fast = false;
};

/// Hears of each file in turn, with how many are done and how many there are.
using SuiteListener = std::function<void(const FileResult&, std::size_t done, std::size_t total)>;

/// Tests the scenarios at these paths, and records their goldens if asked. Nothing that it
/// returns, reports or writes depends on the number of workers. Throws InputError if it finds none.
SuiteResult run_suite(const std::vector<std::string>& paths, const SuiteSettings& settings,
                      Workers& workers, const SuiteListener& listener);

/// The same, but it only reads them, and world files too.
SuiteResult check_suite(const std::vector<std::string>& paths, const Overrides& overrides,
                        Workers& workers, const SuiteListener& listener);

}  // namespace voxstep
