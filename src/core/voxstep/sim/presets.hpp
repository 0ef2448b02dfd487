#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "voxstep/sim/physics.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// Starting values and nothing more: the simulation never asks which preset is in use.
struct Preset {
  std::string_view name;
  std::string_view description;
  Physics physics{};
  CameraSettings camera{};
  Mode mode = Mode::walk;
  std::optional<double> floor_y{};
};

/// The first is the default.
std::span<const Preset> presets();
/// Those whose motion takes every parameter. They come first.
std::span<const Preset> tunable_presets();

}  // namespace voxstep
