#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "voxstep/json/node.hpp"
#include "voxstep/json/overrides.hpp"
#include "voxstep/scenario/scenario.hpp"

// These throw InputError, with all the errors that they could find. An override is the PATH=VALUE
// of a `--set`. The path `-` is standard input.

namespace voxstep {

using Overrides = std::vector<std::string>;

/// Whether a change calls for a world of its own: it touches `world` or `placement`.
bool moves_blocks(const Override& change);

struct BuiltWorld {
  World world;
  WorldFacts facts;
};

/// A scenario file, parsed once, from which any number of threads can make variants.
class ScenarioFile {
 public:
  ScenarioFile(JsonValue root, const Overrides& overrides, const std::shared_ptr<Sources>& sources);

  const Scenario& scenario() const& { return scenario_; }
  Scenario scenario() && { return std::move(scenario_); }
  /// The file with its overrides applied.
  const JsonValue& json() const { return root_; }
  const WorldFacts& world_facts() const { return world_facts_; }
  /// Its world is built anew only if a change moves blocks.
  Scenario with(std::span<const Override> changes) const;
  /// The same with `world`, which must be the one that the changes give. If there is none, it is
  /// built and left there.
  Scenario with(std::span<const Override> changes, std::optional<BuiltWorld>& world) const;
  /// The file as it would be with the changes written into it.
  ScenarioFile changed(std::span<const Override> changes) const;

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
