#include "voxstep/render/snapshots.hpp"

#include <functional>
#include <optional>
#include <span>

#include "voxstep/io/errors.hpp"

namespace voxstep {

SnapshotsReport take_snapshots(const Scenario& /*scenario*/, std::span<const ShotSeries> /*series*/,
                               std::optional<double> /*culling_fov*/,
                               const std::function<void(Ticks)>& /*on_progress*/) {
  throw MachineError(
      "this voxstep was built without its renderer, which draws through EGL and so is for Linux "
      "only\n  help: there, install libepoxy, libpng and stb "
      "(Debian: libepoxy-dev libpng-dev libstb-dev), and build again with -DVOXSTEP_RENDERER=ON");
}

}  // namespace voxstep
