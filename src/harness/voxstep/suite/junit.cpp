#include <cstddef>
#include <string>
#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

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

std::string junit_outcome(const FileResult& file, const CaseResult& result) {
  switch (result.status) {
    case Status::error:
      return junit_detail("error", result.errors.front().message, case_details(result));
    case Status::undecided:
    case Status::failed: {
      const Failure& first = result.failures.front();
      return junit_detail("failure",
                          fmt::format("{}{}{}expected {}; actual {}",
                                      result.status == Status::undecided ? "undecided: " : "",
                                      first.name, first.name.empty() ? "" : ": ",
                                      first.mismatch.expected, first.mismatch.actual),
                          case_details(result));
    }
    case Status::unchecked:
      return junit_detail("skipped", "it " + why_unchecked(result), "");
    case Status::known:
      return junit_detail("skipped", "known failure: " + file.known_failure, case_details(result));
    case Status::orphaned:
      return junit_detail("skipped", "orphaned golden: nothing is compared with it", "");
    case Status::passed:
      break;
  }
  return "";
}

/// Readers split a class's name at its dots, so the folders are the package and the file the class.
std::string junit_class(const std::filesystem::path& path) {
  std::vector<std::string> parts;
  const std::filesystem::path stem = path.lexically_normal().relative_path().replace_extension();
  for (const std::filesystem::path& part : stem) {
    if (part != "..") {
      std::ranges::replace(parts.emplace_back(part.string()), '.', '_');
    }
  }
  return fmt::format("{}", fmt::join(parts, "."));
}

std::string junit_case(const FileResult& file, const CaseResult& result, std::string_view time) {
  const std::string name = (file.name.empty() ? file.path.filename().string() : file.name) +
                           (result.variant.empty() ? "" : " [" + result.variant + "]");
  std::string body = junit_outcome(file, result);
  if (!result.not_checked.empty()) {
    body +=
        fmt::format("      <system-out>{}</system-out>\n",
                    xml_text(fmt::format("not checked: {}", fmt::join(result.not_checked, "; "))));
  }
  return fmt::format("    <testcase classname=\"{}\" name=\"{}\" file=\"{}\"{}{}\n",
                     xml_text(junit_class(file.path)), xml_text(name), xml_text(file.path.string()),
                     time, body.empty() ? "/>" : ">\n" + body + "    </testcase>");
}

}  // namespace

std::string junit_xml(const SuiteResult& suite, bool with_times) {
  const auto time = [&](double seconds) {
    return with_times ? fmt::format(" time=\"{:.6f}\"", seconds) : "";
  };
  std::string cases;
  std::size_t total = 0;
  double seconds = 0;
  for (const FileResult& file : suite.files) {
    total += file.cases.size();
    for (const CaseResult& result : file.cases) {
      cases += junit_case(file, result, time(result.seconds));
      seconds += result.seconds;
    }
  }
  const std::string counts =
      fmt::format(R"(name="voxstep" tests="{}" failures="{}" errors="{}"{})", total,
                  count_of(suite, Status::failed) + count_of(suite, Status::undecided),
                  count_of(suite, Status::error), time(seconds));
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite {0} "
      "skipped=\"{1}\">\n{2}  </testsuite>\n</testsuites>\n",
      counts,
      count_of(suite, Status::unchecked) + count_of(suite, Status::orphaned) +
          count_of(suite, Status::known),
      cases);
}

}  // namespace voxstep
