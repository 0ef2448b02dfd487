#pragma once

#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"

namespace voxstep::test {

struct Outcome {
  int status;
  std::string out;
  std::string err;
};

/// Runs the program itself, through a shell, in a folder of its own that holds the starter
/// scenario as a.json.
class Shell : public testing::Test {
 protected:
  void SetUp() override;

  Outcome shell(const std::string& command) const;
  /// The command's --json report.
  nlohmann::json report(const std::string& command, int status = 0) const;
  /// Its standard output and error together, if it exits with `status`.
  std::string output(const std::string& command, int status = 0) const;
  std::string file(const std::string& name) const { return read_file(folder.path() / name); }

  TempFolder folder;
};

}  // namespace voxstep::test
