#pragma once

#include <span>
#include <string>
#include <vector>

#include "voxstep/plot/chart.hpp"
#include "voxstep/run/run.hpp"

namespace voxstep {

/// A sweep over one variable or two.
struct SweepPicture {
  struct Variable {
    std::string name;
    std::vector<std::string> values;
  };

  std::string title;
  std::vector<Variable> variables;
  std::span<const Outcome> outcomes;  ///< The last variable changes fastest.
  std::string measure;
  std::span<const double> measures;  ///< For the line of one variable.
};

/// A line for one variable, and a map of passes for two.
std::string sweep_svg(const SweepPicture& sweep);

}  // namespace voxstep
