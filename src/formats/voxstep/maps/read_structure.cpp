#include <fmt/format.h>

#include "voxstep/maps/nbt_blocks.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep {
namespace {

Cell read_structure_vector(const Nbt& list) {
  Cell vector(0);
  int count = 0;
  list.each_item([&](const Nbt& item) {
    vector[std::min(count++, axis_z)] = static_cast<int>(item.signed_integer());
  });
  if (count != 3) {
    throw ModelError(fmt::format("its tag \"{}\" has {} numbers, not 3", list.name(), count));
  }
  return vector;
}

/// A shipwreck has several, which differ only in their wood.
Nbt first_palette(const NbtMembers& tags) {
  std::optional<Nbt> first;
  if (tags.has("palettes")) {
    tags["palettes"].each_item([&](const Nbt& palette) { first = first.value_or(palette); });
  }
  return first ? *first : tags["palette"];
}

}  // namespace

Model read_structure(const Nbt& root) {
  const NbtMembers tags(root, {"DataVersion", "size", "palette", "palettes", "blocks"});
  const int version = tags.has("DataVersion") ? static_cast<int>(tags["DataVersion"].integer()) : 0;
  Model model{Model::Format::structure, version, read_structure_vector(tags["size"])};
  if (glm::clamp(model.size, 0, 65535) != model.size) {
    throw ModelError("its size is " + describe(model.size) + ", and a side runs from 0 to 65535");
  }
  MinecraftPalette palette(model);
  const std::vector<std::size_t> entries =
      read_state_list(first_palette(tags), version > 0 ? era_of(version) : Era::undated, palette);
  ModelBrush brush(model);
  tags["blocks"].each_item([&](const Nbt& item) {
    const NbtMembers block(item, {"pos", "state"});
    const Cell cell = read_structure_vector(block["pos"]);
    const std::int64_t index = block["state"].signed_integer();
    if (!contains({Cell(0), model.size - 1}, cell)) {
      throw ModelError(fmt::format("its block at {} is outside its size, {}", describe(cell),
                                   describe(model.size)));
    }
    if (index < 0 || index >= std::ssize(entries)) {
      throw ModelError(fmt::format("its block at {} has the state {}, which its palette lacks",
                                   describe(cell), index));
    }
    brush.put(cell, entries[static_cast<std::size_t>(index)]);
  });
  join_old_blocks(model, palette);
  return model;
}

}  // namespace voxstep
