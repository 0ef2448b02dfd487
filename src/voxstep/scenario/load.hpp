#pragma once

#include <filesystem>
#include <string>
#include <variant>
#include <vector>

#include "voxstep/scenario/scenario.hpp"

// These throw InputError, with all the errors that they could find. An override is the PATH=VALUE
// of a `--set`. The path `-` is standard input.

namespace voxstep {

using Overrides = std::vector<std::string>;

Scenario load_scenario(const std::filesystem::path& path, const Overrides& overrides = {});

/// From text in memory; `name` stands for the file in messages.
Scenario parse_scenario(std::string text, const Overrides& overrides = {},
                        std::string name = "scenario.json");

/// A file that may be either. Overrides name a world file's keys as `world.KEY`.
std::variant<Scenario, World> load_scenario_or_world(const std::filesystem::path& path,
                                                     const Overrides& overrides = {});

}  // namespace voxstep
