#include "voxstep/world/census.hpp"

#include <numeric>
#include <tuple>

namespace voxstep {

Census take_census(const World& world) {
  // Each shared chunk is read once, however many places it stands in.
  struct Uses {
    std::uint64_t count = 0;
    CellRange corners;
    Vec3 corner_sums{0};
  };
  std::unordered_map<const Chunk*, Uses> chunks;
  world.for_each_chunk(all_cells, [&](const Chunk& chunk, const Cell& corner, const CellRange&) {
    Uses& uses = chunks[&chunk];
    ++uses.count;
    uses.corners = hull(uses.corners, {corner, corner});
    uses.corner_sums += corner;
  });

  Census census;
  std::vector<std::uint64_t> by_id(world.types().all().size());
  std::vector<Vec3> sums;
  for (const auto& entry : chunks) {
    const Uses& uses = entry.second;
    int blocks = 0;
    Cell local_sums(0);
    CellRange extent;
    entry.first->for_each(Trait::present, Chunk::whole(), [&](const Cell& cell, BlockId block) {
      ++blocks;
      local_sums += cell;
      by_id[block] += uses.count;
      extent = hull(extent, {cell, cell});
    });
    census.blocks += uses.count * static_cast<std::uint64_t>(blocks);
    census.extent =
        hull(census.extent, {uses.corners.min + extent.min, uses.corners.max + extent.max});
    sums.push_back(uses.corner_sums * static_cast<double>(blocks) +
                   Vec3(local_sums) * static_cast<double>(uses.count));
  }
  // In a fixed order, so that even sums too large to be exact are the same every time.
  std::ranges::sort(sums, {}, [](const Vec3& sum) { return std::tuple(sum.x, sum.y, sum.z); });
  census.coordinate_sums = std::accumulate(sums.begin(), sums.end(), Vec3(0));
  for (std::size_t id = 0; id < by_id.size(); ++id) {
    if (by_id[id] > 0) {
      census.blocks_by_type[world.types().all()[id].name] += by_id[id];
    }
  }
  return census;
}

}  // namespace voxstep
