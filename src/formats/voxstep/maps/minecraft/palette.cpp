#include "voxstep/maps/minecraft/palette.hpp"

#include <fmt/format.h>

#include "voxstep/maps/minecraft/blocks.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {

BlockType type_of(const PaletteEntry& entry, const Model& model) {
  // Scenarios hold the names that a Sponge file's blocks get from its own words, of any version.
  return minecraft_type(entry.state, model.format == Model::Format::schem
                                         ? parse_block_state(entry.name)
                                         : entry.state);
}

std::size_t MinecraftPalette::add(std::string name, BlockState state, bool lacks_joins) {
  if (model_.palette.size() == max_palette_entries) {
    throw ModelError(
        fmt::format("its kinds of block are over the limit of {}", max_palette_entries));
  }
  PaletteEntry entry{std::move(name), air_block, std::move(state), lacks_joins};
  if (const BlockType type = type_of(entry, model_); type.kind != BlockKind::air) {
    entry.block = model_.types.define(type);
  }
  model_.palette.push_back(std::move(entry));
  return model_.palette.size() - 1;
}

std::size_t MinecraftPalette::entry_for(std::string_view saved, Era era) {
  constexpr std::size_t longest_name = 1024;
  if (saved.size() > longest_name) {
    throw ModelError(fmt::format("the name of its block {} is over the limit of {} bytes",
                                 in_quotes(saved), longest_name));
  }
  // Names go into reports of every kind, and a real one is plain ASCII.
  std::string name(saved);
  std::ranges::replace_if(
      name, [](char letter) { return letter < '!' || letter > '~'; }, '?');
  const auto [known, is_new] = entries_.try_emplace(era == Era::half_upgraded ? name + " " : name);
  if (is_new) {
    const BlockState written = parse_block_state(name);
    const std::optional<BlockState> old = from_1_12(written, era);
    // A door's state looks the same in every version, and joining a whole one changes nothing.
    const bool may_be_half_door = era == Era::undated && written.name.ends_with("_door");
    known->second = add(std::move(name), old.value_or(upgraded(written)),
                        old || may_be_half_door || era == Era::half_upgraded);
  }
  return known->second;
}

std::size_t MinecraftPalette::entry_for(std::size_t id, std::size_t data) {
  const BlockState state = state_of_id(id, data);
  const auto [known, is_new] = entries_.try_emplace(text_of(state));
  if (is_new) {
    known->second = add(known->first, state, true);
  }
  return known->second;
}

std::size_t MinecraftPalette::joined_entry(std::size_t entry, const BlockState& joined) {
  // A block that the file has only as a number goes by today's state.
  std::string name =
      model_.format == Model::Format::schematic ? text_of(joined) : model_.palette[entry].name;
  const auto [known, is_new] = entries_.try_emplace(name + ' ' + text_of(joined));
  if (is_new) {
    known->second = add(std::move(name), joined, false);
  }
  return known->second;
}

}  // namespace voxstep
