#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/io/errors.hpp"
#include "voxstep/judge/judge.hpp"

namespace voxstep {

/// What became of a scenario's golden.
enum class GoldenUse : std::uint8_t { none, compared, unchanged, recorded };

constexpr auto enum_names(GoldenUse /*tag*/) {
  return std::to_array<std::string_view>({"none", "compared", "unchanged", "recorded"});
}

/// One variant of a scenario, or a whole file that could not be run.
struct CaseResult {
  Status status = Status::passed;
  std::string variant{};
  std::string repeat{};  ///< For a variant that did not pass: the command that runs it alone.
  Ticks ticks = 0;
  std::optional<std::uint64_t> hash{};
  std::vector<Failure> failures{};
  std::vector<Diagnostic> errors{};
  std::vector<std::string> not_checked{};
  std::vector<std::string> searches{};
  double seconds = 0;  ///< By the clock.
};

struct FileResult {
  std::filesystem::path path;
  std::string name{};
  std::string known_failure{};
  std::vector<CaseResult> cases{};  ///< None if a filter left the file out.
  GoldenUse golden = GoldenUse::none;
  std::string new_golden{};  ///< The text to record, until it is written.
  std::string warning{};     ///< Its scenario's, for `check`.
};

inline Status status_of(const FileResult& file) {
  return std::ranges::max(file.cases, {}, &CaseResult::status).status;
}

inline CaseResult case_from(const InputError& error) {
  return {.status = Status::error, .errors = error.diagnostics()};
}

struct SuiteResult {
  std::vector<FileResult> files;
  std::size_t not_run = 0;                     ///< Files after the one that --fail-fast stopped at.
  std::vector<std::string> skipped_reports{};  ///< Files that are voxstep's own output.
};

inline bool has_bad_case(const SuiteResult& suite) {
  return std::ranges::any_of(suite.files,
                             [](const FileResult& file) { return is_bad(status_of(file)); });
}

inline std::int64_t count_of(const SuiteResult& suite, Status status) {
  std::int64_t count = 0;
  for (const FileResult& file : suite.files) {
    count += std::ranges::count(file.cases, status, &CaseResult::status);
  }
  return count;
}

}  // namespace voxstep
