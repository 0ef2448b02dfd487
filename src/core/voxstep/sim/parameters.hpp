#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "voxstep/math/interval.hpp"
#include "voxstep/sim/physics.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

constexpr double max_speed = 1e6;
/// Box colliders refuse a narrower body, which the contact margin would swallow far out.
constexpr double min_box_width = 0.001;

/// One parameter, bound to the field that holds it. Loading, `--set`, `voxstep presets` and the
/// reference page all work from these.
struct Parameter {
  using Field = std::variant<double*, bool*, packed::ivec2*, Cell*, Motion*, Collider*, SprintRule*,
                             DistanceRule*>;

  std::string_view name;
  Field field;
  std::string_view unit;
  Interval range;  ///< Of a number, or of each number in a vector.
  std::string_view meaning;
};

std::vector<Parameter> parameters_of(Physics& physics);
std::vector<Parameter> parameters_of(CameraSettings& camera);

/// Whether the physics parameter of this name has any effect under the motion, in any mode.
bool takes_parameter(Motion motion, std::string_view name);

}  // namespace voxstep
