#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/protocol.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/world/fills.hpp"

namespace voxstep {
namespace {

[[noreturn]] void cannot_send(std::string_view what, std::string help = {}) {
  throw InputError(Place{}, fmt::format("a controller cannot be sent {}", what), std::move(help));
}

harness::Range range_of(const CellRange& cells) {
  return {array_of(cells.min), array_of(cells.max)};
}

void require(Ability ability, const EngineProfile& profile, const BlockType& type,
             std::string_view reason) {
  if (!profile.abilities.has(ability)) {
    cannot_send(fmt::format("{}, which {}", in_quotes(type.name), reason),
                fmt::format("if it understands them, add --supports {}", name_of(ability)));
  }
}

void add_boxes(const World& world, const Fill& fill, std::vector<harness::Box>& boxes) {
  constexpr double most_boxes = 1e7;
  if (static_cast<double>(boxes.size()) + cell_count(fill.cells) > most_boxes) {
    cannot_send("so many partial blocks");
  }
  for_each_cell(fill.cells, [&](const Cell& cell) {
    for (const Box& part : world.types()[fill.block].boxes) {
      const Box box = world.place_box(cell, part);
      boxes.push_back({array_of(box.min), array_of(box.max)});
    }
  });
}

void add_blocks(const World& world, const CellRange& cells, const EngineProfile& profile,
                harness::Scene& scene) {
  std::vector<Fill> cubes;
  for (const Fill& fill : fills_of(world, cells)) {
    const BlockType& type = world.types()[fill.block];
    // Only the lowest of a stack of hatches can lie over a ladder.
    const CellRange lowest{fill.cells.min, {fill.cells.max.x, fill.cells.min.y, fill.cells.max.z}};
    const auto add_climbable = [&](const CellRange& climbed) {
      require(Ability::climbables, profile, type, "can be climbed");
      scene.climbables.push_back(range_of(climbed));
    };
    if (type.climbable) {
      add_climbable(fill.cells);
    } else if (type.material == Material::hatch) {
      for_each_cell(lowest, [&](const Cell& cell) {
        if (world.is_climbable(cell, type)) {
          add_climbable({cell, cell});
        }
      });
    }
    if (type.kind == BlockKind::prop || type.boxes.empty()) {
      continue;
    }
    if (type.kind == BlockKind::liquid) {
      require(Ability::liquids, profile, type, "is not a solid cube");
      scene.liquids.push_back(range_of(fill.cells));
    } else if (is_whole_cube(type)) {
      cubes.push_back({fill.cells, stone_block});
    } else {
      require(Ability::boxes, profile, type, "is not a solid cube");
      add_boxes(world, fill, scene.boxes);
    }
  }
  join_fills(cubes);
  for (const Fill& cube : cubes) {
    scene.solids.push_back(range_of(cube.cells));
  }
}

harness::Keys keys_of(const Input& input, std::size_t tick, const EngineProfile& profile) {
  const Actions& held = input.held;
  if (input.commands != nullptr || !held.without(profile.actions).empty()) {
    const bool uses_hands = held.has(Action::break_block) || held.has(Action::place_block);
    cannot_send(fmt::format("the input of tick {}", tick),
                uses_hands && !profile.abilities.has(Ability::edits)
                    ? "if it can break and place, add --supports edits"
                    : "the protocol has moving, looking, jump, sprint, sneak, break and place, and "
                      "nothing else");
  }
  const glm::dvec2 stick = stick_for(input, profile);
  // Adding zero turns -0 into 0.
  return {.forward = stick.y + 0.0,
          .strafe = stick.x + 0.0,
          .jump = held.has(Action::jump),
          .sprint = held.has(Action::sprint),
          .sneak = held.has(Action::sneak),
          .yaw = input.yaw + 0.0,
          .pitch = input.pitch + 0.0,
          .break_block = held.has(Action::break_block),
          .place_block = held.has(Action::place_block)};
}

}  // namespace

std::vector<Input> inputs_of(const Script& script, const Spawn& spawn) {
  constexpr Ticks most_ticks = 1'000'000;
  if (script.ticks() > most_ticks) {
    cannot_send(fmt::format("a run of over {} ticks", most_ticks));
  }
  std::vector<Input> inputs;
  inputs.reserve(static_cast<std::size_t>(script.ticks()));
  for (ScriptCursor cursor(script, spawn.yaw, spawn.pitch); std::ssize(inputs) < script.ticks();) {
    inputs.push_back(cursor.next());
  }
  return inputs;
}

Request request_for(const ControlledRun& run, const EngineProfile& profile,
                    const CellRange& cells) {
  if (run.spawn.velocity != Vec3(0) || run.spawn.mode != Mode::walk) {
    cannot_send("a player who does not start at rest, in walk mode");
  }
  Request request{.scene = {.dt = 1 / run.rules.tick_rate,
                            .position = array_of(run.spawn.position),
                            .cell_size = run.world.cell_size(),
                            .width = run.rules.body.width(),
                            .height = run.rules.height}};
  add_blocks(run.world, cells, profile, request.scene);
  if (!is_empty(run.floor)) {
    request.scene.solids.push_back(range_of(run.floor));
  }
  request.inputs.reserve(run.inputs.size());
  for (const Input& input : run.inputs) {
    request.inputs.push_back(keys_of(input, request.inputs.size() + 1, profile));
  }
  return request;
}

}  // namespace voxstep
