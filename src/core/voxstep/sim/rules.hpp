#pragma once

#include "voxstep/math/duration.hpp"
#include "voxstep/sim/physics.hpp"

namespace voxstep {

/// Parameters and a tick rate, with every duration turned into whole ticks once.
struct Rules : Physics {
  double tick_rate;
  Ticks substeps;
  double substep_dt;
  Ticks coyote_substeps;
  Ticks place_delay_ticks;
  Ticks place_interval_ticks;
  Body body;
};

/// A duration that takes at least one tick.
inline Ticks ticks_taken(double seconds, double tick_rate) {
  return std::max(Ticks{1}, whole_ticks(seconds * tick_rate));
}

inline Rules make_rules(const Physics& physics, double tick_rate) {
  const Ticks substeps = ticks_taken(1 / tick_rate, 1 / physics.max_dt);
  const double substep_rate = tick_rate * static_cast<double>(substeps);
  return {physics,
          tick_rate,
          substeps,
          1 / substep_rate,
          whole_ticks(physics.coyote_time * substep_rate),
          ticks_taken(physics.place_delay, tick_rate),
          ticks_taken(physics.place_interval, tick_rate),
          Body(physics.collider, physics.width, physics.height, traits_of(physics.motion).skin)};
}

}  // namespace voxstep
