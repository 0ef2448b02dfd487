#pragma once

#include <optional>
#include <vector>

#include "voxstep/collision/ray.hpp"
#include "voxstep/sim/simulation.hpp"
#include "voxstep/view/camera.hpp"

namespace voxstep {

/// A window on a running simulation. The ray and the culling are worked out only when asked for,
/// and once a tick at most.
class Observation {
 public:
  Observation(const Simulation& simulation, const CameraSettings& camera)
      : simulation_(simulation), camera_(camera) {}

  const Simulation& simulation() const { return simulation_; }
  const Player& player() const { return simulation_.player(); }
  const World& world() const { return simulation_.world(); }

  double fov() const;
  Camera camera(double alpha = 1) const;
  /// As the tick left the world: a block just broken is no longer the target.
  const std::optional<RayHit>& target();
  /// Sorted by CellOrder.
  const std::vector<Cell>& kept_chunks();

 private:
  const Simulation& simulation_;
  CameraSettings camera_;
  std::optional<RayHit> target_;
  Ticks target_tick_ = -1;
  std::vector<Cell> kept_;
  Ticks kept_tick_ = -1;
};

}  // namespace voxstep
