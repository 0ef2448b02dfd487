#include <fmt/format.h>

#include "voxstep/maps/nbt_blocks.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

/// The bits of the ids above the eighth, which only modded blocks have.
class HighBits {
 public:
  explicit HighBits(const NbtMembers& tags)
      : are_halves_(tags.has("AddBlocks")),
        // WorldEdit puts the first of each pair in the low half, and MCEdit and Schematica in the
        // high.
        parity_of_high_half_(tags.has("WEOffsetX") || tags.has("WEOriginX") ? 1 : 0),
        bytes_(are_halves_ || tags.has("Add")
                   ? tags[are_halves_ ? "AddBlocks" : "Add"].byte_array().rest()
                   : std::string_view()) {}

  std::size_t operator[](std::size_t index) const {
    const std::size_t place = are_halves_ ? index / 2 : index;
    const std::size_t byte = place < bytes_.size() ? static_cast<std::uint8_t>(bytes_[place]) : 0;
    return (are_halves_ && index % 2 == parity_of_high_half_ ? byte >> 4U : byte & 15U) << 8U;
  }

 private:
  bool are_halves_;
  std::size_t parity_of_high_half_;
  std::string_view bytes_;
};

/// Schematica lists the name that each id had in the game that saved it.
std::map<std::size_t, std::string_view> modded_names(const NbtMembers& tags) {
  std::map<std::size_t, std::string_view> names;
  if (tags.has("SchematicaMapping")) {
    tags["SchematicaMapping"].each_member([&](const Nbt& block) {
      if (!block.name().starts_with(minecraft_namespace)) {
        names[static_cast<std::size_t>(block.integer()) & 4095U] = block.name();
      }
    });
  }
  return names;
}

}  // namespace

Model read_schematic(const Nbt& schematic) {
  const NbtMembers tags(
      schematic, {"Materials", "Width", "Height", "Length", "Blocks", "Data", "AddBlocks", "Add",
                  "WEOffsetX", "WEOriginX", "SchematicaMapping"});
  if (const std::string_view ids = tags.has("Materials") ? tags["Materials"].text() : "Alpha";
      ids != "Alpha") {
    throw ModelError(fmt::format(
        "it is an MCEdit schematic with the block ids of {} Edition, and only Java's are read",
        in_quotes(ids)));
  }
  Model model{Model::Format::schematic, 1, read_schematic_size(tags)};
  Bytes ids = tags["Blocks"].byte_array();
  Bytes values = tags["Data"].byte_array();
  check_cell_count(ids, ids.rest().size(), model.size);
  check_cell_count(values, values.rest().size(), model.size);
  const HighBits high_bits(tags);
  const auto modded = modded_names(tags);

  MinecraftPalette palette(model);
  std::vector<std::optional<std::size_t>> entries(std::size_t{1} << 16U);
  ModelBrush brush(model);
  std::size_t index = 0;
  for_each_stored_cell(model.size, [&](const Cell& cell) {
    const std::size_t id = high_bits[index++] | ids.byte();
    const std::size_t value = values.byte() & 15U;
    std::optional<std::size_t>& entry = entries[id << 4U | value];
    if (!entry) {
      entry = modded.contains(id) ? palette.entry_for(modded.at(id), Era::since_1_13)
                                  : palette.entry_for(id, value);
    }
    brush.put(cell, *entry);
  });
  join_old_blocks(model, palette);
  return model;
}

}  // namespace voxstep
