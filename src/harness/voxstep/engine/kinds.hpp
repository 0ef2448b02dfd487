#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "voxstep/engine/engine.hpp"
#include "voxstep/engine/protocol.hpp"

namespace voxstep {

/// What the command line says about an engine.
struct EngineSettings {
  std::string argument;  ///< The value of the option that chose it.
  Features features{};
  double timeout = 10;  ///< Seconds for each answer.
};

/// A kind of player that users can choose in place of voxstep's own, with the option `--NAME`.
struct EngineKind {
  std::string_view name;
  std::string_view value_name;
  std::string_view help;
  std::unique_ptr<Engine> (*make)(const EngineSettings& settings);
};

std::span<const EngineKind> engine_kinds();

}  // namespace voxstep
