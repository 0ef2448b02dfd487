#pragma once

#include <cstddef>
#include <string>

#include "voxstep/json/value.hpp"

namespace voxstep {

/// Strict JSON. An object or list that fits within `width` characters stays on one line.
std::string json_document(const JsonValue& value, std::size_t width = 100);

/// The same, from JSON text.
std::string tidy_json(std::string json, std::size_t width = 100);

/// Strict JSON on one line.
std::string json_line(const JsonValue& value);

/// What `parse_argument` reads back as this value: `walker`, `0,5,0`, or else JSON.
std::string argument_text(const JsonValue& value);

}  // namespace voxstep
