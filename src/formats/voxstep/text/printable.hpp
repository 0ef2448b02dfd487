#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace voxstep {

/// Where the UTF-8 character that holds byte `at` begins, or the end of the text.
std::size_t character_start(std::string_view text, std::size_t at);

/// The bytes of the first character of UTF-8 text.
std::string_view first_character(std::string_view text);

std::size_t character_count(std::string_view text);

/// Users' text made safe for a terminal, character for character: controls become spaces or `?`.
std::string printable(std::string_view text);

/// Printable, in double quotes, and cut short if long.
std::string in_quotes(std::string_view text);

}  // namespace voxstep
