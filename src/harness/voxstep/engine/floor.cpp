#include "voxstep/engine/protocol.hpp"
#include "voxstep/io/errors.hpp"

namespace voxstep {

CellRange floor_around(const World& world, const Vec3& point, int reach) {
  if (!world.floor_y()) {
    return {};
  }
  const double top = *world.floor_y() / world.cell_size();
  if (top != std::floor(top)) {
    throw InputError(Place{}, "a controller cannot be sent a floor_y that lies inside a cell");
  }
  const Cell middle = world.cell_at(point);
  return {{middle.x - reach, floor_to_cell(top) - 4, middle.z - reach},
          {middle.x + reach, floor_to_cell(top) - 1, middle.z + reach}};
}

CellRange usual_floor(const ControlledRun& run) {
  const double walk =
      run.rules.sprint_speed * static_cast<double>(run.inputs.size()) / run.rules.tick_rate;
  return floor_around(run.world, run.spawn.position,
                      static_cast<int>(std::min(1.5 * walk / run.world.cell_size() + 4, 1000.0)));
}

std::optional<CellRange> wider_floor(const ControlledRun& run, const Answer& answer) {
  if (is_empty(run.floor)) {
    return std::nullopt;
  }
  const int margin = 1 + floor_to_cell(run.rules.width / run.world.cell_size());
  const Cell spawn = run.world.cell_at(run.spawn.position);
  const auto floor_under = [&](const Cell& cell, int reach) {
    return intersection(all_cells, {{cell.x - reach, run.floor.min.y, cell.z - reach},
                                    {cell.x + reach, run.floor.max.y, cell.z + reach}});
  };
  CellRange wider = run.floor;
  for (const harness::State& state : answer.ticks) {
    const Vec3 feet = vector_of(state.position);
    const Cell cell = is_finite(feet) ? run.world.cell_at(feet) : spawn;
    const CellRange needed = floor_under(cell, margin);
    if (cell.y <= run.floor.max.y + 1 && !is_empty(needed) &&
        intersection(needed, run.floor) != needed) {
      // Half as far again, since the player would have gone further with a floor to run on.
      wider = hull(wider, floor_under(run.world.cell_at(feet + (feet - run.spawn.position) / 2.0),
                                      margin + 4));
      wider = hull(wider, needed);
    }
  }
  return wider != run.floor ? std::optional(wider) : std::nullopt;
}

}  // namespace voxstep
