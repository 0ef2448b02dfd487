#pragma once

#include <string>

#include "voxstep/maps/model.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// What `voxstep info` describes. With neither a scenario nor a model, it is a world file.
struct InfoSubject {
  const World& world;
  const Scenario* scenario = nullptr;
  const Model* model = nullptr;
};

/// The first line of a report on a scenario.
std::string scenario_title(const Scenario& scenario);

std::string info_text(const InfoSubject& file);
std::string info_json(const InfoSubject& file);

}  // namespace voxstep
