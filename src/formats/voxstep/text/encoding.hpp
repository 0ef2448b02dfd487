#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace voxstep {

// No library tells UTF-16 without a mark, UTF-8 and Windows-1252 apart in one call that never
// guesses a fourth, and files in all three must go on opening.

/// A text file's bytes as UTF-8 with no byte-order mark. It reads UTF-8, UTF-16 and UTF-32, and
/// takes other 8-bit text for Windows-1252. Nothing, if the bytes are none of these.
std::optional<std::string> decode_text(const std::string& bytes);

/// Whether text that starts with these bytes is UTF-16 or UTF-32.
bool is_wide_text(std::string_view bytes);

}  // namespace voxstep
