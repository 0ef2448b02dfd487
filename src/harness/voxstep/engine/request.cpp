#include <tuple>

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

void append_bounds(std::string& list, const Vec3& low, const Vec3& high) {
  list += fmt::format("{}[{},{},{},{},{},{}]", list.empty() ? "" : ",", low.x, low.y, low.z, high.x,
                      high.y, high.z);
}

void require(Ability ability, const EngineProfile& profile, const BlockType& type,
             std::string_view reason) {
  if (!profile.abilities.has(ability)) {
    cannot_send(fmt::format("{}, which {}", in_quotes(type.name), reason),
                fmt::format("if it understands them, add --supports {}", name_of(ability)));
  }
}

void append_boxes(std::string& list, const World& world, const Fill& fill) {
  if (static_cast<double>(list.size()) + cell_count(fill.cells) >
      static_cast<double>(max_file_bytes)) {
    cannot_send("so many partial blocks");
  }
  for_each_cell(fill.cells, [&](const Cell& cell) {
    for (const Box& part : world.types()[fill.block].boxes) {
      append_bounds(list, world.place_box(cell, part).min, world.place_box(cell, part).max);
    }
  });
}

std::string world_members(const Request& run, const EngineProfile& profile) {
  std::vector<Fill> cubes;
  std::string boxes;
  std::string liquids;
  std::string climbables;
  for (const Fill& fill : fills_of(run.world)) {
    const BlockType& type = run.world.types()[fill.block];
    if (type.climbable) {
      require(Ability::climbables, profile, type, "can be climbed");
      append_bounds(climbables, fill.cells.min, fill.cells.max);
    }
    if (type.kind == BlockKind::prop || type.boxes.empty()) {
      continue;
    }
    if (type.kind == BlockKind::liquid) {
      require(Ability::liquids, profile, type, "is not a solid cube");
      append_bounds(liquids, fill.cells.min, fill.cells.max);
    } else if (is_whole_cube(type)) {
      cubes.push_back({fill.cells, stone_block});
    } else {
      require(Ability::boxes, profile, type, "is not a solid cube");
      append_boxes(boxes, run.world, fill);
    }
  }
  join_fills(cubes);
  if (!is_empty(run.floor)) {
    cubes.push_back({run.floor, stone_block});
  }
  std::string solids;
  for (const Fill& cube : cubes) {
    append_bounds(solids, cube.cells.min, cube.cells.max);
  }
  const auto member = [&](Ability ability, const std::string& list) {
    return profile.abilities.has(ability) ? fmt::format(",\"{}\":[{}]", name_of(ability), list)
                                          : "";
  };
  return "\"solids\":[" + solids + "]" + member(Ability::boxes, boxes) +
         member(Ability::liquids, liquids) + member(Ability::climbables, climbables);
}

std::string inputs_list(const Request& run, const EngineProfile& profile) {
  std::string list;
  for (std::size_t tick = 0; tick < run.inputs.size(); ++tick) {
    const Input& input = run.inputs[tick];
    const Actions& held = input.held;
    if (input.commands != nullptr || held.has(Action::hover) || held.has(Action::fly) ||
        held.has(Action::break_block) || held.has(Action::place_block)) {
      cannot_send(fmt::format("the input of tick {}", tick + 1),
                  "the protocol has moving, looking, jump, sprint and sneak, and nothing else");
    }
    const glm::dvec2 stick = stick_for(input, profile);
    list += fmt::format(
        R"({}{{"forward":{},"strafe":{},"jump":{},"sprint":{},"sneak":{},"yaw":{},"pitch":{}}})",
        tick > 0 ? "," : "", stick.y + 0.0, stick.x + 0.0, held.has(Action::jump),
        held.has(Action::sprint), held.has(Action::sneak), input.yaw + 0.0, input.pitch + 0.0);
  }
  return list;
}

}  // namespace

CellRange usual_floor(const Request& run) {
  if (!run.world.floor_y()) {
    return {};
  }
  const double top = *run.world.floor_y() / run.world.cell_size();
  if (top != std::floor(top)) {
    cannot_send("a floor_y that lies inside a cell");
  }
  const double walk =
      run.rules.sprint_speed * static_cast<double>(run.inputs.size()) / run.rules.tick_rate;
  const int reach = static_cast<int>(std::min(1.5 * walk / run.world.cell_size() + 4, 1000.0));
  const Cell middle = run.world.cell_at(run.spawn.position);
  return {{middle.x - reach, floor_to_cell(top) - 4, middle.z - reach},
          {middle.x + reach, floor_to_cell(top) - 1, middle.z + reach}};
}

std::optional<CellRange> wider_floor(const Request& run, const Answer& answer) {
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
  for (const Vec3& feet : answer.positions) {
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

std::vector<Input> inputs_of(const Script& script, const Spawn& spawn) {
  constexpr Ticks most_ticks = 1'000'000;
  if (script.ticks() > most_ticks) {
    cannot_send(fmt::format("a run of over {} ticks", most_ticks));
  }
  std::vector<Input> inputs;
  for (ScriptCursor cursor(script, spawn.yaw, spawn.pitch); std::ssize(inputs) < script.ticks();) {
    inputs.push_back(cursor.next());
  }
  return inputs;
}

std::string request_line(const Request& run, const EngineProfile& profile) {
  if (run.spawn.velocity != Vec3(0) || run.spawn.mode != Mode::walk) {
    cannot_send("a player who does not start at rest, in walk mode");
  }
  std::string sizes;
  for (const auto& [name, value, usual] : {std::tuple("cell_size", run.world.cell_size(), 1.0),
                                           {"width", run.rules.body.width(), Physics().width},
                                           {"height", run.rules.height, Physics().height}}) {
    sizes += value != usual ? fmt::format("\"{}\":{},", name, value) : "";
  }
  const Vec3& position = run.spawn.position;
  return fmt::format("{{\"protocol\":{},\"dt\":{},{}{},\"position\":[{},{},{}],\"inputs\":[{}]}}\n",
                     controller_protocol, 1 / run.rules.tick_rate, sizes,
                     world_members(run, profile), position.x, position.y, position.z,
                     inputs_list(run, profile));
}

}  // namespace voxstep
