#include <cstddef>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "voxstep/suite/reports.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep {
namespace {

std::string junit_detail(std::string_view element, std::string_view message,
                         std::string_view details) {
  std::string body;
  for (const std::string_view line : split_at(details, "\n")) {
    body += xml_text(line) + "\n";
  }
  body.erase(body.find_last_not_of('\n') + 1);
  return fmt::format("      <{0} message=\"{1}\">{2}</{0}>\n", element, xml_text(message), body);
}

std::string junit_outcome(const CaseResult& result) {
  switch (result.status) {
    case Status::error:
      return junit_detail("error", result.errors.front().message, case_details(result));
    case Status::failed: {
      const Failure& first = result.failures.front();
      return junit_detail(
          "failure",
          fmt::format("{}{}expected {}; actual {}", first.name, first.name.empty() ? "" : ": ",
                      first.mismatch.expected, first.mismatch.actual),
          case_details(result));
    }
    case Status::unchecked:
      return junit_detail("skipped", "it checks nothing: it has no expectation and no golden", "");
    case Status::orphaned:
      return junit_detail("skipped", "orphaned golden: nothing is compared with it", "");
    case Status::passed:
      break;
  }
  return "";
}

std::string junit_case(const FileResult& file, const CaseResult& result) {
  const std::string path = xml_text(file.path.string());
  const std::string name = (file.name.empty() ? file.path.filename().string() : file.name) +
                           (result.variant.empty() ? "" : " [" + result.variant + "]");
  const std::string outcome = junit_outcome(result);
  return fmt::format("    <testcase classname=\"{0}\" name=\"{1}\" file=\"{0}\"{2}\n", path,
                     xml_text(name), outcome.empty() ? "/>" : ">\n" + outcome + "    </testcase>");
}

}  // namespace

std::string junit_xml(const SuiteResult& suite) {
  std::string cases;
  std::size_t total = 0;
  for (const FileResult& file : suite.files) {
    total += file.cases.size();
    for (const CaseResult& result : file.cases) {
      cases += junit_case(file, result);
    }
  }
  const std::string counts =
      fmt::format(R"(name="voxstep" tests="{}" failures="{}" errors="{}")", total,
                  count_of(suite, Status::failed), count_of(suite, Status::error));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} "
      "skipped=\"{1}\">\n{2}  </testsuite>\n</testsuites>\n",
      counts, count_of(suite, Status::unchecked) + count_of(suite, Status::orphaned), cases);
}

}  // namespace voxstep
