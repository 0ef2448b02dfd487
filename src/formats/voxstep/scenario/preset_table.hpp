#pragma once

#include <span>
#include <string>

#include "voxstep/sim/presets.hpp"

namespace voxstep {

/// A row a setting and a column a preset, for a terminal or as Markdown.
std::string presets_text(std::span<const Preset> presets);
std::string presets_markdown(std::span<const Preset> presets);
std::string presets_json(std::span<const Preset> presets);

}  // namespace voxstep
