#pragma once

#include <span>
#include <string_view>

#include "voxstep/collision/ray.hpp"
#include "voxstep/scenario/scenario.hpp"

// The work that voxstep and its peers both do.

namespace voxstep {

/// The scenario that VOXSTEP_BENCH_SCENARIO names, or else tools/bench/hills.json.
const Scenario& hills();

/// The first `ticks` of the hills' inputs, from each start.
struct Work {
  const World& world;
  std::span<const Vec3> starts;
  Ticks ticks;
  std::span<const Ray> rays{};
};

/// Writes NAME.json for the peers, if VOXSTEP_BENCH_EXPORT names a folder.
void export_work(std::string_view name, const Work& work);

}  // namespace voxstep
