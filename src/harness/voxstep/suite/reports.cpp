#include "voxstep/suite/reports.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/run/reports.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

std::string why_unchecked(const CaseResult& result) {
  return result.not_checked.empty()
             ? "checks nothing: it has no expectation and no golden"
             : fmt::format("checks nothing; not checked: {}", fmt::join(result.not_checked, "; "));
}

std::string file_remarks(const FileResult& file) {
  std::vector<std::string> remarks;
  const auto count = [&](Status status) {
    return std::ranges::count(file.cases, status, &CaseResult::status);
  };
  if (const auto variants = std::ssize(file.cases) - count(Status::orphaned); variants > 1) {
    const auto bad = std::ranges::count_if(file.cases, is_bad, &CaseResult::status);
    remarks.push_back((bad > 0 ? fmt::format("{} of ", bad) : "") + counted(variants, "variant"));
  }
  if (file.golden == GoldenUse::recorded) {
    remarks.emplace_back("golden recorded");
  }
  if (count(Status::unchecked) > 0) {
    remarks.push_back(
        why_unchecked(*std::ranges::find(file.cases, Status::unchecked, &CaseResult::status)));
  } else if (!file.cases.empty() && !file.cases.front().not_checked.empty()) {
    remarks.push_back(
        fmt::format("not checked: {}", fmt::join(file.cases.front().not_checked, "; ")));
  }
  if (count(Status::known) > 0) {
    remarks.push_back("known failure: " + printable(file.known_failure));
  }
  if (count(Status::orphaned) > 0) {
    remarks.emplace_back(file.cases.size() > 1 ? "its golden is unused, since \"golden\" is false"
                                               : "orphaned golden: it has no scenario");
  }
  return printable(path_text(file.path)) +
         (remarks.empty() ? "" : fmt::format(" ({})", fmt::join(remarks, "; ")));
}

std::string case_details(const CaseResult& result) {
  std::string text = result.errors.empty() ? "" : UserError(result.errors).what();
  for (const Failure& failure : result.failures) {
    text += render(failure);
  }
  return result.repeat.empty() ? text
                               : fmt::format("{}   variant: {}\n    repeat: {}\n", text,
                                             printable(result.variant), result.repeat);
}

std::string file_details(const FileResult& file) {
  constexpr int most_shown = 3;
  std::string text;
  int found = 0;
  for (const CaseResult& result : file.cases) {
    if (is_bad(result.status) && ++found <= most_shown) {
      text += case_details(result);
    }
  }
  return found > most_shown ? text + fmt::format("and {}; --json lists all\n",
                                                 counted(found - most_shown, "more variant"))
                            : text;
}

std::string skipped_remark(const SuiteResult& suite) {
  return suite.skipped_reports.empty()
             ? ""
             : "; skipped " + counted(std::ssize(suite.skipped_reports), "saved report");
}

std::string suite_totals(const SuiteResult& suite) {
  std::string text = fmt::format("{} passed", count_of(suite, Status::passed));
  const auto add = [&](std::int64_t count, const std::string& words) {
    text += count > 0 ? ", " + words : "";
  };
  const std::int64_t recorded =
      std::ranges::count(suite.files, GoldenUse::recorded, &FileResult::golden);
  add(count_of(suite, Status::failed), fmt::format("{} failed", count_of(suite, Status::failed)));
  add(count_of(suite, Status::undecided),
      fmt::format("{} undecided", count_of(suite, Status::undecided)));
  add(count_of(suite, Status::known), counted(count_of(suite, Status::known), "known failure"));
  add(count_of(suite, Status::error), counted(count_of(suite, Status::error), "error"));
  add(count_of(suite, Status::unchecked),
      fmt::format("{} checked nothing", count_of(suite, Status::unchecked)));
  add(count_of(suite, Status::orphaned),
      counted(count_of(suite, Status::orphaned), "orphaned golden"));
  text += ", in " + counted(std::ssize(suite.files), "file");
  add(recorded, counted(recorded, "golden") + " recorded");
  text += skipped_remark(suite);
  return suite.not_run > 0
             ? text + fmt::format("; stopped with {} not run",
                                  counted(static_cast<std::int64_t>(suite.not_run), "file"))
             : text;
}

std::string suite_json(const SuiteResult& suite) {
  Json counts = Json::object();
  for (std::size_t index = 0; index < words_of<Status>.size(); ++index) {
    counts[std::string(words_of<Status>[index])] = count_of(suite, static_cast<Status>(index));
  }
  Json results = Json::array();
  for (const FileResult& file : suite.files) {
    for (const CaseResult& result : file.cases) {
      results.push_back({{"file", path_text(file.path)},
                         {"name", file.name},
                         {"variant", result.variant},
                         {"status", name_of(result.status)},
                         {"golden", name_of(file.golden)},
                         {"ticks", result.ticks},
                         {"hash", result.hash ? Json(hash_text(*result.hash)) : Json()},
                         {"failures", json_list(result.failures)},
                         {"errors", json_list(result.errors)},
                         {"not_checked", result.not_checked},
                         {"searches", result.searches}});
    }
  }
  return document({{"passed", !has_bad_case(suite)},
                   {"counts", counts},
                   {"not_run", suite.not_run},
                   {"skipped_reports", suite.skipped_reports},
                   {"results", results}});
}

std::string check_json(const SuiteResult& suite) {
  Json files = Json::array();
  for (const FileResult& file : suite.files) {
    std::vector<Diagnostic> errors;
    for (const CaseResult& result : file.cases) {
      errors.insert(errors.end(), result.errors.begin(), result.errors.end());
    }
    files.push_back(
        {{"file", path_text(file.path)}, {"valid", errors.empty()}, {"errors", json_list(errors)}});
  }
  return document({{"valid", count_of(suite, Status::error) == 0},
                   {"skipped_reports", suite.skipped_reports},
                   {"files", files}});
}

}  // namespace voxstep
