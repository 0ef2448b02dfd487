#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/sim/datum.hpp"

namespace voxstep {

/// As it would be typed in a scenario, with numbers in full.
std::string describe(const Datum& datum);

/// For a glance: three decimals at most.
std::string rounded(double number);
std::string rounded(const Vec3& vector);

/// "1 tick", "2 ticks".
std::string counted(std::int64_t count, std::string_view noun);

/// A line of a report for people: a label, then its text.
std::string report_line(std::string_view label, std::string_view text);
/// Items with commas between, over as many lines as they need.
std::string report_list(std::string_view label, const std::vector<std::string>& items);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace voxstep
