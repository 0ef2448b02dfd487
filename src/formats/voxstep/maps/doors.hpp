#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace voxstep {

struct Model;

/// What an import does with doors, gates and trapdoors, which no input can open.
enum class Doors : std::uint8_t { saved, open };

constexpr auto enum_names(Doors /*tag*/) {
  return std::to_array<std::string_view>({"saved", "open"});
}

/// Gives each of them the block type of its open state. A .vox has none.
void open_doors(Model& model);

}  // namespace voxstep
