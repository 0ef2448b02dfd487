#include "voxstep/engine/protocol.hpp"

#include <tuple>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/base/names.hpp"
#include "voxstep/io/child_process.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/json/parse.hpp"
#include "voxstep/text/describe.hpp"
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

/// As much of the endless floor as the player could walk to, within reason.
CellRange floor_cells(const Request& run, double floor_y) {
  const double top = floor_y / run.world.cell_size();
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

std::string world_members(const Request& run, const Features& features) {
  const World& world = run.world;
  std::vector<Fill> cubes;
  std::string boxes;
  std::string liquids;
  for (const Fill& fill : fills_of(world)) {
    const BlockType& type = world.types()[fill.block];
    const Feature needed = type.kind == BlockKind::liquid ? Feature::liquids : Feature::boxes;
    if (type.kind == BlockKind::prop || type.boxes.empty()) {
      continue;
    }
    if (type.kind == BlockKind::solid && is_whole_cube(type)) {
      cubes.push_back({fill.cells, stone_block});
    } else if (!features.has(needed)) {
      cannot_send(fmt::format("{}, which is not a solid cube", in_quotes(type.name)),
                  fmt::format("if it understands them, add --supports {}", name_of(needed)));
    } else if (needed == Feature::liquids) {
      append_bounds(liquids, fill.cells.min, fill.cells.max);
    } else {
      if (static_cast<double>(boxes.size()) + cell_count(fill.cells) >
          static_cast<double>(max_file_bytes)) {
        cannot_send("so many partial blocks");
      }
      for_each_cell(fill.cells, [&](const Cell& cell) {
        for (const Box& part : type.boxes) {
          append_bounds(boxes, world.place_box(cell, part).min, world.place_box(cell, part).max);
        }
      });
    }
  }
  join_fills(cubes);
  if (const auto floor = world.floor_y()) {
    cubes.push_back({floor_cells(run, *floor), stone_block});
  }
  std::string solids;
  for (const Fill& cube : cubes) {
    append_bounds(solids, cube.cells.min, cube.cells.max);
  }
  return "\"solids\":[" + solids + "]" +
         (features.has(Feature::boxes) ? ",\"boxes\":[" + boxes + "]" : "") +
         (features.has(Feature::liquids) ? ",\"liquids\":[" + liquids + "]" : "");
}

std::string inputs_list(const Request& run) {
  std::string list;
  for (std::size_t tick = 0; tick < run.inputs.size(); ++tick) {
    const Input& input = run.inputs[tick];
    const Actions& held = input.held;
    if (input.commands != nullptr || held.has(Action::hover) || held.has(Action::fly) ||
        held.has(Action::break_block) || held.has(Action::place_block)) {
      cannot_send(fmt::format("the input of tick {}", tick + 1),
                  "the protocol has moving, looking, jump, sprint and sneak, and nothing else");
    }
    glm::dvec2 stick = stick_of(input);
    stick /= std::max({1.0, std::abs(stick.x), std::abs(stick.y)});
    list += fmt::format(
        R"({}{{"forward":{},"strafe":{},"jump":{},"sprint":{},"sneak":{},"yaw":{},"pitch":{}}})",
        tick > 0 ? "," : "", stick.y + 0.0, stick.x + 0.0, held.has(Action::jump),
        held.has(Action::sprint), held.has(Action::sneak), input.yaw + 0.0, input.pitch + 0.0);
  }
  return list;
}

/// Python and C print these for numbers that JSON has no way to write.
void replace_non_numbers(std::string& line) {
  for (const std::string_view word :
       {"-Infinity", "Infinity", "-NaN", "NaN", "-nan", "nan", "-inf", "inf"}) {
    for (std::size_t at = line.find(word); at != std::string::npos; at = line.find(word, at)) {
      line.replace(at, word.size(), "null");
    }
  }
}

}  // namespace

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

std::string request_line(const Request& run, const Features& features) {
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
                     world_members(run, features), position.x, position.y, position.z,
                     inputs_list(run));
}

std::vector<Vec3> parse_answer(std::string line, Ticks ticks) {
  const std::string shown = in_quotes(line);
  replace_non_numbers(line);
  const auto within_depth = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    return static_cast<std::size_t>(depth) <= max_json_depth
               ? true
               : throw ChildProcess::Fault("answered with JSON that is nested too deeply");
  };
  const bool may_be_deep =
      std::ranges::count(line, '[') + std::ranges::count(line, '{') > ticks + 100;
  const auto answer = nlohmann::json::parse(
      line, may_be_deep ? within_depth : nlohmann::json::parser_callback_t(), false);
  if (!answer.is_object() || !answer.contains("positions") || !answer["positions"].is_array()) {
    throw ChildProcess::Fault(
        fmt::format(R"(answered {}, which is not {{"positions": [...]}})", shown));
  }
  std::vector<Vec3> positions;
  for (const nlohmann::json& point : answer["positions"]) {
    const auto is_coordinate = [](const nlohmann::json& value) {
      return value.is_number() || value.is_null();
    };
    if (!point.is_array() || point.size() != 3 ||
        !std::all_of(point.begin(), point.end(), is_coordinate)) {
      throw ChildProcess::Fault(fmt::format("gave {} for tick {}, which is not [x, y, z]",
                                            in_quotes(point.dump()), positions.size() + 1));
    }
    const auto coordinate = [&](std::size_t axis) {
      return point[axis].is_null() ? std::numeric_limits<double>::quiet_NaN()
                                   : point[axis].get<double>();
    };
    positions.emplace_back(coordinate(0), coordinate(1), coordinate(2));
  }
  if (std::ssize(positions) != ticks) {
    throw ChildProcess::Fault(fmt::format(
        "gave {} for {}", counted(std::ssize(positions), "position"), counted(ticks, "input")));
  }
  return positions;
}

}  // namespace voxstep
