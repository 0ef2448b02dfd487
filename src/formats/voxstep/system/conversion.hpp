#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace voxstep {

enum class Encoding : std::uint8_t { utf8, utf16le, utf16be, utf32le, utf32be, windows1252 };

/// Nothing, if the bytes are not text in that encoding.
std::optional<std::string> to_utf8(std::string_view bytes, Encoding from);

/// All of `text` as std::from_chars reads it, which libc++ lacks for a double.
std::optional<double> to_double(std::string_view text);

}  // namespace voxstep
