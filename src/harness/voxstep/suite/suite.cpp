#include "voxstep/suite/suite.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/io/output_file.hpp"
#include "voxstep/suite/golden.hpp"
#include "voxstep/system/files.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

[[noreturn]] void fail_to_find(const std::vector<std::filesystem::path>& paths) {
  std::vector<std::string> names(paths.size());
  std::ranges::transform(paths, names.begin(), path_text);
  throw InputError(Place{},
                   "found no scenario in " + printable(fmt::format("{}", fmt::join(names, ", "))),
                   "scenarios are named NAME.json, and world files NAME.world.json; voxstep's own "
                   "reports are skipped");
}

/// They go before the files are dealt into shards, so that one machine's output cannot shift its
/// share.
std::vector<std::string> take_reports(std::vector<FoundFile>& files) {
  const auto is_report = [](const FoundFile& file) { return file.kind == FoundFile::Kind::report; };
  std::vector<std::string> reports;
  for (const FoundFile& file : files) {
    if (is_report(file)) {
      reports.push_back(path_text(file.path));
    }
  }
  std::erase_if(files, is_report);
  return reports;
}

void record_golden(FileResult& file) {
  try {
    write_text(golden_path(file.path), std::exchange(file.new_golden, {}));
  } catch (const InputError& error) {
    file.cases.push_back(case_from(error));
    file.golden = GoldenUse::none;
  }
}

}  // namespace

SuiteResult run_suite(const std::vector<std::filesystem::path>& paths,
                      const SuiteSettings& settings, Workers& workers,
                      const SuiteListener& listener) {
  std::vector<FoundFile> files = find_files(paths);
  std::vector<std::string> reports = take_reports(files);
  std::erase_if(files, [](const FoundFile& file) { return file.kind == FoundFile::Kind::world; });
  if (std::ranges::count(files, FoundFile::Kind::scenario, &FoundFile::kind) == 0) {
    fail_to_find(paths);
  }
  const std::size_t total = shard_size(settings.shard, files.size());
  SuiteResult suite{{}, total, std::move(reports)};
  const auto test = [&](std::size_t index) {
    return test_file(files[shard_item(settings.shard, index)], settings.test, workers);
  };
  workers.in_order(total, test, [&](FileResult& file) {
    --suite.not_run;
    if (file.cases.empty()) {
      return true;
    }
    if (file.golden == GoldenUse::recorded) {
      record_golden(file);
    }
    listener(file, total - suite.not_run, total);
    suite.files.push_back(std::move(file));
    return !settings.fail_fast || !is_bad(status_of(suite.files.back()));
  });
  // A shard cannot know whether another has the match.
  if (suite.files.empty() && settings.shard.parts == 1) {
    throw InputError(
        Place{}, "no scenario matches the filter",
        "it looks for part of a file's path or of its name, with * and ? as wildcards");
  }
  return suite;
}

SuiteResult check_suite(const std::vector<std::filesystem::path>& paths, const Overrides& overrides,
                        Workers& workers, const SuiteListener& listener) {
  std::vector<FoundFile> files = find_files(paths);
  SuiteResult suite{{}, 0, take_reports(files)};
  if (std::ranges::count(files, FoundFile::Kind::orphaned_golden, &FoundFile::kind) ==
      std::ssize(files)) {
    fail_to_find(paths);
  }
  const auto check = [&](std::size_t index) {
    return check_file(files[index], overrides, workers);
  };
  workers.in_order(files.size(), check, [&](FileResult& file) {
    suite.files.push_back(std::move(file));
    listener(suite.files.back(), suite.files.size(), files.size());
    return true;
  });
  return suite;
}

}  // namespace voxstep
