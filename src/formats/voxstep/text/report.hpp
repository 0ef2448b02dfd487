#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace voxstep {

/// A line of a report for people: a label, then its text.
std::string report_line(std::string_view label, std::string_view text);
/// Items with commas between, over as many lines as they need.
std::string report_list(std::string_view label, const std::vector<std::string>& items);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace voxstep
