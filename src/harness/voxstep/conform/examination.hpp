#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/conform/report_card.hpp"
#include "voxstep/fuzz/failure.hpp"
#include "voxstep/measure/measure.hpp"

// The parts of a report card. They throw as the engine does.

namespace voxstep::conform {

/// What every part is given.
struct Examination {
  const ConformSettings& settings;
  const std::vector<double>& tick_rates;
  std::vector<Testbed> testbeds;  ///< One for each of those to play at, the nearest to 60 Hz first.
  Workers& workers;
  const ConformListener& listener;
  std::vector<std::string>& warnings;
};

// adapter.cpp
Check check_adapter(const Examination& exam);

// hard_checks.cpp
/// With only their names and meanings.
std::vector<Check> hard_case_checks();
/// There are figures for each testbed.
std::vector<Check> check_hard_cases(const Examination& exam, std::span<const Figures> figures);

// campaigns.cpp
/// With only their names and meanings.
std::vector<Check> invariant_checks();
/// Without figures, if the engine broke down while it was measured.
std::vector<Check> check_invariants(const Examination& exam, std::span<const Figures> figures);

// causes.cpp
/// Behind most faults that show only at negative coordinates.
constexpr std::string_view truncation_cause =
    "A cell is found by truncating, where it should be by rounding down.";
/// A sentence on what most often lies behind such a failure.
std::string likely_cause(const FuzzFailure& failure);

}  // namespace voxstep::conform
