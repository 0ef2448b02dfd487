
#include "voxstep/scenario/draft.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <variant>

#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/json/print.hpp"
#include "voxstep/json/report.hpp"
#include "voxstep/sim/parameters.hpp"

namespace voxstep {
namespace {

ReportJson changed_parameters(const std::vector<Parameter>& parameters,
                              const std::vector<Parameter>& usual) {
  const Overloaded json_for{
      [](double number) { return ReportJson(number); },
      [](bool flag) { return ReportJson(flag); },
      [](glm::ivec2 pair) {
        return ReportJson::array({pair.x, pair.y});
      },
      [](Cell triple) { return json_of(triple); },
      [](auto choice) { return ReportJson(name_of(choice)); },
  };
  const auto value_of = [&](const auto* field) { return json_for(*field); };
  ReportJson changed = ReportJson::object();
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    if (const ReportJson value = std::visit(value_of, parameters[index].field);
        value != std::visit(value_of, usual[index].field)) {
      changed[std::string(parameters[index].name)] = value;
    }
  }
  return changed;
}

void add_if(bool wanted, ReportJson& object, const char* key, const ReportJson& value) {
  if (wanted && !(value.is_structured() && value.empty())) {
    object[key] = value;
  }
}

ReportJson cells_json(const CellRange& cells) {
  return cells.min == cells.max
             ? ReportJson{{"at", json_of(cells.min)}}
             : ReportJson{{"from", json_of(cells.min)}, {"to", json_of(cells.max)}};
}

ReportJson fills_json(const std::vector<Fill>& fills, const BlockTypes& types) {
  ReportJson list = ReportJson::array();
  for (const Fill& fill : fills) {
    list.push_back(cells_json(fill.cells));
    list.back()["block"] = types[fill.block].name;
  }
  return list;
}

ReportJson type_json(const BlockType& type) {
  ReportJson json{{"kind", name_of(type.kind)},
                  {"hardness", type.hardness == unbreakable_hardness ? ReportJson("unbreakable")
                                                                     : ReportJson(type.hardness)},
                  {"color", fmt::format("#{:06x}", type.color)},
                  {"boxes", json_list(type.boxes)}};
  add_if(type.climbable, json, "climbable", true);
  add_if(type.friction != 1, json, "friction", type.friction);
  add_if(type.opacity.has_value(), json, "opacity", json_or_null(type.opacity));
  return json;
}

/// The types that the draft uses and that are not as they are built in.
ReportJson own_types_json(const Draft& draft) {
  std::set<BlockId> used{draft.spawn.selected};
  const auto use_all = [&](const std::vector<Fill>& fills) {
    for (const Fill& fill : fills) {
      used.insert(fill.block);
    }
  };
  use_all(draft.blocks);
  for (const Segment& input : draft.inputs) {
    if (input.commands) {
      use_all(input.commands->edits);
      used.insert(input.commands->select.value_or(air_block));
    }
  }
  const BlockTypes built_in;
  ReportJson types = ReportJson::object();
  for (const BlockId block : used) {
    const BlockType& type = draft.world.types()[block];
    if (const auto known = built_in.find(type.name);
        !known || type_json(built_in[*known]) != type_json(type)) {
      types[type.name] = type_json(type);
    }
  }
  return types;
}

ReportJson world_json(const Draft& draft) {
  const World& world = draft.world;
  ReportJson json = ReportJson::object();
  add_if(world.cell_size() != 1, json, "cell_size", world.cell_size());
  add_if(world.floor_y() != draft.preset->floor_y, json, "floor_y", json_or_null(world.floor_y()));
  add_if(true, json, "block_types", own_types_json(draft));
  for (const CellRange& range : world.protected_ranges()) {
    json["protected"].push_back(cells_json(range));
  }
  json["blocks"] = fills_json(draft.blocks, world.types());
  return json;
}

ReportJson player_json(const Draft& draft) {
  const Spawn& spawn = draft.spawn;
  ReportJson json{{"position", json_of(spawn.position)}};
  add_if(spawn.velocity != Vec3(0), json, "velocity", json_of(spawn.velocity));
  add_if(spawn.yaw != 0, json, "yaw", spawn.yaw);
  add_if(spawn.pitch != 0, json, "pitch", spawn.pitch);
  add_if(spawn.mode != draft.preset->mode, json, "mode", name_of(spawn.mode));
  add_if(spawn.health.has_value(), json, "health", json_or_null(spawn.health));
  add_if(spawn.selected != stone_block, json, "selected", draft.world.types()[spawn.selected].name);
  return json;
}

ReportJson input_json(const Segment& input, const BlockTypes& types) {
  const auto pair_of = [](const char* first, std::optional<double> a, const char* second,
                          std::optional<double> b) {
    ReportJson pair = ReportJson::object();
    add_if(a.has_value(), pair, first, json_or_null(a));
    add_if(b.has_value(), pair, second, json_or_null(b));
    return pair;
  };
  const auto unless_zero = [](double number) {
    return number != 0 ? std::optional(number) : std::nullopt;
  };
  ReportJson json{{"ticks", input.ticks}};
  for (const Action action : input.held.members()) {
    json["hold"].push_back(name_of(action));
  }
  add_if(true, json, "move",
         pair_of("forward", unless_zero(input.forward), "strafe", unless_zero(input.strafe)));
  add_if(true, json, "look", pair_of("yaw", input.look_yaw, "pitch", input.look_pitch));
  add_if(true, json, "turn",
         pair_of("yaw", unless_zero(input.turn_yaw), "pitch", unless_zero(input.turn_pitch)));
  if (const auto& commands = input.commands) {
    add_if(commands->select.has_value(), json, "select",
           types[commands->select.value_or(air_block)].name);
    add_if(true, json, "edit", fills_json(commands->edits, types));
    add_if(commands->damage > 0, json, "damage", commands->damage);
    add_if(commands->heal > 0, json, "heal", commands->heal);
  }
  return json;
}

}  // namespace

Draft draft_like(const Scenario& scenario) {
  const auto preset = std::ranges::find(presets(), scenario.preset, &Preset::name);
  return {&*preset,
          scenario.tick_rate,
          scenario.physics,
          scenario.camera,
          scenario.world.emptied(),
          {},
          scenario.spawn,
          {}};
}

Script script_of(const std::vector<Segment>& inputs) {
  Script script;
  for (const Segment& input : inputs) {
    script.add(input);
  }
  return script;
}

std::string inputs_text(const std::vector<Segment>& inputs, const BlockTypes& types) {
  ReportJson list = ReportJson::array();
  for (const Segment& input : inputs) {
    list.push_back(input_json(input, types));
  }
  return one_line(list);
}

std::string scenario_text(const Draft& draft, std::string_view name, std::string_view description,
                          std::string_view expect) {
  ReportJson json{{"version", scenario_version},
                  {"name", name},
                  {"description", description},
                  {"preset", draft.preset->name},
                  {"tick_rate", draft.tick_rate}};
  Preset usual = *draft.preset;
  Physics physics = draft.physics;
  CameraSettings camera = draft.camera;
  add_if(true, json, "physics",
         changed_parameters(parameters_of(physics), parameters_of(usual.physics)));
  add_if(true, json, "camera",
         changed_parameters(parameters_of(camera), parameters_of(usual.camera)));
  json["world"] = world_json(draft);
  json["player"] = player_json(draft);
  json["inputs"] = ReportJson::parse(inputs_text(draft.inputs, draft.world.types()));
  json["expect"] = ReportJson::parse(expect);
  return tidy_json(one_line(json));
}

}  // namespace voxstep
