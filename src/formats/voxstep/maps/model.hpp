#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/math/placement.hpp"
#include "voxstep/world/brush.hpp"

namespace voxstep {

/// What is wrong with a .vox or .schem file. Whoever opened it adds the file's name.
class ModelError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// docs/importing.md lists these for users. Together they hold a load to about half a gigabyte.
constexpr std::size_t max_model_bytes = std::size_t{128} << 20U;  ///< Both packed and unpacked.
constexpr std::size_t max_model_chunks = 32'768;

/// One of the kinds of cell in a file.
struct PaletteEntry {
  std::string name;  ///< As the file has it: a block state, or a palette index.
  BlockId block = air_block;
};

/// A file's cells, as a world of their own with its low corner at the origin.
struct Model {
  enum class Format : std::uint8_t { vox, schem };

  Format format = Format::vox;
  int version = 0;
  Cell size{0};
  std::vector<PaletteEntry> palette{};
  BlockTypes types{};  ///< What `PaletteEntry::block` refers to.
  /// A cell holds its index in `palette`, plus one.
  World cells{};
};

constexpr auto enum_names(Model::Format /*tag*/) {
  return std::to_array<std::string_view>({"vox", "schem"});
}

/// Fills `Model::cells`, within the limit on chunks.
class ModelBrush {
 public:
  explicit ModelBrush(Model& model) : cells_(model.cells), brush_(model.cells) {}

  /// Throws ModelError.
  void put(const Cell& cell, std::size_t entry) {
    brush_.put(cell, static_cast<BlockId>(entry + 1), {Trait::present});
    if (cells_.chunk_count() > max_model_chunks) {
      refuse();
    }
  }

 private:
  [[noreturn]] static void refuse();

  World& cells_;
  Brush brush_;
};

/// Writes a model into a world: `blocks` has a block for each entry of the palette, and air leaves
/// a cell as it is. `at` is the low corner before the placement.
void paste_model(const Model& model, std::span<const BlockId> blocks, const Cell& at,
                 const Placement& placement, World& world);

/// The model alone, with the blocks that it has by default.
World world_of(const Model& model);

}  // namespace voxstep
