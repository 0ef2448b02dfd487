#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxstep/engine/profile.hpp"
#include "voxstep/io/errors.hpp"
#include "voxstep/scenario/scenario.hpp"
#include "voxstep/sim/character.hpp"
#include "voxstep/system/interrupts.hpp"

namespace voxstep {

/// What a run starts from.
struct RunSetup {
  const World& world;
  Rules rules;
  const Spawn& spawn;
  /// The inputs that the run expects to give, for an engine that answers a whole run at once.
  const Script& plan;
  StopCondition stop{};  ///< An engine that waits on something throws Stopped once it is met.
};

enum class Breakdown : std::uint8_t { crash, hang, nonsense };

constexpr auto enum_names(Breakdown /*tag*/) {
  return std::to_array<std::string_view>({"crash", "hang", "nonsense"});
}

/// An engine gave no usable answer for one run, and can be asked for another.
class NoAnswer : public EngineError {
 public:
  NoAnswer(Breakdown how, std::string thrown, const EngineError& error, std::string summary)
      : EngineError(error),
        how_(how),
        exception_(std::move(thrown)),
        summary_(std::move(summary)) {}

  Breakdown how() const { return how_; }
  /// Such as "IndexError", if the log of a crash names one.
  const std::string& exception_name() const { return exception_; }
  /// One line that names neither the command nor its log, and so is fit to be saved.
  const std::string& summary() const { return summary_; }

 private:
  Breakdown how_;
  std::string exception_;
  std::string summary_;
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

  /// What the scenario says that this engine is not told, and so is not tested on.
  virtual std::vector<std::string> left_out(const Scenario& /*scenario*/) const { return {}; }

  /// The state at tick 0.
  RunState start(const RunSetup& setup) const {
    RunState state{spawn_player(setup.world, setup.rules, setup.spawn), setup.world,
                   OwnedCharacter(spawn(setup))};
    state.character->adjust_spawn(state.player);
    return state;
  }

 private:
  EngineProfile profile_;
};

/// voxstep's own player.
const Engine& built_in_engine();

}  // namespace voxstep
