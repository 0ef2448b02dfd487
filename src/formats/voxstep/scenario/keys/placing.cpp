#include "voxstep/scenario/keys/sections.hpp"

namespace voxstep {

namespace detail {

BlockType placed_type(BlockType type, const Placement& placement) {
  for (Box& box : type.boxes) {
    box = placement.placed_shape(box);
  }
  return type;
}

WorldSettings placed_settings(WorldSettings settings, const Placement& placement) {
  if (placement.changes_nothing()) {
    return settings;
  }
  for (const BlockType& type : std::vector(settings.types.all())) {
    settings.types.define(placed_type(type, placement));
  }
  for (CellRange& range : settings.protected_ranges) {
    range = placement.placed_cells(range);
  }
  return settings;
}

void place_spawn(Spawn& spawn, const Placement& placement) {
  spawn.position = placement.placed_point(spawn.position);
  spawn.velocity = placement.placed_direction(spawn.velocity);
  spawn.yaw = placement.placed_yaw(spawn.yaw);
}

void place_script(Script& script, const Placement& placement) {
  script.change_each([&](Segment& segment) { place_segment(segment, placement); });
}

}  // namespace detail

void place_segment(Segment& segment, const Placement& placement) {
  if (placement.mirrored()) {
    segment.held = mirrored_actions(segment.held);
    segment.strafe = -segment.strafe;
    segment.turn_yaw = -segment.turn_yaw;
  }
  if (segment.look_yaw) {
    segment.look_yaw = placement.placed_yaw(*segment.look_yaw);
  }
  if (segment.commands) {
    for (Fill& edit : segment.commands->edits) {
      edit.cells = placement.placed_cells(edit.cells);
    }
  }
}

}  // namespace voxstep
