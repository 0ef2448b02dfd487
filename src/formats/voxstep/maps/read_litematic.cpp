#include <fmt/format.h>

#include "voxstep/maps/nbt_blocks.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/text/printable.hpp"

namespace voxstep {
namespace {

Cell read_litematic_vector(const Nbt& compound, int most) {
  const NbtMembers tags(compound, {"x", "y", "z"});
  const Cell vector{tags["x"].signed_integer(), tags["y"].signed_integer(),
                    tags["z"].signed_integer()};
  if (glm::clamp(vector, -most, most) != vector) {
    throw ModelError(
        fmt::format("its {} is {}, over the limit of {}", compound.name(), describe(vector), most));
  }
  return vector;
}

/// Returns the region's box.
CellRange read_litematic_region(const Nbt& region, Era era, MinecraftPalette& palette,
                                Model& model) {
  const NbtMembers tags(region, {"Position", "Size", "BlockStatePalette", "BlockStates"});
  // A negative size runs back from the position. The cells are stored from the low corner anyway.
  const Cell signed_size = read_litematic_vector(tags["Size"], 65535);
  const Cell size = glm::abs(signed_size);
  const Cell corner =
      read_litematic_vector(tags["Position"], 100'000'000) + glm::min(signed_size + 1, 0);
  const std::vector<std::size_t> entries = read_state_list(tags["BlockStatePalette"], era, palette);
  const CellRange box{corner, corner + size - 1};
  if (is_empty(box)) {
    return {};
  }
  PackedIndices indices(tags["BlockStates"], static_cast<std::uint64_t>(cell_count(box)),
                        entries.size(), 2, true);
  ModelBrush brush(model);
  for_each_stored_cell(
      size, [&](const Cell& cell) { brush.put(corner + cell, entries[indices.next()]); });
  return box;
}

}  // namespace

Model read_litematic(const Nbt& root) {
  const NbtMembers tags(root, {"Version", "MinecraftDataVersion", "Regions"});
  Model model{Model::Format::litematic, static_cast<int>(tags["Version"].integer())};
  constexpr int first_since_1_13 = 5;
  Era era = model.version < first_since_1_13 ? Era::undated : Era::since_1_13;
  if (tags.has("MinecraftDataVersion")) {
    era = era_of(tags["MinecraftDataVersion"].integer());
  }
  MinecraftPalette palette(model);
  CellRange box;
  tags["Regions"].each_member([&](const Nbt& region) {
    try {
      const CellRange part = read_litematic_region(region, era, palette, model);
      box = is_empty(part) ? box : hull(box, part);
    } catch (const ModelError& error) {
      throw ModelError(fmt::format("in its region {}, {}", in_quotes(region.name()), error.what()));
    }
  });
  join_old_blocks(model, palette);
  set_box(model, box);
  return model;
}

}  // namespace voxstep
