#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "voxstep/harness/run.hpp"
#include "voxstep/sim/presets.hpp"

// Every JSON document that voxstep writes, each ending in a line break. docs/output.md describes
// them; keys may be added, and none may change its meaning without a new output_version.

namespace voxstep {

constexpr int output_version = 1;

/// One line of events.jsonl.
std::string event_json(const Event& event);
std::string summary_json(const Scenario& scenario, const RunSummary& summary);
std::string culling_json(Ticks tick, double alpha, const Camera& camera,
                         std::span<const Cell> kept);
std::string ray_json(const std::optional<RayHit>& hit, const BlockTypes& types);

std::string presets_json(std::span<const Preset> presets);

/// For a command that writes one file and has nothing more to say.
std::string file_json(const std::string& path);

/// Sixteen hexadecimal digits.
std::string hash_text(std::uint64_t hash);

}  // namespace voxstep
