#pragma once

#include <string>
#include <vector>

#include "voxstep/diff/run_source.hpp"
#include "voxstep/scenario/expectation.hpp"
#include "voxstep/trace/comparison.hpp"

namespace voxstep {

struct DiffSettings {
  Tolerances tolerances;
  std::vector<const Column*> columns;  ///< If empty, all that both runs have.
  std::vector<const Column*> ignored;
  TickWindow window = all_ticks;
  const Engine* engine = &built_in_engine();  ///< It plays the scenarios.
};

/// The result's text points into the runs. Throws InputError if they have nothing to compare.
Comparison compare_runs(const RunSource& a, const RunSource& b, const DiffSettings& settings);

// reports.cpp
/// One of two compared runs, as a report speaks of it.
struct DiffSide {
  std::string name;
  std::vector<std::string> left_out;  ///< Its columns that were not compared.
};

DiffSide diff_side(std::string name, const RunSource& run, const Comparison& comparison);

std::string diff_text(const DiffSide& a, const DiffSide& b, const Comparison& comparison);
std::string diff_json(const DiffSide& a, const DiffSide& b, const Comparison& comparison);

}  // namespace voxstep
