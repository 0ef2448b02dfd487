#include "voxstep/plot/plan_sheet.hpp"

namespace voxstep {
namespace {

Cell middle_column(const Tiling& tiling, const Cell& tile) {
  return tile * tiling.stride + tiling.stride / 2;
}

Tile tile_showing(const ColumnView& view) {
  Tile tile{view};
  for (const auto& [mark, holds] : {std::pair(TileMark::wall, view.kind == ColumnView::Kind::wall),
                                    {TileMark::ladder, view.has_ladder},
                                    {TileMark::hazard, view.has_hazard}}) {
    if (holds) {
      tile.marks.add(mark);
    }
  }
  return tile;
}

Tile distant_tile(const ColumnView& view) {
  return view.kind == ColumnView::Kind::nothing
             ? Tile()
             : Tile{{view.kind, view.color, view.height}, {TileMark::distant}};
}

ColumnView view_from_level(Cell column, double level, const SheetSource& source) {
  column.y = source.columns.head_cell(level);
  const ColumnView view = source.columns.look_down(column, true);
  if (view.kind == ColumnView::Kind::wall ||
      (view.kind == ColumnView::Kind::floor && !view.has_hazard)) {
    return view;
  }
  // A platform that hangs out of reach matters more than the void or the lava under it.
  column.y = source.columns.head_cell(level + source.body_height);
  const ColumnView higher = source.columns.look_down(column, false);
  return higher.kind == ColumnView::Kind::floor ? higher : view;
}

Tile tile_beside_places(const Cell& column, const Level& level, const Storey& storey,
                        const SheetSource& source) {
  const double body = source.body_height;
  const bool is_far = level.distance > 2 * body;
  const ColumnView view = view_from_level(
      column, is_far && !storey.is_minor ? storey.usual_height : level.height, source);
  const bool is_wall = view.kind == ColumnView::Kind::wall;
  const bool is_floor = view.kind == ColumnView::Kind::floor && !view.has_hazard;
  // The inside of a hill would be a black blot, where its top helps to find one's way.
  if (const auto places = source.reached.in_column(column);
      is_far && (is_wall || storey.is_minor) && !places.empty()) {
    return distant_tile(source.columns.look_at(places.front()));
  }
  const bool is_deep = view.height < std::min(level.height, storey.usual_height) - 2 * body;
  if ((is_far && storey.is_minor) || (is_deep && !view.has_hazard) ||
      (is_floor && source.reached.has_near(column, view.height, body))) {
    return distant_tile(view);
  }
  Tile tile = tile_showing(view);
  if (is_floor) {
    tile.marks.add(source.was_searched ? TileMark::unreached : TileMark::reached);
  }
  return tile;
}

TileMarks marks_of(const PlanPlace& place) {
  TileMarks marks{TileMark::reached};
  for (const auto& [mark, holds] : {std::pair(TileMark::trap, place.kind == PlaceKind::trap),
                                    {TileMark::opened, place.kind == PlaceKind::opened},
                                    {TileMark::closed, place.kind == PlaceKind::closed},
                                    {TileMark::leads_out, place.leads_out},
                                    {TileMark::costs_health, place.costs_health}}) {
    if (holds) {
      marks.add(mark);
    }
  }
  return marks;
}

}  // namespace

TileGrid<Level> levels_of(const Storey& storey, const Tiling& tiling, const CellRange& tiles) {
  TileGrid<Level> levels(tiles);
  std::vector<Cell> queue;
  const auto reach = [&](const Cell& tile, const Level& level) {
    if (contains(tiles, tile) && levels[tile].distance < 0) {
      levels[tile] = level;
      queue.push_back(tile);
    }
  };
  // The lowest come first, so a wall is cut at the floor beside it and not at a table.
  for (const PlanPlace& place : storey.places) {
    reach(tile_of(tiling, place.cell), {place.height, 0});
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell tile = queue[next];
    const Level further{levels[tile].height, levels[tile].distance + tiling.side};
    for_each_cell({tile - Cell(1, 0, 1), tile + Cell(1, 0, 1)},
                  [&](const Cell& beside) { reach(beside, further); });
  }
  return levels;
}

Sheet sheet_of(const Storey& storey, const TileGrid<Level>& levels, const CellRange& tiles,
               const SheetSource& source) {
  Sheet sheet(tiles);
  for (const PlanPlace& place : storey.places) {
    const Cell index = tile_of(source.tiling, place.cell);
    // A storey also holds the floors of marks, which only set its level.
    if (!contains(tiles, index) ||
        !source.reached.has_near(place.cell, place.height, source.body_height)) {
      continue;
    }
    Tile& tile = sheet[index];
    if (!tile.marks.has(TileMark::reached)) {
      tile = tile_showing(source.columns.look_at(place));
    }
    tile.marks.add_all(marks_of(place));
  }
  for_each_cell(tiles, [&](const Cell& index) {
    if (!sheet[index].marks.has(TileMark::reached)) {
      sheet[index] =
          tile_beside_places(middle_column(source.tiling, index), levels[index], storey, source);
    }
  });
  return sheet;
}

Sheet overview_sheet(const ColumnReader& columns, const Tiling& tiling, const CellRange& tiles) {
  Sheet sheet(tiles);
  for_each_cell(tiles, [&](const Cell& index) {
    sheet[index] = tile_showing(columns.look_from_the_top(middle_column(tiling, index)));
  });
  return sheet;
}

}  // namespace voxstep
