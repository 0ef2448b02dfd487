#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/scenario/scenario.hpp"

// These throw InputError, with all the errors that they could find. An override is the PATH=VALUE
// of a `--set`. The path `-` is standard input.

namespace voxstep {

using Overrides = std::vector<std::string>;

Scenario load_scenario(const std::filesystem::path& path, const Overrides& overrides = {});

/// From text in memory, which messages call scenario.json.
Scenario parse_scenario(std::string text, const Overrides& overrides = {});

/// A file that may be either. Overrides name a world file's keys as `world.KEY`.
std::variant<Scenario, World> load_scenario_or_world(const std::filesystem::path& path,
                                                     const Overrides& overrides = {});

/// Adds what a `record` list names, from a file or from the command line.
void read_extras(const Node& node, Extras& extras);

}  // namespace voxstep
