#pragma once

#include <memory>
#include <utility>

#include "voxstep/engine/profile.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/sim/character.hpp"

namespace voxstep {

/// What a run starts from.
struct RunSetup {
  const World& world;
  Rules rules;
  const Spawn& spawn;
  /// The inputs that the run expects to give, for an engine that answers a whole run at once.
  const Script& plan;
};

inline RunSetup setup_of(const Scenario& scenario) {
  return {scenario.world, make_rules(scenario.physics, scenario.tick_rate), scenario.spawn,
          scenario.script};
}

/// A kind of player. It makes a Character for each run, on any number of threads at once, and must
/// outlive them all.
class Engine {
 public:
  explicit Engine(EngineProfile profile = {}) : profile_(std::move(profile)) {}
  virtual ~Engine() = default;

  const EngineProfile& profile() const { return profile_; }
  /// It and its characters throw InputError if the run is beyond them, and EngineError if they
  /// fail.
  virtual std::unique_ptr<Character> spawn(const RunSetup& setup) const = 0;

  /// The state at tick 0.
  RunState start(const RunSetup& setup) const {
    return {spawn_player(setup.world, setup.rules, setup.spawn), setup.world,
            OwnedCharacter(spawn(setup))};
  }

 private:
  EngineProfile profile_;
};

/// voxstep's own player.
const Engine& built_in_engine();

}  // namespace voxstep
