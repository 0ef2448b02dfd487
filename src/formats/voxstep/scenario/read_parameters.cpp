#include <fmt/format.h>

#include "voxstep/base/names.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/scenario/readers.hpp"
#include "voxstep/sim/parameters.hpp"

namespace voxstep::detail {
namespace {

void read_parameter(const Node& node, const Parameter& parameter) {
  const auto size = [&](std::size_t axis) {
    return node.item(axis, 2, "[width, height]").integer(parameter.range);
  };
  std::visit(Overloaded{
                 [&](double* number) { *number = node.number(parameter.range); },
                 [&](bool* flag) { *flag = node.flag(); },
                 [&](glm::ivec2* pair) {
                   *pair = glm::ivec2{size(0), size(1)};
                 },
                 [&](Cell* triple) { *triple = node.integer_vector(parameter.range); },
                 [&]<class Enum>(Enum* choice) { *choice = node.choice<Enum>(parameter.name); },
             },
             parameter.field);
}

void read_parameters(Fields& fields, const std::vector<Parameter>& parameters) {
  for (const Parameter& parameter : parameters) {
    fields.optional(parameter.name, [&](const Node& node) { read_parameter(node, parameter); });
  }
  redirect_parameters(fields);
}

}  // namespace

void redirect_parameters(Fields& fields) {
  const auto belongs_in = [&](std::string_view section, std::string_view key) {
    if (fields.has(key)) {
      fields.redirect(key, fmt::format("it belongs in \"{}\"", section));
    }
  };
  Physics physics;
  for (const Parameter& parameter : parameters_of(physics)) {
    belongs_in("physics", parameter.name);
  }
  CameraSettings camera;
  for (const Parameter& parameter : parameters_of(camera)) {
    belongs_in("camera", parameter.name);
  }
  belongs_in("player", "mode");
  belongs_in("world", "floor_y");
  belongs_in("world", "cell_size");
  belongs_in("world", "blocks");
}

void read_physics(const Node& node, Physics& physics) {
  node.fields([&](Fields& fields) { read_parameters(fields, parameters_of(physics)); });
  if (physics.collider != Collider::column && physics.width < min_box_width) {
    node.fail(fmt::format("the {} collider needs a width of {} or more, not {}",
                          name_of(physics.collider), min_box_width, physics.width),
              "set physics.width, or use the column collider");
  }
}

void read_camera(const Node& node, CameraSettings& camera) {
  node.fields([&](Fields& fields) { read_parameters(fields, parameters_of(camera)); });
  if (camera.near_plane >= camera.far_plane) {
    node.fail(
        fmt::format("near ({}) must be less than far ({})", camera.near_plane, camera.far_plane));
  }
  if (const double sprinting = camera.fov + camera.sprint_fov_gain;
      sprinting <= 0 || sprinting >= 180) {
    node.fail(
        fmt::format("fov plus sprint_fov_gain is {}; it must lie between 0 and 180", sprinting));
  }
}

}  // namespace voxstep::detail
