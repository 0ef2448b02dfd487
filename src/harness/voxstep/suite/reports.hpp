#pragma once

#include <string>

#include "voxstep/suite/results.hpp"

namespace voxstep {

std::string why_unchecked(const CaseResult& result);

/// What follows a file's status on its line: its path, and what else there is to say.
std::string file_remarks(const FileResult& file);

/// A case's failures and errors, for a terminal.
std::string case_details(const CaseResult& result);
/// Those of the first few cases that have any.
std::string file_details(const FileResult& file);

/// "; skipped 2 saved reports", or nothing.
std::string skipped_remark(const SuiteResult& suite);
/// "12 passed, 1 failed".
std::string suite_totals(const SuiteResult& suite);

std::string suite_json(const SuiteResult& suite);
std::string check_json(const SuiteResult& suite);

/// Without times, the same results give the same bytes.
std::string junit_xml(const SuiteResult& suite, bool with_times);

}  // namespace voxstep
