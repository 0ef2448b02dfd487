#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "voxstep/base/enum_set.hpp"
#include "voxstep/plot/panels.hpp"
#include "voxstep/plot/plan_columns.hpp"
#include "voxstep/plot/storeys.hpp"

namespace voxstep {

/// The squares that a plan is made of. Where cells would be too small to see, a tile stands for
/// several. A tile's index is a cell whose Y is 0, as is that of a range of tiles.
struct Tiling {
  int stride = 1;     ///< Cells along a tile.
  double side = 1;    ///< The same in world units.
  double pixels = 1;  ///< The same in the picture.
};

inline Cell tile_of(const Tiling& tiling, const Cell& cell) {
  return floor_divide({cell.x, 0, cell.z}, Cell(tiling.stride));
}

/// Held to `within`, so that a box outside it gives the tiles at its edge.
inline CellRange tiles_under(const Box& box, const Tiling& tiling, const CellRange& within) {
  return {glm::clamp(floor_to_cell(box.min / tiling.side), within.min, within.max),
          glm::clamp(floor_to_cell(box.max / tiling.side), within.min, within.max)};
}

/// Its heights mean nothing.
inline Box area_of(const CellRange& tiles, const Tiling& tiling) {
  return {Vec3(tiles.min) * tiling.side, Vec3(tiles.max + 1) * tiling.side};
}

/// A value for each tile of a range.
template <class Value>
class TileGrid {
 public:
  explicit TileGrid(const CellRange& tiles)
      : tiles_(tiles), values_(static_cast<std::size_t>(cell_count(tiles))) {}

  const CellRange& tiles() const { return tiles_; }
  const std::vector<Value>& values() const { return values_; }
  Value& operator[](const Cell& tile) { return values_[slot_of(tile)]; }
  const Value& operator[](const Cell& tile) const { return values_[slot_of(tile)]; }

 private:
  std::size_t slot_of(const Cell& tile) const {
    const glm::vec<3, std::size_t> at(tile - tiles_.min);
    return at.z * static_cast<std::size_t>(tiles_.max.x - tiles_.min.x + 1) + at.x;
  }

  CellRange tiles_;
  std::vector<Value> values_;
};

/// What a tile can show, in the order of drawing and of the legend. `distant` is ground that is far
/// below, or on another storey.
enum class TileMark : std::uint8_t {
  reached,
  unreached,
  distant,
  wall,
  ladder,
  hazard,
  opened,
  closed,
  trap,
  costs_health,
  leads_out
};

constexpr auto enum_names(TileMark /*tag*/) {
  return std::to_array<std::string_view>({"reached", "unreached", "distant", "wall", "ladder",
                                          "hazard", "opened", "closed", "trap", "costs_health",
                                          "leads_out"});
}

using TileMarks = EnumSet<TileMark>;

struct Tile {
  ColumnView view{};
  TileMarks marks{};
};

using Sheet = TileGrid<Tile>;

// plan_sheet.cpp
/// Of a storey's place that is nearest to a tile. The plan is cut at the head's height over it.
struct Level {
  double height = 0;
  double distance = -1;  ///< In world units.
};

TileGrid<Level> levels_of(const Storey& storey, const Tiling& tiling, const CellRange& tiles);

/// What all the sheets of a picture are read from.
struct SheetSource {
  const ColumnReader& columns;
  const PlaceIndex& reached;  ///< On every storey.
  Tiling tiling;
  double body_height;
  bool was_searched;  ///< If not, nothing is known of what can be reached, and floors are alike.
};

Sheet sheet_of(const Storey& storey, const TileGrid<Level>& levels, const CellRange& tiles,
               const SheetSource& source);
Sheet overview_sheet(const ColumnReader& columns, const Tiling& tiling, const CellRange& tiles);

// plan_painter.cpp
/// Once in a picture, before its sheets.
void define_tile_patterns(const TileMarks& marks, const Tiling& tiling, Svg& svg);
std::vector<LegendEntry> legend_of_tiles(const TileMarks& marks, const std::string& hazard_names);
void paint_sheet(const Sheet& sheet, const World& world, const Tiling& tiling, const Frame& frame,
                 Svg& svg);

// plan_heights.cpp
/// Writes the heights of the larger level patches on them, if they differ and there is room.
void write_heights(const Sheet& sheet, const Tiling& tiling, const Frame& frame, Svg& svg);
bool shows_heights(const Sheet& sheet, const Tiling& tiling);

// plan_marks.cpp
/// A storey's panel, as the marks of a search need to know it.
struct PlanPanel {
  std::string title;
  TileGrid<Level> levels;  ///< Over the whole of the plan's frame.
  Sheet sheet;
};

/// The one whose level is nearest to the box.
std::size_t nearest_panel(const Box& box, std::span<const PlanPanel> panels, const Tiling& tiling);
/// Each mark, and each point of the way.
std::vector<Box> boxes_of_search(const FloorPlan& plan);
std::vector<LegendEntry> legend_of_search(const FloorPlan& plan);
/// The way, the spawn, the goal and so on, each on the panel that is nearest to it in height.
void draw_search(const FloorPlan& plan, std::span<const PlanPanel> panels, std::size_t own,
                 const Tiling& tiling, const MapView& view, Svg& svg);

}  // namespace voxstep
