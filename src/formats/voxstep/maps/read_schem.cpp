#include <limits>
#include <utility>

#include <fmt/format.h>

#include "voxstep/maps/nbt_blocks.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

constexpr std::size_t unlisted = std::numeric_limits<std::size_t>::max();

/// Returns the place in the model's palette of each of the file's ids.
std::vector<std::size_t> read_schem_palette(const Nbt& states, Era era, MinecraftPalette& palette) {
  constexpr std::int64_t highest_id = 1 << 20;
  std::vector<std::size_t> entries;
  states.each_member([&](const Nbt& state) {
    const std::int64_t id = state.integer();
    if (id < 0 || id > highest_id) {
      throw ModelError(
          fmt::format("its palette entry {} has the id {}, outside the limits of 0 to {}",
                      in_quotes(state.name()), id, highest_id));
    }
    entries.resize(std::max(entries.size(), static_cast<std::size_t>(id) + 1), unlisted);
    if (std::exchange(entries[static_cast<std::size_t>(id)],
                      palette.entry_for(state.name(), era)) != unlisted) {
      throw ModelError(fmt::format("its palette gives the id {} to two blocks", id));
    }
  });
  return entries;
}

std::size_t read_varint(Bytes& bytes) {
  std::size_t number = 0;
  for (unsigned shift = 0; shift < 35; shift += 7) {
    const std::size_t byte = bytes.byte();
    number |= (byte & 127U) << shift;
    if (byte < 128) {
      return number;
    }
  }
  bytes.fail("its block data is corrupt: a number runs past five bytes");
}

void read_schem_cells(Bytes data, const Nbt& states, Era era, Model& model) {
  MinecraftPalette palette(model);
  const std::vector<std::size_t> entries = read_schem_palette(states, era, palette);
  const auto cells = std::ranges::count_if(
      data.rest(), [](char byte) { return static_cast<std::uint8_t>(byte) < 128; });
  check_cell_count(data, static_cast<std::size_t>(cells), model.size);
  ModelBrush brush(model);
  for_each_stored_cell(model.size, [&](const Cell& cell) {
    const std::size_t id = read_varint(data);
    if (id >= entries.size() || entries[id] == unlisted) {
      data.fail(fmt::format("its block data has the id {}, which its palette lacks", id));
    }
    brush.put(cell, entries[id]);
  });
  join_old_blocks(model, palette);
}

}  // namespace

Model read_schem(const Nbt& schematic) {
  const NbtMembers tags(schematic, {"Version", "DataVersion", "Width", "Height", "Length",
                                    "Palette", "BlockData", "Blocks"});
  Model model{Model::Format::schem, static_cast<int>(tags["Version"].integer())};
  if (model.version < 1 || model.version > 3) {
    throw ModelError(fmt::format(
        "it is a Sponge schematic of version {}, and this voxstep reads 1 to 3", model.version));
  }
  model.size = read_schematic_size(tags);
  // Only the first version of the format is older than 1.13, and it need not give the game's.
  Era era = model.version == 1 ? Era::undated : Era::since_1_13;
  if (const std::int64_t game = tags.has("DataVersion") ? tags["DataVersion"].integer() : 0;
      game > 0) {
    era = era_of(game);
  }
  if (model.version < 3) {
    read_schem_cells(tags["BlockData"].byte_array(), tags["Palette"], era, model);
  } else if (tags.has("Blocks")) {  // One that holds only biomes or entities has none.
    const NbtMembers blocks(tags["Blocks"], {"Palette", "Data"});
    read_schem_cells(blocks["Data"].byte_array(), blocks["Palette"], era, model);
  }
  return model;
}

}  // namespace voxstep
