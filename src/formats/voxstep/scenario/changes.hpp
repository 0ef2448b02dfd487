#pragma once

#include <span>
#include <vector>

#include "voxstep/scenario/load.hpp"

// What `--set` does to a scenario's JSON. These throw InputError.

namespace voxstep {

std::vector<Override> parse_overrides(const Overrides& overrides, Sources& sources);

/// A change within a world that is given by its path first puts that file's text in its place.
void apply_changes(JsonValue& root, std::span<const Override> changes, Sources& sources);

}  // namespace voxstep
