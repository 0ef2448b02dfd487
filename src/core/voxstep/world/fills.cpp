#include "voxstep/world/fills.hpp"

#include <map>
#include <tuple>

namespace voxstep {
namespace {

void join_along(int axis, std::vector<Fill>& fills) {
  const int u = (axis + 1) % 3;
  const int v = (axis + 2) % 3;
  const auto section = [&](const Fill& fill) {
    return std::tie(fill.cells.min[u], fill.cells.max[u], fill.cells.min[v], fill.cells.max[v],
                    fill.block);
  };
  std::ranges::sort(fills, [&](const Fill& a, const Fill& b) {
    return section(a) != section(b) ? section(a) < section(b)
                                    : a.cells.min[axis] < b.cells.min[axis];
  });
  std::size_t kept = 0;
  for (const Fill& fill : fills) {
    if (kept > 0 && section(fills[kept - 1]) == section(fill) &&
        fills[kept - 1].cells.max[axis] + 1 == fill.cells.min[axis]) {
      fills[kept - 1].cells.max[axis] = fill.cells.max[axis];
    } else {
      fills[kept++] = fill;
    }
  }
  fills.resize(kept);
}

std::vector<Fill> fills_in_chunk(const Chunk& chunk, const CellRange& part) {
  std::vector<Fill> runs;
  for_each_cell({part.min, {part.max.x, part.min.y, part.max.z}}, [&](Cell cell) {
    for (BlockId below = air_block; cell.y <= part.max.y; ++cell.y) {
      const BlockId block = chunk.at(cell);
      if (block != air_block && block == below) {
        runs.back().cells.max.y = cell.y;
      } else if (block != air_block) {
        runs.push_back({{cell, cell}, block});
      }
      below = block;
    }
  });
  join_along(axis_z, runs);
  join_along(axis_x, runs);
  return runs;
}

}  // namespace

void join_fills(std::vector<Fill>& fills) {
  for (const int axis : {axis_y, axis_z, axis_x}) {
    join_along(axis, fills);
  }
}

std::vector<Fill> fills_of(const World& world, const CellRange& cells) {
  std::vector<Fill> fills;
  // A large fill shares its chunks, and each is read once.
  std::map<std::pair<const Chunk*, std::array<int, 6>>, std::vector<Fill>> known;
  world.for_each_chunk(cells, [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
    const auto [entry, is_new] = known.try_emplace(
        {&chunk, {part.min.x, part.min.y, part.min.z, part.max.x, part.max.y, part.max.z}});
    if (is_new) {
      entry->second = fills_in_chunk(chunk, part);
    }
    for (const Fill& fill : entry->second) {
      fills.push_back({shifted(fill.cells, corner), fill.block});
    }
  });
  join_fills(fills);
  return fills;
}

}  // namespace voxstep
