#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "voxstep/io/source.hpp"
#include "voxstep/json/value.hpp"

namespace voxstep {

constexpr std::size_t max_json_depth = 128;

/// Throws InputError. Keys that repeat are all kept, for the reader to refuse.
JsonValue parse_json(const Source& source);

// relaxed.cpp
/// Keys included. It is what the densest list of blocks reaches at the limit on a file's size.
constexpr std::size_t max_json_values = 20'000'000;

/// The source with spaces in place of what people type and JSON forbids: comments, trailing commas
/// and no-break spaces. Every byte keeps its offset. Throws InputError.
std::string to_strict_json(const Source& source);

/// The offset just past the string whose opening quote is at `start`.
std::size_t string_end(std::string_view json, std::size_t start);

}  // namespace voxstep
