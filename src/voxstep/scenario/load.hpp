#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/json/overrides.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/scenario/world_facts.hpp"

// These throw InputError, with all the errors that they could find. An override is the PATH=VALUE
// of a `--set`. The path `-` is standard input.

namespace voxstep {

using Overrides = std::vector<std::string>;

/// A scenario file, parsed once, from which any number of threads can make variants.
class ScenarioFile {
 public:
  ScenarioFile(JsonValue root, const Overrides& overrides, const std::shared_ptr<Sources>& sources);

  const Scenario& scenario() const& { return scenario_; }
  Scenario scenario() && { return std::move(scenario_); }
  /// The file with its overrides applied.
  const JsonValue& json() const { return root_; }
  /// Its world is built anew only if a change touches `world` or `placement`.
  Scenario with(std::span<const Override> changes) const;

 private:
  JsonValue root_;
  Scenario scenario_;
  WorldFacts world_facts_;
};

ScenarioFile open_scenario(const std::filesystem::path& path, const Overrides& overrides = {});
Scenario load_scenario(const std::filesystem::path& path, const Overrides& overrides = {});

/// From text in memory, which messages call scenario.json.
Scenario parse_scenario(std::string text, const Overrides& overrides = {});

/// A file that may be either. Overrides name a world file's keys as `world.KEY`.
std::variant<ScenarioFile, World> open_scenario_or_world(const std::filesystem::path& path,
                                                         const Overrides& overrides = {});

}  // namespace voxstep
