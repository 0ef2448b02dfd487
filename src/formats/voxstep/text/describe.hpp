#pragma once

#include <string>

#include "voxstep/sim/datum.hpp"

namespace voxstep {

/// As it would be typed in a scenario, with numbers in full.
std::string describe(const Datum& datum);

/// For a glance: three decimals at most.
std::string rounded(double number);
std::string rounded(const Vec3& vector);

/// "1 tick", "2 ticks".
std::string counted(std::int64_t count, std::string_view noun);

}  // namespace voxstep
