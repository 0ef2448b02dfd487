#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "voxstep/conform/fixed_case.hpp"

namespace voxstep::conform {

/// What a hard case is fitted to.
struct Fitting {
  const Testbed& testbed;
  const Figures& figures;  ///< In whole cells.
};

struct HardCase {
  std::string_view name;
  std::string_view meaning;
  std::string_view cause;
  /// None, if the player lacks what they need.
  std::vector<FixedCase> (*fit)(const Fitting& fitting);
  std::string_view why_none;
};

std::span<const HardCase> hard_cases();

}  // namespace voxstep::conform
