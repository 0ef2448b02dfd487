#include "voxstep/output/json_reports.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/output/preset_table.hpp"
#include "voxstep/world/census.hpp"

namespace voxstep {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Datum& datum) {
  return std::visit(Overloaded{
                        [](std::monostate) { return Json(); },
                        [](double number) { return Json(number + 0.0); },
                        [](const Cell& v) {
                          return Json::array({v.x, v.y, v.z});
                        },
                        [](const Vec3& v) {
                          return Json::array({v.x + 0.0, v.y + 0.0, v.z + 0.0});
                        },
                        [](auto plain) { return Json(plain); },
                    },
                    datum);
}

/// Column by column, as OpenGL takes it.
Json json_of(const glm::dmat4& matrix) {
  Json numbers = Json::array();
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 4; ++row) {
      numbers.push_back(matrix[column][row] + 0.0);
    }
  }
  return numbers;
}

Json json_of(const Failure& failure) {
  const auto& [expected, actual, tick] = failure.mismatch;
  return {{"file", failure.location.file},
          {"line", failure.location.line},
          {"column", failure.location.column},
          {"name", failure.name},
          {"tick", tick ? Json(*tick) : Json()},
          {"expected", expected},
          {"actual", actual}};
}

/// File names need not be UTF-8, so bad bytes are replaced rather than refused.
std::string one_line(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A line for each member, down to `depth`: easier to read than a line for each number.
std::string lines_of(const Json& object, int depth, const std::string& indent = "") {
  if (depth == 0 || !object.is_object() || object.empty()) {
    return one_line(object);
  }
  std::string text;
  for (const auto& member : object.items()) {
    text += fmt::format("{}\n{}  {}: {}", text.empty() ? "{" : ",", indent, one_line(member.key()),
                        lines_of(member.value(), depth - 1, indent + "  "));
  }
  return text + "\n" + indent + "}";
}

std::string document(const Json& members, int depth = 2) {
  Json versioned{{"version", output_version}};
  versioned.update(members);
  return lines_of(versioned, depth) + "\n";
}

}  // namespace

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string event_json(const Event& event) {
  const EventSpec& spec = spec_of(event.type);
  Json line{{"tick", event.tick}, {"type", spec.name}};
  for (const FieldSpec& field : spec.fields) {
    line[std::string(field.name)] = json_of(field_of(event, field.name));
  }
  line["position"] = json_of(event.position);
  return one_line(line) + "\n";
}

std::string summary_json(const Scenario& scenario, const RunSummary& summary) {
  Json events = Json::object();
  for (const auto& [name, count] : summary.events) {
    events[std::string(name)] = count;
  }
  Json failures = Json::array();
  for (const Failure& failure : summary.failures) {
    failures.push_back(json_of(failure));
  }
  const Player& last = summary.last;
  return document({{"name", scenario.name},
                   {"preset", scenario.preset},
                   {"tick_rate", scenario.tick_rate},
                   {"ticks", last.tick},
                   {"seconds", summary.seconds},
                   {"hash", hash_text(summary.hash)},
                   {"final",
                    {{"position", json_of(last.position)},
                     {"velocity", json_of(last.velocity)},
                     {"yaw", json_of(last.yaw)},
                     {"pitch", json_of(last.pitch)},
                     {"mode", name_of(last.mode)},
                     {"on_ground", last.on_ground},
                     {"in_water", last.in_water},
                     {"health", last.health}}},
                   {"distance", summary.distance},
                   {"top_speed", summary.top_speed},
                   {"min", json_of(summary.bounds.min)},
                   {"max", json_of(summary.bounds.max)},
                   {"events", events},
                   {"expectations", scenario.expectations.size()},
                   {"passed", summary.failures.empty()},
                   {"failures", failures}});
}

std::string culling_json(Ticks tick, double alpha, const Camera& camera,
                         std::span<const Cell> kept) {
  Json visible = Json::array();
  for (const Cell& chunk : kept) {
    visible.push_back(json_of(chunk));
  }
  return document({{"tick", tick},
                   {"alpha", alpha},
                   {"chunk_size", json_of(camera.settings.chunk_size)},
                   {"eye", json_of(camera.eye)},
                   {"forward", json_of(camera.axes.forward)},
                   {"fov", camera.fov},
                   {"projection", json_of(projection_matrix(camera))},
                   {"view", json_of(view_matrix(camera))},
                   {"view_projection", json_of(view_projection_matrix(camera))},
                   {"visible", visible}});
}

std::string ray_json(const std::optional<RayHit>& hit, const BlockTypes& types) {
  if (!hit) {
    return "null\n";
  }
  return document({{"cell", json_of(hit->cell)},
                   {"normal", json_of(hit->normal)},
                   {"distance", json_of(hit->distance)},
                   {"point", json_of(hit->point)},
                   {"block", types[hit->block].name}});
}

std::string info_json(const World& world, const Scenario* scenario) {
  const Census census = take_census(world);
  Json by_type = Json::object();
  for (const auto& [name, count] : census.blocks_by_type) {
    by_type[name] = count;
  }
  const auto floor = world.floor_y();
  Json info{{"blocks", census.blocks},
            {"min", census.blocks > 0 ? json_of(census.extent.min) : Json()},
            {"max", census.blocks > 0 ? json_of(census.extent.max) : Json()},
            {"by_type", by_type},
            {"chunks", world.chunk_count()},
            {"cell_size", world.cell_size()},
            {"floor_y", floor ? Json(*floor) : Json()}};
  if (scenario != nullptr) {
    info.update({{"name", scenario->name},
                 {"description", scenario->description},
                 {"preset", scenario->preset},
                 {"tick_rate", scenario->tick_rate},
                 {"ticks", scenario->script.ticks()},
                 {"spawn", json_of(scenario->spawn.position)},
                 {"expectations", scenario->expectations.size()}});
  }
  return document(info);
}

std::string presets_json(std::span<const Preset> presets) {
  const Overloaded value_json{[](const Datum& datum) { return json_of(datum); },
                              [](const glm::ivec2& pair) {
                                return Json::array({pair.x, pair.y});
                              }};
  Json all = Json::object();
  for (const Preset& preset : presets) {
    Json parameters = Json::object();
    for (const Setting& setting : settings_of(preset)) {
      parameters[setting.path] = {{"value", std::visit(value_json, setting.value)},
                                  {"unit", setting.unit},
                                  {"allowed", setting.allowed},
                                  {"meaning", setting.meaning}};
    }
    all[std::string(preset.name)] = {{"description", preset.description},
                                     {"parameters", parameters}};
  }
  return document({{"presets", all}}, 4);
}

}  // namespace voxstep
