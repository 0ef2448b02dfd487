#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace voxstep {

enum class Encoding : std::uint8_t { utf8, utf16le, utf16be, utf32le, utf32be, windows1252 };

/// Nothing, if the bytes are not text in that encoding.
std::optional<std::string> to_utf8(std::string_view bytes, Encoding from);

/// All of `text`, as std::from_chars reads it.
template <class Number>
std::optional<Number> parse_whole_text(std::string_view text) {
  Number number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

/// The same for a double, for which libc++ has no std::from_chars.
std::optional<double> to_double(std::string_view text);

}  // namespace voxstep
