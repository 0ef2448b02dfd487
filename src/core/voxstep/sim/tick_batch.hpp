#pragma once

#include <span>

#include "voxstep/sim/event.hpp"
#include "voxstep/sim/input.hpp"
#include "voxstep/sim/odometer.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/run_hash.hpp"

namespace voxstep {

/// What is measured of a run, from being shown each of its ticks.
struct RunMeter {
  void add(const Player& player) {
    hash.add(player);
    odometer.add(player);
  }

  RunHash hash;
  Odometer odometer;
};

/// Some ticks to be made in a row.
struct TickBatch {
  std::span<const Input> inputs;
  Player& player;
  const Rules& rules;
  World& world;
  Listener& listener;
  RunMeter* meter = nullptr;  ///< If given, it is shown the player after each tick.
};

}  // namespace voxstep
