#pragma once

#include <string>
#include <vector>

#include "voxstep/run/workers.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/suite/discovery.hpp"
#include "voxstep/suite/results.hpp"

namespace voxstep {

struct TestSettings {
  Overrides overrides;
  /// A file is tested if its path or its name matches any; `*` and `?` are wildcards.
  std::vector<std::string> filters;
  bool update = false;
  const Engine* engine = &built_in_engine();
};

/// Runs every variant of a scenario against its expectations and its golden. It writes nothing:
/// a golden to record comes back in the result.
FileResult test_file(const FoundFile& file, const TestSettings& settings, Workers& workers);

/// Reads all that test_file would, and runs nothing.
FileResult check_file(const FoundFile& file, const Overrides& overrides, Workers& workers);

}  // namespace voxstep
