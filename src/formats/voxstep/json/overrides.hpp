#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "voxstep/json/value.hpp"

namespace voxstep {

/// One `--set PATH=VALUE`.
struct Override {
  std::vector<std::string> path;
  JsonValue value;
};

/// A value typed on the command line: JSON, a bare word or number, or a list of those with commas
/// between. Throws InputError.
JsonValue parse_argument(std::string_view text, const Place& place);

/// The items of such a list, which has just one if it has no comma outside quotes and brackets.
std::vector<std::string_view> split_argument(std::string_view text);

/// What `parse_argument` reads back as this value: `walker`, `0,5,0`, or else JSON.
std::string argument_text(const JsonValue& value);

/// The keys of `inputs.0.ticks`. Throws InputError.
std::vector<std::string> parse_path(std::string text, const Place& place);

/// Throws InputError.
Override parse_override(const std::string& assignment, Sources& sources);

/// Sets the value, making any objects on the way, and returns the object or list that now holds
/// it. Throws InputError.
JsonValue& apply_override(const Override& change, JsonValue& root);

}  // namespace voxstep
