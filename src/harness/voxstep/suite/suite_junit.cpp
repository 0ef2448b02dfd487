#include <string>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/suite/junit.hpp"
#include "voxstep/suite/reports.hpp"
#include "voxstep/system/files.hpp"

namespace voxstep {
namespace {

std::optional<JunitOutcome> junit_outcome(const FileResult& file, const CaseResult& result) {
  switch (result.status) {
    case Status::error:
      return JunitOutcome{"error", result.errors.front().message, case_details(result)};
    case Status::undecided:
    case Status::failed: {
      const Failure& first = result.failures.front();
      return JunitOutcome{"failure",
                          fmt::format("{}{}{}expected {}; actual {}",
                                      result.status == Status::undecided ? "undecided: " : "",
                                      first.name, first.name.empty() ? "" : ": ",
                                      first.mismatch.expected, first.mismatch.actual),
                          case_details(result)};
    }
    case Status::unchecked:
      return JunitOutcome{"skipped", "it " + why_unchecked(result)};
    case Status::known:
      return JunitOutcome{"skipped", "known failure: " + file.known_failure, case_details(result)};
    case Status::orphaned:
      return JunitOutcome{"skipped", "orphaned golden: nothing is compared with it"};
    case Status::passed:
      break;
  }
  return std::nullopt;
}

/// Readers split a class's name at its dots, so the folders are the package and the file the class.
std::string junit_class(const std::filesystem::path& path) {
  std::vector<std::string> parts;
  const std::filesystem::path stem = path.lexically_normal().relative_path().replace_extension();
  for (const std::filesystem::path& part : stem) {
    if (part != "..") {
      std::ranges::replace(parts.emplace_back(path_text(part)), '.', '_');
    }
  }
  return fmt::format("{}", fmt::join(parts, "."));
}

JunitCase junit_case(const FileResult& file, const CaseResult& result) {
  return {junit_class(file.path),
          (file.name.empty() ? path_text(file.path.filename()) : file.name) +
              (result.variant.empty() ? "" : " [" + result.variant + "]"),
          path_text(file.path),
          result.seconds,
          junit_outcome(file, result),
          result.not_checked.empty()
              ? ""
              : fmt::format("not checked: {}", fmt::join(result.not_checked, "; "))};
}

}  // namespace

std::string junit_xml(const SuiteResult& suite, bool with_times) {
  std::vector<JunitCase> cases;
  for (const FileResult& file : suite.files) {
    for (const CaseResult& result : file.cases) {
      cases.push_back(junit_case(file, result));
    }
  }
  return junit_xml(cases, with_times);
}

}  // namespace voxstep
