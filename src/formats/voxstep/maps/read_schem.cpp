#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "voxstep/maps/minecraft.hpp"
#include "voxstep/maps/nbt.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

constexpr std::size_t unlisted = std::numeric_limits<std::size_t>::max();

/// Returns the place in the model's palette of each of the file's ids.
std::vector<std::size_t> read_schem_palette(const Nbt& palette, Model& model) {
  // Twice the block states that Minecraft has, and fewer than a world's block types.
  constexpr std::size_t most_entries = 60'000;
  constexpr std::int64_t highest_id = 1 << 20;
  constexpr std::size_t longest_name = 1024;
  std::vector<std::size_t> entries;
  palette.each_member([&](const Nbt& state) {
    const std::int64_t id = state.integer();
    if (id < 0 || id > highest_id || model.palette.size() == most_entries ||
        state.name().size() > longest_name) {
      throw ModelError(
          fmt::format("its palette entry {}, with id {}, is outside the limits: {} entries, ids "
                      "from 0 to {}, and names of {} bytes",
                      in_quotes(state.name()), id, most_entries, highest_id, longest_name));
    }
    entries.resize(std::max(entries.size(), static_cast<std::size_t>(id) + 1), unlisted);
    if (std::exchange(entries[static_cast<std::size_t>(id)], model.palette.size()) != unlisted) {
      throw ModelError(fmt::format("its palette gives the id {} to two blocks", id));
    }
    // Names go into reports of every kind, and a real one is plain ASCII.
    std::string name(state.name());
    std::ranges::replace_if(
        name, [](char letter) { return letter < '!' || letter > '~'; }, '?');
    const MinecraftBlock block = minecraft_block(name);
    model.palette.push_back(
        {name, block.type.kind == BlockKind::air ? air_block : model.types.define(block.type)});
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

void read_schem_cells(Bytes data, const std::vector<std::size_t>& entries, Model& model) {
  const Cell& size = model.size;
  const auto fail_count = [&](std::string_view amount) {
    data.fail(fmt::format("its size is {} x {} x {}, and its block data holds {} cells than that",
                          size.x, size.y, size.z, amount));
  };
  const auto cells = std::ranges::count_if(
      data.rest(), [](char byte) { return static_cast<std::uint8_t>(byte) < 128; });
  const double declared = cell_count({Cell(1), size});
  if (static_cast<double>(cells) != declared) {
    fail_count(static_cast<double>(cells) < declared ? "fewer" : "more");
  }
  ModelBrush brush(model);
  // X runs fastest, then Z.
  for_each_cell(
      {Cell(0), cells > 0 ? Cell(size.y, size.z, size.x) - 1 : Cell(-1)}, [&](const Cell& yzx) {
        const std::size_t id = read_varint(data);
        if (id >= entries.size() || entries[id] == unlisted) {
          data.fail(fmt::format("its block data has the id {}, which its palette lacks", id));
        }
        if (model.palette[entries[id]].block != air_block) {
          brush.put({yzx.z, yzx.x, yzx.y}, entries[id]);
        }
      });
}

NbtMembers schem_members(const Nbt& compound) {
  return {compound,
          {"Schematic", "Version", "Width", "Height", "Length", "Palette", "BlockData", "Blocks",
           "Materials", "Regions"}};
}

}  // namespace

Model read_schem(std::string_view nbt) {
  const NbtMembers top = schem_members(Nbt::root(nbt));
  const NbtMembers tags = top.has("Schematic") ? schem_members(top["Schematic"]) : top;
  if (tags.has("Materials") || tags.has("Regions")) {
    throw ModelError(
        fmt::format("it is {}; save it as a Sponge .schem, as WorldEdit does",
                    tags.has("Regions") ? "a Litematica file" : "an MCEdit schematic"));
  }
  Model model{Model::Format::schem, static_cast<int>(tags["Version"].integer())};
  if (model.version < 1 || model.version > 3) {
    throw ModelError(fmt::format(
        "it is a Sponge schematic of version {}, and this voxstep reads 1 to 3", model.version));
  }
  model.size = {tags["Width"].integer(), tags["Height"].integer(), tags["Length"].integer()};
  if (glm::clamp(model.size, 0, 65535) != model.size) {
    throw ModelError("its size is " + describe(model.size) + ", and a side runs from 0 to 65535");
  }
  if (model.version < 3) {
    read_schem_cells(tags["BlockData"].byte_array(), read_schem_palette(tags["Palette"], model),
                     model);
  } else if (tags.has("Blocks")) {  // One that holds only biomes or entities has none.
    const NbtMembers blocks(tags["Blocks"], {"Palette", "Data"});
    read_schem_cells(blocks["Data"].byte_array(), read_schem_palette(blocks["Palette"], model),
                     model);
  }
  return model;
}

}  // namespace voxstep
