#include "voxstep/world/world.hpp"

#include <map>

#include "voxstep/math/contact.hpp"

namespace voxstep {
namespace {

/// Applies one fill to chunk after chunk. Chunks that were the same and have the same part
/// written come out as one shared chunk.
class ChunkWriter {
 public:
  ChunkWriter(BlockId block, Traits traits) : block_(block), traits_(traits) {}

  void write(std::shared_ptr<Chunk>& chunk, const CellRange& part) {
    if (part == Chunk::whole()) {
      chunk.reset();
    }
    if (chunk.use_count() == 1) {
      chunk->fill(part, block_, traits_);
      return;
    }
    const Corners corners{part.min.x, part.min.y, part.min.z, part.max.x, part.max.y, part.max.z};
    std::shared_ptr<Chunk>& result = results_[{chunk, corners}];
    if (!result) {
      result = chunk ? std::make_shared<Chunk>(*chunk) : std::make_shared<Chunk>();
      result->fill(part, block_, traits_);
    }
    chunk = result;
  }

 private:
  using Corners = std::array<int, 6>;

  BlockId block_;
  Traits traits_;
  std::map<std::pair<std::shared_ptr<Chunk>, Corners>, std::shared_ptr<Chunk>> results_;
};

}  // namespace

World::World(WorldSettings settings) : cell_size_(settings.cell_size), floor_y_(settings.floor_y) {
  RangeTree protected_cells(settings.protected_ranges);
  settings_ = std::make_shared<IndexedSettings>(
      IndexedSettings{std::move(settings), std::move(protected_cells)});
}

void World::add_type(BlockType type) {
  auto settings = std::make_shared<IndexedSettings>(*settings_);
  settings->types.define(std::move(type));
  settings_ = std::move(settings);
}

bool World::tops_ladder(const Cell& cell, const BlockType& hatch) const {
  const BlockType& below = types()[block_at(cell - Cell(0, 1, 0))];
  return below.climbable && below.material == Material::ladder && below.boxes == hatch.boxes;
}

Vec3 World::nudged_into_cell(const Vec3& point) const {
  const Box faces = place_box(cell_at(point), whole_cell);
  if (contains(faces, point)) {
    return point;
  }
  Vec3 moved = point;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const double inside =
        std::clamp(point[axis], faces.min[axis], std::nextafter(faces.max[axis], faces.min[axis]));
    // A point that is far outside is past the last cell, and stays there.
    if (std::abs(inside - point[axis]) <= contact_margin(point[axis])) {
      moved[axis] = inside;
    }
  }
  return moved;
}

bool World::is_liquid_at(const Vec3& point) const {
  const Vec3 in_cells = point / cell_size();
  const Cell cell = floor_to_cell(in_cells);
  const BlockType& type = types()[block_at(cell)];
  return type.kind == BlockKind::liquid && std::ranges::any_of(type.boxes, [&](const Box& box) {
           return contains(shifted(box, Vec3(cell)), in_cells);
         });
}

bool World::has_any_across_chunks(Trait trait, const CellRange& cells) const {
  bool found = false;
  for_each_chunk_in_order(cells, [&](const Chunk& chunk, const Cell&, const CellRange& part) {
    found = found || chunk.has_any(trait, part);
  });
  return found;
}

ChunkMap& World::own_chunks() {
  if (chunks_.use_count() != 1) {
    chunks_ = std::make_shared<ChunkMap>(*chunks_);
  }
  return *chunks_;
}

void World::fill(const Fill& fill) {
  const Traits traits = types().traits_of(fill.block);
  const bool clearing = !traits.has(Trait::present);
  const CellRange cells = intersection(fill.cells, clearing ? bounds_ : all_cells);
  if (is_empty(cells)) {
    return;
  }
  note_written(cells, traits);
  ChunkMap& chunks = own_chunks();
  ChunkWriter writer(fill.block, traits);
  for_each_cell(Chunk::containing(cells), [&](const Cell& index) {
    if (clearing && chunks.find(index) == nullptr) {
      return;
    }
    chunks.update(index, [&](std::shared_ptr<Chunk>& chunk) {
      writer.write(chunk, part_in_chunk(cells, index));
      if (chunk->is_empty()) {
        chunk.reset();
      }
    });
  });
}

}  // namespace voxstep
