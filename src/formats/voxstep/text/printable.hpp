#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

namespace voxstep {

/// Where the UTF-8 character that holds byte `at` begins, or the end of the text.
std::size_t character_start(std::string_view text, std::size_t at);

/// The bytes of the first character of UTF-8 text.
std::string_view first_character(std::string_view text);

std::size_t character_count(std::string_view text);

/// Nothing, for bytes that are not one character of UTF-8.
std::optional<char32_t> code_point(std::string_view character);

/// Whether the text is UTF-8 with no control character.
bool is_free_of_controls(std::string_view text);

/// The text with `replace(character)` in place of each that a reader could not see, or that would
/// change how the rest is shown: controls, bytes that are not UTF-8, marks of direction, and
/// characters of no width.
std::string replace_unprintable(std::string_view text,
                                const std::function<std::string(std::string_view)>& replace);

/// Users' text made safe for a terminal, character for character: those become spaces or `?`.
std::string printable(std::string_view text);

/// Printable, in double quotes, and cut short if long.
std::string in_quotes(std::string_view text);

}  // namespace voxstep
