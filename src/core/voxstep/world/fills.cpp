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

bool are_columns_alike(const Chunk& chunk, const CellRange& part, int x, int z) {
  for (int y = part.min.y; y <= part.max.y; ++y) {
    if (chunk.at({x, y, z}) != chunk.at({x, y, z + 1})) {
      return false;
    }
  }
  return true;
}

std::vector<Fill> fills_in_chunk(const Chunk& chunk, const CellRange& part) {
  std::vector<Fill> runs;
  for (int x = part.min.x; x <= part.max.x; ++x) {
    for (int z = part.min.z; z <= part.max.z; ++z) {
      // Joining whole columns as they come leaves little to sort.
      const int first_z = z;
      while (z < part.max.z && are_columns_alike(chunk, part, x, z)) {
        ++z;
      }
      BlockId below = air_block;
      for (int y = part.min.y; y <= part.max.y; ++y) {
        const BlockId block = chunk.at({x, y, z});
        if (block != air_block && block == below) {
          runs.back().cells.max.y = y;
        } else if (block != air_block) {
          runs.push_back({{{x, y, first_z}, {x, y, z}}, block});
        }
        below = block;
      }
    }
  }
  join_along(axis_z, runs);
  join_along(axis_x, runs);
  return runs;
}

/// Calls visit(fill) for each chunk's own fills.
template <class Visit>
void for_each_fill_by_chunk(const World& world, const CellRange& cells, Visit visit) {
  // A large fill shares its chunks, and each is read once.
  std::map<std::pair<const Chunk*, std::array<int, 6>>, std::vector<Fill>> known;
  world.for_each_chunk(cells, [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
    const auto [entry, is_new] = known.try_emplace(
        {&chunk, {part.min.x, part.min.y, part.min.z, part.max.x, part.max.y, part.max.z}});
    if (is_new) {
      entry->second = fills_in_chunk(chunk, part);
    }
    for (const Fill& fill : entry->second) {
      visit(Fill{shifted(fill.cells, corner), fill.block});
    }
  });
}

}  // namespace

void join_fills(std::vector<Fill>& fills) {
  for (const int axis : {axis_y, axis_z, axis_x}) {
    join_along(axis, fills);
  }
}

std::vector<Fill> fills_of(const World& world, const CellRange& cells) {
  std::vector<Fill> fills;
  for_each_fill_by_chunk(world, cells, [&](const Fill& fill) { fills.push_back(fill); });
  join_fills(fills);
  return fills;
}

void split_into_patches(const Fill& fill, const BlockType& type, const PatchVisitor& visit) {
  if (is_whole_cube(type)) {
    visit(fill.cells, type);
    return;
  }
  for (CellRange layer = fill.cells; layer.min.y <= fill.cells.max.y; ++layer.min.y) {
    layer.max.y = layer.min.y;
    visit(layer, type);
  }
}

void for_each_patch(const World& world, Trait trait, const CellRange& cells,
                    const PatchVisitor& visit) {
  for_each_fill_by_chunk(world, cells, [&](const Fill& fill) {
    if (const BlockType& type = world.types()[fill.block]; traits_of(type).has(trait)) {
      split_into_patches(fill, type, visit);
    }
  });
}

}  // namespace voxstep
