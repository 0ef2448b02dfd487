#pragma once

#include <memory>
#include <string>
#include <vector>

#include "voxstep/engine/kinds.hpp"
#include "voxstep/engine/protocol.hpp"

namespace voxstep {

/// Someone else's player, which answers requests: over a pipe, or in this process.
class ControllerEngine : public Engine {
 public:
  using Engine::Engine;

  // controlled_character.cpp
  std::unique_ptr<Character> spawn(const RunSetup& setup) const final;

  std::vector<std::string> left_out(const Scenario& scenario) const final;
  /// Any thread may ask. Throws NoAnswer or Stopped, and EngineError if it can be asked no more.
  virtual Answer ask(const Request& request, const StopCondition& stop) const = 0;
};

/// All but its `options`.
EngineProfile controller_profile(const EngineSettings& settings);

}  // namespace voxstep
