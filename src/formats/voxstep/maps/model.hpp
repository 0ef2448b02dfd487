#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/maps/minecraft/block_state.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/world/brush.hpp"

namespace voxstep {

/// What is wrong with a map file. Whoever opened it adds the file's name.
class ModelError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// docs/importing.md lists these for users. Together they hold a load to about half a gigabyte.
constexpr std::size_t max_model_bytes = std::size_t{128} << 20U;  ///< Both packed and unpacked.
constexpr std::size_t max_model_chunks = 32'768;
/// Twice the block states that Minecraft has, and fewer than a world's block types.
constexpr std::size_t max_palette_entries = 60'000;

/// One of the kinds of cell in a file.
struct PaletteEntry {
  std::string name;  ///< As the file has it: a block state, or a palette index.
  BlockId block = air_block;
  BlockState state{};        ///< What a Minecraft block is in today's game.
  bool lacks_joins = false;  ///< Its file left its arms or its corner for the game to work out.
};

/// A file's cells, as a world of their own.
struct Model {
  enum class Format : std::uint8_t { vox, schem, schematic, litematic, structure, anvil };

  Format format = Format::vox;
  int version = 0;
  Cell size{0};
  Cell corner{0};  ///< The low corner of its box, in `cells`.
  std::vector<PaletteEntry> palette{};
  BlockTypes types{};  ///< What `PaletteEntry::block` refers to.
  /// A cell holds its index in `palette`, plus one.
  World cells{};
};

constexpr auto enum_names(Model::Format /*tag*/) {
  return std::to_array<std::string_view>(
      {"vox", "schem", "schematic", "litematic", "structure", "anvil"});
}

/// Where its low corner goes unless an import says: a world keeps the game's coordinates.
inline Cell usual_place(const Model& model) {
  return model.format == Model::Format::anvil ? model.corner : Cell(0);
}

inline void set_box(Model& model, const CellRange& box) {
  model.corner = is_empty(box) ? Cell(0) : box.min;
  model.size = is_empty(box) ? Cell(0) : box.max - box.min + 1;
}

/// Fills `Model::cells`, within the limit on chunks.
class ModelBrush {
 public:
  explicit ModelBrush(Model& model) : model_(model), brush_(model.cells) {}

  /// Air leaves the cell as it is. Throws ModelError.
  void put(const Cell& cell, std::size_t entry) {
    if (model_.palette[entry].block == air_block) {
      return;
    }
    brush_.put(cell, static_cast<BlockId>(entry + 1), {Trait::present});
    if (model_.cells.chunk_count() > max_model_chunks) {
      refuse();
    }
  }

 private:
  [[noreturn]] void refuse() const;

  const Model& model_;
  Brush brush_;
};

/// Writes a model into a world: `blocks` has a block for each entry of the palette, and air leaves
/// a cell as it is. `at` is the low corner before the placement.
void paste_model(const Model& model, std::span<const BlockId> blocks, const Cell& at,
                 const Placement& placement, World& world);

/// The model alone, with the blocks that it has by default.
World world_of(const Model& model);

}  // namespace voxstep
