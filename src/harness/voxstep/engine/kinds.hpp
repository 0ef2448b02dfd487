#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "voxstep/engine/engine.hpp"
#include "voxstep/engine/protocol.hpp"

// A row for each kind of player. The row NAME stands for the function `NAME_kind` in NAME.cpp.
// clang-format off
#define VOXSTEP_ENGINE_KINDS(ROW) \
  ROW(controller)
// clang-format on

namespace voxstep {

/// What the command line says about an engine.
struct EngineSettings {
  std::string argument;  ///< The value of the option that chose it, as it was typed.
  Features features{};
  double timeout = 10;                      ///< Seconds for each answer.
  std::optional<double> startup_timeout{};  ///< For a process's first; a little longer by default.
  Precision precision = Precision::float32;
  bool is_digital = false;
  /// Hears each line that the engine prints and that is no answer, from any thread.
  std::function<void(std::string_view)> log = [](std::string_view) {};
};

/// A kind of player that users can choose in place of voxstep's own, with the option `--NAME`.
struct EngineKind {
  std::string_view name;
  std::string_view value_name;  ///< What `--help` calls the option's value.
  std::string_view help;
  std::unique_ptr<Engine> (*make)(const EngineSettings& settings);
  bool speaks_protocol = false;  ///< Only then may the other settings be given.
};

#define VOXSTEP_DECLARATION(name) EngineKind name##_kind();
VOXSTEP_ENGINE_KINDS(VOXSTEP_DECLARATION)
#undef VOXSTEP_DECLARATION

std::span<const EngineKind> engine_kinds();

}  // namespace voxstep
