#pragma once

#include "voxstep/engine/engine.hpp"
#include "voxstep/scenario/scenario.hpp"

namespace voxstep {

/// Plays the scenario's route with this engine, and returns the scenario with the inputs used as
/// its script, so that its length is known and every later run of it is the same. One with no
/// input that waits is returned as it is. It throws as the engine does, and InputError if the
/// engine does not report what the scenario asks about.
Scenario settled(Scenario scenario, const Engine& engine = built_in_engine());

}  // namespace voxstep
