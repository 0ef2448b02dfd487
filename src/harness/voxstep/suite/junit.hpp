#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace voxstep {

struct JunitOutcome {
  std::string_view element;  ///< "failure", "error" or "skipped".
  std::string message;
  std::string details{};
};

struct JunitCase {
  std::string group;  ///< What JUnit calls its class.
  std::string name;
  std::string file{};
  double seconds = 0;
  std::optional<JunitOutcome> outcome{};  ///< Nothing, if it passed.
  std::string output{};
};

/// One suite of these cases.
std::string junit_xml(std::span<const JunitCase> cases, bool with_times);

}  // namespace voxstep
