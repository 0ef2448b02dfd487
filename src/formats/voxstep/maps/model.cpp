#include "voxstep/maps/model.hpp"

#include <fmt/format.h>

namespace voxstep {

void ModelBrush::refuse() const {
  throw ModelError(
      fmt::format("its blocks spread over more than the limit of {} chunks of 16 x 16 x 16 cells{}",
                  max_model_chunks,
                  model_.format == Model::Format::anvil ? "; take a part of it with a crop" : ""));
}

void paste_model(const Model& model, std::span<const BlockId> blocks, const Cell& at,
                 const Placement& placement, World& world) {
  std::vector<Traits> traits;
  for (const BlockId block : blocks) {
    traits.push_back(world.types().traits_of(block));
  }
  const Cell east(placement.placed_direction({1, 0, 0}));
  const Cell south(placement.placed_direction({0, 0, 1}));
  Brush brush(world);
  model.cells.for_each_chunk(
      all_cells, [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
        const Cell start = placement.placed_cell(at + (corner - model.corner));
        chunk.for_each(Trait::present, part, [&](const Cell& cell, BlockId stored) {
          if (const std::size_t entry = stored - 1U; blocks[entry] != air_block) {
            brush.put(start + east * cell.x + south * cell.z + Cell(0, cell.y, 0), blocks[entry],
                      traits[entry]);
          }
        });
      });
}

World world_of(const Model& model) {
  std::vector<BlockId> blocks;
  blocks.reserve(model.palette.size());
  for (const PaletteEntry& entry : model.palette) {
    blocks.push_back(entry.block);
  }
  World world({.types = model.types, .cell_size = 1, .floor_y = {}, .protected_ranges = {}});
  paste_model(model, blocks, usual_place(model), {}, world);
  return world;
}

}  // namespace voxstep
