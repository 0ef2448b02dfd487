#include "voxstep/output/json_reports.hpp"

#include <cstdint>
#include <variant>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/output/json_document.hpp"
#include "voxstep/output/preset_table.hpp"

namespace voxstep {
namespace {

/// Column by column, as OpenGL takes it.
ReportJson matrix_json(const glm::dmat4& matrix) {
  ReportJson numbers = ReportJson::array();
  for (int column = 0; column < 4; ++column) {
    for (int row = 0; row < 4; ++row) {
      numbers.push_back(matrix[column][row] + 0.0);
    }
  }
  return numbers;
}

}  // namespace

std::string hash_text(std::uint64_t hash) { return fmt::format("{:016x}", hash); }

std::string file_json(const std::string& path) { return document({{"file", path}}); }

std::string event_json(const Event& event) {
  const EventSpec& spec = spec_of(event.type);
  ReportJson line{{"tick", event.tick}, {"type", spec.name}};
  for (const FieldSpec& field : spec.fields) {
    line[std::string(field.name)] = json_of(field_of(event, field.name));
  }
  line["position"] = json_of(event.position);
  return one_line(line) + "\n";
}

std::string summary_json(const Scenario& scenario, const RunSummary& summary) {
  ReportJson events = ReportJson::object();
  for (const auto& [name, count] : summary.events) {
    events[std::string(name)] = count;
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
                   {"distance", summary.odometer.distance()},
                   {"top_speed", summary.odometer.top_speed()},
                   {"min", json_of(summary.odometer.bounds().min)},
                   {"max", json_of(summary.odometer.bounds().max)},
                   {"events", events},
                   {"expectations", summary.expectations},
                   {"passed", summary.failures.empty()},
                   {"failures", json_list(summary.failures)}});
}

std::string culling_json(Ticks tick, double alpha, const Camera& camera,
                         std::span<const Cell> kept) {
  ReportJson visible = ReportJson::array();
  for (const Cell& chunk : kept) {
    visible.push_back(json_of(chunk));
  }
  return document({{"tick", tick},
                   {"alpha", alpha},
                   {"chunk_size", json_of(camera.settings.chunk_size)},
                   {"eye", json_of(camera.eye)},
                   {"forward", json_of(camera.axes.forward)},
                   {"fov", camera.fov},
                   {"projection", matrix_json(projection_matrix(camera))},
                   {"view", matrix_json(view_matrix(camera))},
                   {"view_projection", matrix_json(view_projection_matrix(camera))},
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

std::string presets_json(std::span<const Preset> presets) {
  const Overloaded value_json{[](const Datum& datum) { return json_of(datum); },
                              [](const glm::ivec2& pair) {
                                return ReportJson::array({pair.x, pair.y});
                              }};
  ReportJson all = ReportJson::object();
  for (const Preset& preset : presets) {
    ReportJson parameters = ReportJson::object();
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
