#pragma once

#include "voxstep/json/value.hpp"

namespace voxstep {

constexpr std::size_t max_json_depth = 128;

/// Throws InputError. Keys that repeat are all kept, for the reader to refuse.
JsonValue parse_json(const Source& source);

}  // namespace voxstep
