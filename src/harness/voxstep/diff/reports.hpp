#pragma once

#include <string>
#include <vector>

#include "voxstep/diff/run_source.hpp"
#include "voxstep/trace/comparison.hpp"

namespace voxstep {

/// One of two compared runs, as a report speaks of it.
struct DiffSide {
  std::string name;
  std::vector<std::string> left_out;  ///< Its columns that were not compared.
};

DiffSide diff_side(std::string name, const RunSource& run, const Comparison& comparison);

std::string diff_text(const DiffSide& a, const DiffSide& b, const Comparison& comparison);
std::string diff_json(const DiffSide& a, const DiffSide& b, const Comparison& comparison);

}  // namespace voxstep
