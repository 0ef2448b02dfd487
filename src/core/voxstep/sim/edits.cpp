#include "voxstep/base/names.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/sim/tick_context.hpp"

namespace voxstep::detail {

void apply_edit(const Tick& tick, const Fill& edit) {
  const Body& body = tick.rules.body;
  const Vec3& feet = tick.player.position;
  std::vector<Fill> spared;
  for_each_cell(intersection(edit.cells, cells_near(tick.world, body.box_at(feet))),
                [&](const Cell& cell) {
                  if (would_overlap(tick.world, body, feet, cell, edit.block)) {
                    spared.push_back({{cell, cell}, tick.world.block_at(cell)});
                  }
                });

  const std::string_view name = block_name(tick, edit.block);
  if (static_cast<double>(spared.size()) < cell_count(edit.cells)) {
    // Writing it all and putting a few cells back keeps a large edit one cheap fill.
    write_blocks(tick, edit);
    for (const Fill& original : spared) {
      write_blocks(tick, original);
    }
    emit(tick, EventType::edit, edit.cells.min, edit.cells.max, name);
  }
  for (const Fill& original : spared) {
    emit(tick, EventType::edit_refused, original.cells.min, name,
         name_of(Refusal::overlaps_player));
  }
}

}  // namespace voxstep::detail
