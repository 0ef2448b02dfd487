#include "voxstep/replay/nearby_blocks.hpp"

#include <iterator>

#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

/// On a grid of tiles that are `side` cells wide, the blocks of those that hold the chunks, and of
/// their neighbours.
std::vector<Fill> fills_in_tiles(const World& world, const std::set<Cell, CellOrder>& chunks,
                                 int side) {
  std::set<Cell, CellOrder> tiles;
  for (const Cell& chunk : chunks) {
    const Cell tile = floor_divide(chunk * Chunk::size, Cell(side));
    for_each_cell({tile - 1, tile + 1}, [&](const Cell& neighbour) { tiles.insert(neighbour); });
  }
  std::vector<Fill> fills;
  for (const Cell& tile : tiles) {
    std::ranges::copy(fills_of(world, {tile * side, (tile + 1) * side - 1}),
                      std::back_inserter(fills));
  }
  join_fills(fills);
  return fills;
}

}  // namespace

NearbyBlocks blocks_near(const World& world, const std::set<Cell, CellOrder>& chunks,
                         int wanted_reach) {
  // Twice the reach is about four times as many.
  constexpr std::size_t most_to_widen = 50'000;
  int side = Chunk::size;
  std::vector<Fill> fills = fills_in_tiles(world, chunks, side);
  while (side < wanted_reach && fills.size() <= most_to_widen) {
    side *= 2;
    fills = fills_in_tiles(world, chunks, side);
  }
  return {std::move(fills), std::min(side, wanted_reach)};
}

}  // namespace voxstep
