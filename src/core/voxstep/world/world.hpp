#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "voxstep/math/box.hpp"
#include "voxstep/math/cell_range.hpp"
#include "voxstep/world/block_types.hpp"
#include "voxstep/world/chunk.hpp"
#include "voxstep/world/chunk_map.hpp"
#include "voxstep/world/range_tree.hpp"

namespace voxstep {

/// One block type written over a range of cells.
struct Fill {
  CellRange cells;
  BlockId block = air_block;
};

/// Everything about a world but its blocks.
struct WorldSettings {
  BlockTypes types;
  double cell_size = 1;
  std::optional<double> floor_y;  ///< In world units; all below it is unbreakable solid.
  std::vector<CellRange> protected_ranges;
};

/// A sparse grid of blocks. Chunks are shared until one is written to, both between copies of a
/// world and within a large fill, so copies and fills are cheap.
class World {
 public:
  explicit World(WorldSettings settings = {});

  /// The same settings, with no blocks.
  World emptied() const { return {settings_, floor_y_}; }

  const BlockTypes& types() const { return settings_->types; }
  /// Adds a type for later edits. None of its name and state may be there yet.
  void add_type(BlockType type);
  double cell_size() const { return cell_size_; }
  bool has_unit_cells() const { return has_unit_cells_; }
  double cells_per_unit() const { return cells_per_unit_; }
  std::optional<double> floor_y() const { return floor_y_; }
  void set_floor_y(std::optional<double> top) {
    floor_y_ = top;
    ++revision_;
  }
  const std::vector<CellRange>& protected_ranges() const { return settings_->protected_ranges; }
  bool is_protected(const Cell& cell) const { return settings_->protected_cells.holds(cell); }

  Vec3 in_cells(const Vec3& point) const {
    return has_unit_cells() ? copy_of(point) : point / cell_size();
  }
  Cell cell_at(const Vec3& point) const { return floor_to_cell(in_cells(point)); }
  /// The point, moved by an ulp if rounding left it outside the faces of its own cell: with cells
  /// of 0.1, 1.7 is in cell 17, which place_box starts at 1.7000000000000002.
  Vec3 within_own_cell(const Vec3& point) const {
    return has_unit_cells() ? point : nudged_into_cell(point);
  }
  /// Where a box given in fractions of `cell` lies in the world.
  Box place_box(const Cell& cell, const Box& fractions) const {
    return {(Vec3(cell) + fractions.min) * cell_size(), (Vec3(cell) + fractions.max) * cell_size()};
  }

  /// The hull of that box in each of these cells.
  Box place_hull(const CellRange& cells, const Box& fractions) const {
    return {place_box(cells.min, fractions).min, place_box(cells.max, fractions).max};
  }

  /// The stored block; the endless floor is not stored.
  BlockId block_at(const Cell& cell) const {
    const Chunk* chunk = find_chunk(Chunk::containing(cell));
    return chunk != nullptr ? chunk->at(Chunk::local(cell)) : air_block;
  }
  bool is_solid(const Cell& cell) const {
    return has_any(Trait::solid, {copy_of(cell), copy_of(cell)});
  }
  bool is_liquid_at(const Vec3& point) const;
  /// Of a cell that holds this type. A hatch is, over a ladder on the same side.
  bool is_climbable(const Cell& cell, const BlockType& type) const {
    return type.climbable || (type.material == Material::hatch && tops_ladder(cell, type));
  }
  /// How far a box may reach out of its cell's sides and bottom, in cells.
  double overhang() const { return may_have(Trait::overhanging) ? max_overhang : 0; }
  /// False if no block with the trait was ever written, which spares looking for one.
  bool may_have(Trait trait) const { return traits_.has(trait); }
  /// Only for the traits that a chunk has bits for. Takes time in proportion to the range.
  bool has_any(Trait trait, const CellRange& cells) const {
    if (is_in_one_chunk(cells)) {
      const Chunk* chunk = find_chunk(Chunk::containing(cells.min));
      return chunk != nullptr &&
             chunk->has_any(trait, {Chunk::local(cells.min), Chunk::local(cells.max)});
    }
    return has_any_across_chunks(trait, cells);
  }

