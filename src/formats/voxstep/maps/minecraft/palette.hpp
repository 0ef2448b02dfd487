#pragma once

#include <string>
#include <unordered_map>

#include "voxstep/maps/minecraft/versions.hpp"
#include "voxstep/maps/model.hpp"

namespace voxstep {

/// Fills the palette of a model of Minecraft blocks. Each of these gives an entry's index, the same
/// for the same block, and throws ModelError past the limits.
class MinecraftPalette {
 public:
  explicit MinecraftPalette(Model& model) : model_(model) {}

  /// A state as the file has it.
  std::size_t entry_for(std::string_view saved, Era era);
  /// A block of 1.12 or before, by its numbers.
  std::size_t entry_for(std::size_t id, std::size_t data);
  /// An entry that has been given the joins of its neighbours.
  std::size_t joined_entry(std::size_t entry, const BlockState& joined);

 private:
  std::size_t add(std::string name, BlockState state, bool lacks_joins);

  Model& model_;
  std::unordered_map<std::string, std::size_t> entries_;
};

/// The type of one entry of such a model's palette.
BlockType type_of(const PaletteEntry& entry, const Model& model);

// joins.cpp
/// Gives each block that was saved without its joins those that the game would give it: fences,
/// panes and walls their arms, stairs their corners, and doors and chests their other halves.
void join_old_blocks(Model& model, MinecraftPalette& palette);

}  // namespace voxstep
