#include "voxstep/suite/junit.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "voxstep/text/escape.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

std::string outcome_xml(const JunitOutcome& outcome) {
  std::string body;
  for (const std::string_view line : split_at(outcome.details, "\n")) {
    body += xml_text(line) + "\n";
  }
  body.erase(body.find_last_not_of('\n') + 1);
  return fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n", outcome.element,
                     xml_text(outcome.message), body);
}

std::string case_xml(const JunitCase& test, std::string_view time) {
  std::string body = test.outcome ? outcome_xml(*test.outcome) : "";
  if (!test.output.empty()) {
    body += fmt::format("      <system-out>{}</system-out>\n", xml_text(test.output));
  }
  return fmt::format("    <testcase classname=\"{}\" name=\"{}\"{}{}{}\n", xml_text(test.group),
                     xml_text(test.name),
                     test.file.empty() ? "" : " file=\"" + xml_text(test.file) + "\"", time,
                     body.empty() ? "/>" : ">\n" + body + "    </testcase>");
}

}  // namespace

std::string junit_xml(std::span<const JunitCase> cases, bool with_times) {
  const auto time = [&](double seconds) {
    return with_times ? fmt::format(" time=\"{:.6f}\"", seconds) : "";
  };
  const auto count = [&](std::string_view element) {
    return std::ranges::count_if(
        cases, [&](const JunitCase& it) { return it.outcome && it.outcome->element == element; });
  };
  std::string body;
  double seconds = 0;
  for (const JunitCase& test : cases) {
    body += case_xml(test, time(test.seconds));
    seconds += test.seconds;
  }
  const std::string counts =
      fmt::format(R"(name="voxstep" tests="{}" failures="{}" errors="{}"{})", cases.size(),
                  count("failure"), count("error"), time(seconds));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} "
      "skipped=\"{1}\">\n{2}  </testsuite>\n</testsuites>\n",
      counts, count("skipped"), body);
}

}  // namespace voxstep
