#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace voxstep {

/// A Minecraft block's name and properties, in lower case.
struct BlockState {
  std::string name;  ///< With its namespace.
  std::map<std::string, std::string, std::less<>> properties{};
};

constexpr std::string_view minecraft_namespace = "minecraft:";

/// From text such as `oak_stairs[facing=east,half=top]`. It skips what is not a property.
BlockState parse_block_state(std::string_view text);
/// With its properties in the order of their names.
std::string text_of(const BlockState& state);

/// Without its namespace.
inline std::string_view short_name(const BlockState& state) {
  return std::string_view(state.name).substr(state.name.find(':') + 1);
}

/// Empty if it is not given.
std::string_view property(const BlockState& state, std::string_view key);

/// Whether its short name matches one of these patterns, which have spaces between them.
bool is_one_of(const BlockState& state, std::string_view patterns);

}  // namespace voxstep
