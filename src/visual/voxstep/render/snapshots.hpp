#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "voxstep/scenario/scenario.hpp"
#include "voxstep/scenario/shot.hpp"

namespace voxstep {

// The whole of the renderer as a command uses it. A build without the renderer has this too.

/// One shot on every `every`th tick of a window.
struct ShotSeries {
  Shot shot;
  TickWindow ticks;
  Ticks every = 1;
  std::optional<std::filesystem::path> file{};  ///< None, to verify only.
  bool is_numbered = false;  ///< Each tick's number goes before the file's suffix.
};

struct SnapshotsReport {
  std::string text;
  std::string json;
  std::string faults;  ///< For standard error; empty if the culling held.
};

/// The series come in rising order of ticks. Throws MachineError if there is no renderer or no
/// OpenGL, and InputError.
SnapshotsReport take_snapshots(const Scenario& scenario, std::span<const ShotSeries> series,
                               std::optional<double> culling_fov,
                               const std::function<void(Ticks)>& on_progress);

}  // namespace voxstep
