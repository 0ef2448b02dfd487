#include "voxstep/fast/cache.hpp"

#include "voxstep/base/hints.hpp"

namespace voxstep::fast {
namespace {

/// False if they do not fit.
bool list_blocks(const World& world, const CellRange& cells, double lowest_top, BlockList& list) {
  const BlockTypes& types = world.types();
  std::size_t size = 0;
  Traits traits;
  const auto add = [&](const Cell& cell, const Box& fractions) {
    const Box box = world.place_box(cell, fractions);
    list.slots[std::min(size, BlockList::capacity - 1)] = {box.min, box.max, cell};
    size += box.max.y >= lowest_top ? 1 : 0;
  };
  world.for_each_chunk_in_order(
      cells, [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
        chunk.for_each(Trait::present, part, [&](const Cell& cell, BlockId block) {
          const Traits own = types.traits_of(block);
          traits.add_all(own);
          if (own.has(Trait::shaped)) {
            for (const Box& fractions : types[block].boxes) {
              add(corner + cell, fractions);
            }
          } else if (own.has(Trait::solid)) {
            add(corner + cell, whole_cell);
          }
        });
      });
  list.size = size;
  list.traits = traits;
  return size < BlockList::capacity;
}

}  // namespace

VOXSTEP_NOINLINE VOXSTEP_FLATTEN void Cache::cover(const World& world, const Box& body,
                                                   const Vec3& travel) {
  constexpr double ticks_foreseen = 5;
  const double furthest = std::max(world.cell_size(), body.max.x - body.min.x);
  const Vec3 most = glm::max(glm::abs(travel), furthest);
  const Vec3 ahead = glm::clamp(travel * ticks_foreseen, -most, most);
  list.slack = 16 * contact_margin(largest_magnitude(body.max) + largest_magnitude(ahead) +
                                   (body.max.y - body.min.y) + 2 * furthest);
  Box wanted = grown(stretched(body, ahead), Vec3(2 * list.slack));
  // There is seldom anything overhead, and a jump or a step looks there.
  wanted.max.y += furthest;

  // It takes whole cells, and for a question near their edge, those that may reach into them.
  CellRange cells{floor_to_cell(wanted.min * world.cells_per_unit()),
                  floor_to_cell(wanted.max * world.cells_per_unit())};
  list.region = grown(world.place_hull(cells, whole_cell), Vec3(-list.slack));
  if (world.may_have(Trait::overhanging)) {
    cells = {cells.min - 1, cells.max + 1};
  } else if (world.may_have(Trait::shaped) || world.may_have(Trait::climbable)) {
    // A fence reaches up into the next cell, and a ladder makes a hatch there climbable.
    --cells.min.y;
  }
  constexpr double most_cells = 2048;
  list.is_whole = cell_count(cells) <= most_cells &&
                  list_blocks(world, cells, list.region.min.y - list.slack / 2, list);
}

}  // namespace voxstep::fast
