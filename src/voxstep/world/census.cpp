#include "voxstep/world/census.hpp"

#include <unordered_map>
#include <vector>

namespace voxstep {

Census take_census(const World& world) {
  // Each shared chunk is read once, however many places it stands in.
  struct Uses {
    std::uint64_t count = 0;
    CellRange corners;
  };
  std::unordered_map<const Chunk*, Uses> chunks;
  world.for_each_chunk(all_cells, [&](const Chunk& chunk, const Cell& corner, const CellRange&) {
    Uses& uses = chunks[&chunk];
    ++uses.count;
    uses.corners = hull(uses.corners, {corner, corner});
  });

  Census census;
  std::vector<std::uint64_t> by_id(world.types().all().size());
  for (const auto& entry : chunks) {
    const Uses& uses = entry.second;
    for_each_cell(Chunk::whole, [&](const Cell& cell) {
      if (const BlockId block = entry.first->at(cell); block != air_block) {
        census.blocks += uses.count;
        by_id[block] += uses.count;
        census.extent = hull(census.extent, shifted(uses.corners, cell));
      }
    });
  }
  for (std::size_t id = 0; id < by_id.size(); ++id) {
    if (by_id[id] > 0) {
      census.blocks_by_type[world.types().all()[id].name] = by_id[id];
    }
  }
  return census;
}

}  // namespace voxstep
