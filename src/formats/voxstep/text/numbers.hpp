#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace voxstep {

/// All of `text` as a number, in any locale. It takes `+1`, `.5`, `007`, `nan` and `inf` too.
std::optional<double> parse_number(std::string_view text);

/// All of `text` as a whole number without a sign.
std::optional<std::uint64_t> parse_count(std::string_view text);

/// Adds the shortest digits that read back to the same number.
void append_number(std::string& text, double number);
void append_number(std::string& text, std::int64_t number);

}  // namespace voxstep
