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

Tile tile_beside_places(Cell column, double level, const SheetSource& source) {
  const double far = 2 * source.body_height;
  column.y = source.columns.head_cell(level);
  ColumnView view = source.columns.look_down(column, true);
  if (view.kind == ColumnView::Kind::nothing || view.height < level - far) {
    // A platform that hangs out of reach matters more than the void under it.
    column.y = source.columns.head_cell(level + far / 2);
    const ColumnView higher = source.columns.look_down(column, false);
    view = higher.kind == ColumnView::Kind::floor &&
                   (view.kind == ColumnView::Kind::nothing || view.has_hazard ||
                    view.kind == ColumnView::Kind::liquid)
               ? higher
               : view;
  }
  const bool is_floor = view.kind == ColumnView::Kind::floor;
  if (view.kind != ColumnView::Kind::nothing && view.kind != ColumnView::Kind::wall &&
      !view.has_hazard &&
      (view.height < level - far || (is_floor && was_stood_on(column, view.height, source)))) {
    return {{view.kind, view.color, view.height}, {TileMark::distant}};
  }
  Tile tile = tile_showing(view);
  if (is_floor && source.was_searched && !view.has_hazard) {
    tile.marks.add(TileMark::unreached);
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

bool was_stood_on(const Cell& column, double height, const SheetSource& source) {
  const auto places = source.reached.in_column(column);
  const auto near =
      std::ranges::lower_bound(places, height - source.body_height / 2, {}, &PlanPlace::height);
  return near != places.end() && near->height < height + source.body_height;
}

TileGrid<double> levels_of(const Storey& storey, const Tiling& tiling, const CellRange& tiles) {
  TileGrid<double> levels(tiles);
  TileGrid<char> is_set(tiles);
  std::vector<Cell> queue;
  const auto reach = [&](const Cell& tile, double level) {
    if (contains(tiles, tile) && std::exchange(is_set[tile], 1) == 0) {
      levels[tile] = level;
      queue.push_back(tile);
    }
  };
  // The lowest come first, so a wall is cut at the floor beside it and not at a table.
  for (const PlanPlace& place : storey.places) {
    reach(tile_of(tiling, place.cell), place.height);
  }
  // NOLINTNEXTLINE(modernize-loop-convert): the queue grows.
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Cell tile = queue[next];
    for_each_cell({tile - Cell(1, 0, 1), tile + Cell(1, 0, 1)},
                  [&](const Cell& beside) { reach(beside, levels[tile]); });
  }
  return levels;
}

Sheet sheet_of(const Storey& storey, const TileGrid<double>& levels, const CellRange& tiles,
               const SheetSource& source) {
  Sheet sheet(tiles);
  for (const PlanPlace& place : storey.places) {
    const Cell index = tile_of(source.tiling, place.cell);
    // A storey also holds the floors of marks, which only set its level.
    if (!contains(tiles, index) || !was_stood_on(place.cell, place.height, source)) {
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
      sheet[index] = tile_beside_places(middle_column(source.tiling, index), levels[index], source);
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
