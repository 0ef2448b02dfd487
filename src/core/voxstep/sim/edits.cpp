#include "voxstep/base/names.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/sim/tick_context.hpp"

namespace voxstep::detail {
namespace {

/// More cells than this in the body are spared as one box, with one event.
constexpr double most_spared_cells = 1 << 20;

void refuse_edit(const Tick& tick, const Cell& cell, BlockId block) {
  emit(tick, EventType::edit_refused, cell, block_name(tick, block),
       name_of(Refusal::overlaps_player));
}

void edit_around_box(const Tick& tick, const Fill& edit, const CellRange& spared) {
  CellRange left = edit.cells;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    CellRange before = left;
    CellRange after = left;
    before.max[axis] = spared.min[axis] - 1;
    after.min[axis] = spared.max[axis] + 1;
    for (const CellRange& side : {before, after}) {
      if (!is_empty(side)) {
        write_blocks(tick, {side, edit.block});
      }
    }
    left.min[axis] = spared.min[axis];
    left.max[axis] = spared.max[axis];
  }
  if (spared != edit.cells) {
    emit(tick, EventType::edit, edit.cells.min, edit.cells.max, block_name(tick, edit.block));
  }
  refuse_edit(tick, spared.min, edit.block);
}

void edit_around_cells(const Tick& tick, const Fill& edit, const CellRange& near) {
  std::vector<Fill> spared;
  for_each_cell(near, [&](const Cell& cell) {
    if (would_overlap(tick.world, body_of(tick.player, tick.rules), tick.player.position, cell,
                      edit.block)) {
      spared.push_back({{cell, cell}, tick.world.block_at(cell)});
    }
  });
  if (static_cast<double>(spared.size()) < cell_count(edit.cells)) {
    // Writing it all and putting a few cells back keeps a large edit one cheap fill.
    write_blocks(tick, edit);
    for (const Fill& original : spared) {
      write_blocks(tick, original);
    }
    emit(tick, EventType::edit, edit.cells.min, edit.cells.max, block_name(tick, edit.block));
  }
  for (const Fill& original : spared) {
    refuse_edit(tick, original.cells.min, edit.block);
  }
}

/// The box of the cells in which this block would overlap the body.
CellRange cells_to_spare(const Tick& tick, const BlockType& type) {
  const Box core = body_of(tick.player, tick.rules).core_at(tick.world, tick.player.position);
  CellRange cells;
  for (const Box& box : type.boxes) {
    cells = hull(cells, {floor_to_cell(tick.world.in_cells(core.min) - box.max) + 1,
                         -floor_to_cell(box.min - tick.world.in_cells(core.max)) - 1});
  }
  return cells;
}

}  // namespace

void apply_edit(const Tick& tick, const Fill& edit) {
  const BlockType& type = tick.world.types()[edit.block];
  if (type.kind != BlockKind::solid) {
    edit_around_cells(tick, edit, {});
    return;
  }
  const CellRange spared = intersection(edit.cells, cells_to_spare(tick, type));
  if (cell_count(spared) > most_spared_cells) {
    edit_around_box(tick, edit, spared);
    return;
  }
  // The world may not hold such a block yet, and so does not allow for its overhang.
  const Box body = grown(body_of(tick.player, tick.rules).box_at(tick.player.position),
                         Vec3(max_overhang * tick.world.cell_size()));
  edit_around_cells(tick, edit, intersection(edit.cells, cells_near(tick.world, body)));
}

}  // namespace voxstep::detail
