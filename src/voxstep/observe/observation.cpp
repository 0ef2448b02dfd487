#include "voxstep/observe/observation.hpp"

#include <utility>

#include "voxstep/sim/player_view.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep {

double Observation::fov() const { return field_of_view(player(), simulation_.rules(), camera_); }

Camera Observation::camera(double alpha) const {
  return camera_of(player(), simulation_.rules(), camera_, alpha);
}

const std::optional<RayHit>& Observation::target() {
  if (std::exchange(target_tick_, player().tick) != player().tick) {
    target_ = cast_ray(world(), view_ray(player(), simulation_.rules()));
  }
  return target_;
}

const std::vector<Cell>& Observation::kept_chunks() {
  if (std::exchange(kept_tick_, player().tick) != player().tick) {
    Culler(world(), camera()).find_kept(kept_);
  }
  return kept_;
}

}  // namespace voxstep