  /// Cells outside `all_cells` are left out.
  void fill(const Fill& fill);

  /// Rises with every fill, and when the floor is set.
  std::uint64_t revision() const { return revision_; }
  /// Holds every block, and may hold more: it does not shrink when blocks go.
  const CellRange& bounds() const { return bounds_; }
  std::size_t chunk_count() const { return chunks_->size(); }

  const Chunk* find_chunk(const Cell& index) const { return chunks_->find(index); }

  /// Calls visit(chunk, its low corner, its part of `cells` in its own coordinates) for each stored
  /// chunk in `cells`, by X, then Y, then Z. Takes time in proportion to the range.
  template <class Visit>
  void for_each_chunk_in_order(const CellRange& cells, Visit&& visit) const {
    const CellRange wanted = intersection(cells, bounds_);
    if (is_empty(wanted)) {
      return;
    }
    if (is_in_one_chunk(wanted)) {
      if (const Chunk* chunk = find_chunk(Chunk::containing(wanted.min))) {
        const Cell low = Chunk::local(wanted.min);
        visit(*chunk, wanted.min - low, CellRange{low, Chunk::local(wanted.max)});
      }
      return;
    }
    for_each_cell(Chunk::containing(wanted), [&](const Cell& index) {
      if (const Chunk* chunk = find_chunk(index)) {
        visit(*chunk, index * Chunk::size, part_in_chunk(wanted, index));
      }
    });
  }

  /// The same in no fixed order, in time that follows the range or the world, whichever is smaller.
  template <class Visit>
  void for_each_chunk(const CellRange& cells, Visit&& visit) const {
    const CellRange wanted = intersection(cells, bounds_);
    if (is_empty(wanted) ||
        cell_count(Chunk::containing(wanted)) <= static_cast<double>(chunk_count())) {
      for_each_chunk_in_order(wanted, visit);
      return;
    }
    for (const auto& [index, is_taken, chunk] : chunks_->slots()) {
      if (const CellRange part = chunk ? part_in_chunk(wanted, index) : CellRange();
          !is_empty(part)) {
        visit(*chunk, index * Chunk::size, part);
      }
    }
  }

 private:
  friend class Brush;

  struct alignas(cache_line) IndexedSettings : WorldSettings {
    RangeTree protected_cells;
  };

  World(std::shared_ptr<const IndexedSettings> settings, std::optional<double> floor_y)
      : settings_(std::move(settings)), cell_size_(settings_->cell_size), floor_y_(floor_y) {}

  /// Worth asking first, since the cells that a body overlaps usually lie in one chunk.
  static bool is_in_one_chunk(const CellRange& cells) {
    const Cell differing = cells.min ^ cells.max;
    return ((differing.x | differing.y | differing.z) >> Chunk::shift) == 0;
  }

  bool tops_ladder(const Cell& cell, const BlockType& hatch) const;
  bool has_any_across_chunks(Trait trait, const CellRange& cells) const;
  Vec3 nudged_into_cell(const Vec3& point) const;
  /// The map, made this world's alone if it was shared with a copy.
  ChunkMap& own_chunks();
  void note_written(const CellRange& cells, Traits traits) {
    ++revision_;
    bounds_ = hull(bounds_, cells);
    traits_.add_all(traits);
  }

  static CellRange part_in_chunk(const CellRange& cells, const Cell& index) {
    return intersection(shifted(cells, -index * Chunk::size), Chunk::whole());
  }

  std::shared_ptr<const IndexedSettings> settings_;
  double cell_size_;
  double cells_per_unit_ = 1 / cell_size_;
  bool has_unit_cells_ = cell_size_ == 1;
  std::optional<double> floor_y_;
  std::uint64_t revision_ = 0;
  std::shared_ptr<ChunkMap> chunks_ = std::make_shared<ChunkMap>();
  Traits traits_;
  CellRange bounds_;
};

}  // namespace voxstep
