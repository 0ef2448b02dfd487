#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "voxstep/world/world.hpp"

namespace voxstep {

using BlockCounts = std::map<std::string, std::uint64_t>;

/// The blocks that are cubes only because their Minecraft names are not known.
BlockCounts unknown_blocks(const World& world);
/// A warning that counts them, or nothing if there are none.
std::string unknown_blocks_warning(const World& world);

/// "12 stone", for each. The states of one Minecraft block are counted together.
std::vector<std::string> counts_in_words(const BlockCounts& counts);

}  // namespace voxstep
