#pragma once

#include <span>
#include <string>
#include <vector>

#include "voxstep/sim/datum.hpp"
#include "voxstep/sim/presets.hpp"

namespace voxstep {

/// One value that a preset sets.
struct Setting {
  using Value = std::variant<Datum, glm::ivec2>;

  std::string path;  ///< As `--set` names it.
  Value value;
  std::string_view unit;
  std::string allowed;
  std::string_view meaning;
};

/// The same paths, in the same order, for every preset.
std::vector<Setting> settings_of(Preset preset);

/// A row a setting and a column a preset, for a terminal or as Markdown.
std::string presets_text(std::span<const Preset> presets);
std::string presets_markdown(std::span<const Preset> presets);
std::string presets_json(std::span<const Preset> presets);

}  // namespace voxstep
