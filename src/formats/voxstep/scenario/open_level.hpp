#pragma once

#include <filesystem>
#include <memory>

#include "voxstep/maps/doors.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep {

/// A scenario, a world file or a map. The last two become a scenario with no inputs, whose JSON
/// names the file and holds the spawn that suits the overrides' world and body. `Doors::open`
/// applies to every import. Throws InputError.
ScenarioFile open_level(const std::filesystem::path& path, const Overrides& overrides = {},
                        Doors doors = Doors::saved);

/// The same for a scenario or a world file that has been parsed from `sources`.
ScenarioFile open_level(JsonValue file, Overrides overrides, Doors doors,
                        const std::shared_ptr<Sources>& sources);

}  // namespace voxstep
