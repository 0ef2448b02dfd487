#include <tuple>

#include <fmt/compile.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "voxstep/base/names.hpp"
#include "voxstep/engine/protocol.hpp"

namespace voxstep {
namespace {

using RequestText = fmt::memory_buffer;

void put(RequestText& line, std::string_view text) { line.append(text); }

/// Adds `,"key":[...]`, with write(item) for each item.
template <class Item, class Write>
void append_list(RequestText& line, std::string_view key, const std::vector<Item>& items,
                 Write write) {
  fmt::format_to(fmt::appender(line), ",\"{}\":[", key);
  for (const Item& item : items) {
    put(line, &item == items.data() ? "" : ",");
    write(item);
  }
  put(line, "]");
}

/// Ranges and boxes alike are six numbers.
template <class Corners>
void append_corners(RequestText& line, std::string_view key, const std::vector<Corners>& items) {
  append_list(line, key, items, [&](const Corners& item) {
    const auto& [min, max] = item;
    fmt::format_to(fmt::appender(line), FMT_COMPILE("[{},{},{},{},{},{}]"), min[0], min[1], min[2],
                   max[0], max[1], max[2]);
  });
}

void append_scene(RequestText& line, const harness::Scene& scene, const Abilities& abilities) {
  const harness::Scene usual;
  for (const auto& [name, value, usual_value] :
       {std::tuple("cell_size", scene.cell_size, usual.cell_size),
        {"width", scene.width, usual.width},
        {"height", scene.height, usual.height}}) {
    put(line, value != usual_value ? fmt::format(",\"{}\":{}", name, value) : "");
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
  fmt::format_to(fmt::appender(line), ",\"position\":[{}]", fmt::join(scene.position, ","));
}

auto fields_of(const harness::Keys& keys) {
  return std::tie(keys.forward, keys.strafe, keys.jump, keys.sprint, keys.sneak, keys.yaw,
                  keys.pitch, keys.break_block, keys.place_block);
}

void append_inputs(RequestText& line, const std::vector<harness::Keys>& inputs, bool has_hands) {
  // Keys mostly stay as they were, and numbers are slow to write.
  RequestText text;
  const harness::Keys* written = nullptr;
  append_list(line, "inputs", inputs, [&](const harness::Keys& keys) {
    if (written == nullptr || fields_of(*written) != fields_of(keys)) {
      written = &keys;
      text.clear();
      fmt::format_to(
          fmt::appender(text),
          FMT_COMPILE(
              R"({{"forward":{},"strafe":{},"jump":{},"sprint":{},"sneak":{},"yaw":{},"pitch":{})"),
          keys.forward, keys.strafe, keys.jump, keys.sprint, keys.sneak, keys.yaw, keys.pitch);
      if (has_hands) {
        fmt::format_to(fmt::appender(text), R"(,"break":{},"place":{})", keys.break_block,
                       keys.place_block);
      }
      put(text, "}");
    }
    line.append(text);
  });
}

}  // namespace

std::string request_line(const Request& request, const Abilities& abilities) {
  RequestText line;
  const fmt::appender out(line);
  fmt::format_to(out, R"({{"protocol":{},"dt":{})", controller_protocol, request.scene.dt);
  append_scene(line, request.scene, abilities);
  append_inputs(line, request.inputs, abilities.has(Ability::edits));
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
    put(line, "}]");
  }
  put(line, "}\n");
  return fmt::to_string(line);
}

}  // namespace voxstep
