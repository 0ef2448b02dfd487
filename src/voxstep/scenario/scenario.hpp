#pragma once

#include <memory>
#include <string>
#include <vector>

#include "voxstep/scenario/expectation.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep {

/// The version of scenario and world files that this build reads and writes.
constexpr int scenario_version = 1;

/// A scenario, checked and ready to run any number of times.
struct Scenario {
  std::string name;
  std::string description;
  std::string_view preset;
  double tick_rate = 60;
  Physics physics;
  CameraSettings camera;
  World world;
  Spawn spawn;
  Script script;
  Extras record;
  std::vector<Expectation> expectations;
  std::shared_ptr<const Sources> sources;  ///< Keeps the expectations' places alive.
};

}  // namespace voxstep
