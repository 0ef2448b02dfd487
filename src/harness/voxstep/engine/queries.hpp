#pragma once

#include <optional>
#include <span>
#include <vector>

#include "voxstep/engine/controller_engine.hpp"

// Requests with no inputs, which ask a controller about rays and its frustum.

namespace voxstep {

/// The run in whose course a controller is asked.
struct QueryContext {
  const ControllerEngine& engine;
  const ControlledRun& run;
  const StopCondition& stop;
};

/// The rays start in one cell, and share a length. Both throw as the engine does.
std::vector<std::optional<RayHit>> ask_for_hits(const QueryContext& context, const World& world,
                                                std::span<const Ray> rays);
std::vector<bool> ask_for_kept(const QueryContext& context, const Camera& camera,
                               std::span<const Box> boxes);

}  // namespace voxstep
