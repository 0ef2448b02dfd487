#pragma once

#include <string>
#include <string_view>

#include "voxstep/json/source.hpp"

namespace voxstep {

/// The source with spaces in place of what people type and JSON forbids: comments, trailing commas
/// and no-break spaces. Every byte keeps its offset. Throws InputError.
std::string to_strict_json(const Source& source);

/// The offset just past the string whose opening quote is at `start`.
std::size_t string_end(std::string_view json, std::size_t start);

}  // namespace voxstep
