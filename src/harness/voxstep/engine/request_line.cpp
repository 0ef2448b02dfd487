#include <iterator>
#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/protocol.hpp"

namespace voxstep {
namespace {

/// Adds `,"key":[...]`, with write(item) for each item.
template <class Item, class Write>
void append_list(std::string& line, std::string_view key, const std::vector<Item>& items,
                 Write write) {
  line += fmt::format(",\"{}\":[", key);
  for (const Item& item : items) {
    line += &item == items.data() ? "" : ",";
    write(item);
  }
  line += ']';
}

/// Ranges and boxes alike are six numbers.
template <class Corners>
void append_corners(std::string& line, std::string_view key, const std::vector<Corners>& items) {
  append_list(line, key, items, [&](const Corners& item) {
    fmt::format_to(std::back_inserter(line), "[{},{}]", fmt::join(item.min, ","),
                   fmt::join(item.max, ","));
  });
}

void append_scene(std::string& line, const harness::Scene& scene, const Abilities& abilities) {
  const harness::Scene usual;
  for (const auto& [name, value, usual_value] :
       {std::tuple("cell_size", scene.cell_size, usual.cell_size),
        {"width", scene.width, usual.width},
        {"height", scene.height, usual.height}}) {
    line += value != usual_value ? fmt::format(",\"{}\":{}", name, value) : "";
  }
  append_corners(line, "solids", scene.solids);
  const auto if_supported = [&](Ability ability, const auto& items) {
    if (abilities.has(ability)) {
      append_corners(line, name_of(ability), items);
    }
  };
  if_supported(Ability::boxes, scene.boxes);
  if_supported(Ability::liquids, scene.liquids);
  if_supported(Ability::climbables, scene.climbables);
  line += fmt::format(",\"position\":[{}]", fmt::join(scene.position, ","));
}

}  // namespace

std::string request_line(const Request& request, const Abilities& abilities) {
  std::string line =
      fmt::format(R"({{"protocol":{},"dt":{})", controller_protocol, request.scene.dt);
  const auto out = std::back_inserter(line);
  append_scene(line, request.scene, abilities);
  append_list(line, "inputs", request.inputs, [&](const harness::Keys& keys) {
    fmt::format_to(
        out, R"({{"forward":{},"strafe":{},"jump":{},"sprint":{},"sneak":{},"yaw":{},"pitch":{})",
        keys.forward, keys.strafe, keys.jump, keys.sprint, keys.sneak, keys.yaw, keys.pitch);
    if (abilities.has(Ability::edits)) {
      fmt::format_to(out, R"(,"break":{},"place":{})", keys.break_block, keys.place_block);
    }
    line += '}';
  });
  if (!request.rays.empty()) {
    append_list(line, "rays", request.rays, [&](const harness::Ray& ray) {
      fmt::format_to(out, R"({{"origin":[{}],"direction":[{}],"max":{}}})",
                     fmt::join(ray.origin, ","), fmt::join(ray.direction, ","), ray.max);
    });
  }
  if (const harness::View& view = request.view; !request.boxes.empty()) {
    fmt::format_to(
        out,
        R"(,"views":[{{"eye":[{}],"yaw":{},"pitch":{},"fov":{},"aspect":{},"near":{},"far":{})",
        fmt::join(view.eye, ","), view.yaw, view.pitch, view.fov, view.aspect, view.near_plane,
        view.far_plane);
    append_corners(line, "boxes", request.boxes);
    line += "}]";
  }
  return line + "}\n";
}

}  // namespace voxstep
