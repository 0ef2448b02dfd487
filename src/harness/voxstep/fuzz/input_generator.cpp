#include "voxstep/fuzz/input_generator.hpp"

#include "voxstep/collision/probe.hpp"

namespace voxstep {
namespace {

double draw_yaw(const Draft& draft, const InputScope& scope, bool is_first, Rng& rng) {
  const int kind = rng.between(0, 99);
  const double quarter = 90.0 * rng.between(-1, 2);
  if (is_first && kind < 25) {
    // So that a corner of the body meets a corner of a cell.
    const Vec3 corner = Vec3(rng.cell_in(scope.play_area)) * draft.world.cell_size();
    const Vec3 side = Vec3(Cell{rng.sign(), 0, rng.sign()}) * (draft.physics.width / 2);
    return yaw_toward(corner + side - draft.spawn.position);
  }
  if (kind < 45) {
    return quarter;
  }
  if (kind < 60) {
    return quarter + 45;
  }
  return quarter + (kind < 70 ? rng.pick({1e-9, -1e-6, 0.01, -0.5, 3.0, -8.0})
                              : std::round(rng.number(-450, 450)) / 10);
}

Commands draw_commands(const InputScope& scope, Rng& rng) {
  Commands commands;
  const auto any_block = [&] {
    return scope.palette.empty() || rng.percent(50) ? rng.pick({stone_block, air_block})
                                                    : rng.pick_from(scope.palette);
  };
  if (rng.percent(75)) {
    const Cell corner =
        rng.cell_in({scope.play_area.min - Cell(1), scope.play_area.max + Cell(0, 2, 0)});
    const CellRange cells{corner, corner + rng.cell_in({Cell(0), {3, 1, 3}})};
    commands.edits.push_back({cells, any_block()});
  } else {
    commands.select = any_block();
    (rng.percent(60) ? commands.damage : commands.heal) = rng.pick({0.1, 3.0, 100.0});
  }
  return commands;
}

Actions draw_keys(const Actions& allowed, Rng& rng) {
  constexpr std::array<std::pair<Action, int>, 11> chances{{{Action::forward, 80},
                                                            {Action::back, 6},
                                                            {Action::left, 12},
                                                            {Action::right, 12},
                                                            {Action::jump, 35},
                                                            {Action::sprint, 35},
                                                            {Action::sneak, 10},
                                                            {Action::hover, 2},
                                                            {Action::fly, 3},
                                                            {Action::break_block, 6},
                                                            {Action::place_block, 8}}};
  Actions held;
  for (const auto& [action, chance] : chances) {
    if (rng.percent(chance) && allowed.has(action)) {
      held.add(action);
    }
  }
  return held;
}

}  // namespace

std::vector<Segment> draw_inputs(const Draft& draft, const InputScope& scope, Rng& rng) {
  std::vector<Segment> inputs;
  // A start in mid-air mostly falls straight, so as not to miss what is under it.
  const bool waits = scope.starts_high && rng.percent(60);
  for (Ticks left = scope.ticks; left > 0; left -= inputs.back().ticks) {
    Segment input;
    const double seconds = rng.number(0, rng.pick({0.05, 0.4, 1.0, 2.0}));
    input.ticks = std::min(left, ticks_taken(seconds, std::min(draft.tick_rate, 100.0)));
    input.held = draw_keys(scope.allowed, rng);
    if (inputs.empty() && waits) {
      input = {.ticks = std::min(left, ticks_taken(4, draft.tick_rate))};
    } else if (rng.percent(inputs.empty() ? 100 : 70)) {
      input.look_yaw = draw_yaw(draft, scope, inputs.empty(), rng);
    }
    if (rng.percent(
            input.held.has(Action::place_block) || input.held.has(Action::break_block) ? 90 : 15)) {
      input.look_pitch = rng.pick({-90.0, -45.0, 0.0, 90.0, std::round(rng.number(-90, 60))});
    }
    if (rng.percent(12)) {
      input.turn_yaw = rng.between(-180, 180);
    }
    if (rng.percent(10) && scope.may_be_analog && scope.allowed.has(Action::forward) &&
        scope.allowed.has(Action::right)) {
      input.held.remove(Action::forward);
      input.forward = rng.between(-10, 10) / 10.0;
      input.strafe = rng.between(-10, 10) / 10.0;
    }
    if (scope.may_edit && rng.percent(10)) {
      input.commands = draw_commands(scope, rng);
    }
    inputs.push_back(std::move(input));
  }
  return inputs;
}

Body body_to_spawn(const Physics& physics, double clearance) {
  return {physics.collider, physics.width + clearance, physics.height + clearance / 2};
}

Vec3 draw_spawn_position(const World& world, const Physics& physics, const CellRange& play_area,
                         double clearance, Rng& rng) {
  const double cell = world.cell_size();
  const double touching = body_to_spawn(physics, 0).width() / 2 + clearance;
  const Body padded = body_to_spawn(physics, clearance);
  const auto within_cell = [&] {
    return rng.pick({cell / 2, cell / 2, touching, cell - touching, 0.0,
                     std::round(rng.number(0, 1000)) / 1000 * cell});
  };
  Vec3 position(0);
  for (int tries = 0; tries < 8; ++tries) {
    position = Vec3(rng.cell_in(play_area)) * cell;
    position += Vec3{within_cell(),
                     rng.pick({0.0, 0.0, 0.0, cell / 2, std::round(rng.number(0, 100)) / 100}),
                     within_cell()};
    if (fits(world, padded, position)) {
      return position;
    }
  }
  return lifted_clear(world, padded, position);
}

Vec3 lifted_clear(const World& world, const Body& body, Vec3 feet) {
  while (const auto solid = highest_overlap(world, body, feet)) {
    feet.y = solid->max.y;
  }
  return feet;
}

}  // namespace voxstep
