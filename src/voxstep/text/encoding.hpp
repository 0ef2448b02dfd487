#pragma once

#include <optional>
#include <string>

namespace voxstep {

/// A text file's bytes as UTF-8 with no byte-order mark. It reads UTF-8, UTF-16 and UTF-32, and
/// takes other 8-bit text for Windows-1252. Nothing, if the bytes are none of these.
std::optional<std::string> decode_text(const std::string& bytes);

}  // namespace voxstep
