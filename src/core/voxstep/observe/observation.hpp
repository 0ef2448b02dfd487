#pragma once

#include <optional>
#include <vector>

#include "voxstep/collision/ray.hpp"
#include "voxstep/math/placement.hpp"
#include "voxstep/sim/simulation.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep {

/// A window on a running simulation. The ray and the culling are worked out only when asked for,
/// and once a tick at most.
class Observation {
 public:
  /// With a placement, it shows the player, the target, blocks, verdicts and events in the
  /// coordinates that they had before they were placed.
  Observation(const Simulation& simulation, const CameraSettings& camera,
              const Placement& placement = {})
      : simulation_(simulation),
        camera_(camera),
        placement_(placement),
        is_placed_(!placement.changes_nothing()) {}

  const Player& player() { return is_placed_ ? written_player() : simulation_.player(); }
  Ticks tick() const { return simulation_.player().tick; }
  /// As the tick left the world: a block just broken is no longer the target.
  const std::optional<RayHit>& target();
  double eye_y();
  const BlockType& block_in(const Cell& cell) const;
  Verdict verdict_on(const Cell& chunk) const;
  Event shown(const Event& event) const;
  bool is_placed() const { return is_placed_; }

  // The rest are always in the world's own coordinates.
  const Simulation& simulation() const { return simulation_; }
  const World& world() const { return simulation_.world(); }
  double fov() const;
  Camera camera(double alpha = 1) const;
  /// The one that targets.
  Ray ray() const;
  /// Sorted by CellOrder.
  const std::vector<Cell>& kept_chunks();

 private:
  const Player& written_player();
  /// From the character's own eye to where voxstep's rules would put it.
  Vec3 eye_shift() const;

  const Simulation& simulation_;
  CameraSettings camera_;
  Placement placement_;
  bool is_placed_;
  Player player_;
  Ticks player_tick_ = -1;
  std::optional<RayHit> target_;
  Ticks target_tick_ = -1;
  std::vector<Cell> kept_;
  Ticks kept_tick_ = -1;
};

}  // namespace voxstep
