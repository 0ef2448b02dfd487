#pragma once

#include <functional>
#include <optional>

#include "voxstep/collision/ray.hpp"
#include "voxstep/sim/event.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/tick.hpp"
#include "voxstep/view/frustum.hpp"

namespace voxstep {

/// The code under audit. Tests put faulty versions here, to show that the audit notices.
struct Subject {
  Mover step = voxstep::step;
  std::function<std::optional<RayHit>(const World&, const Ray&)> cast_ray = voxstep::cast_ray;
  std::function<bool(const Camera&, const Box&)> culls = [](const Camera& camera, const Box& box) {
    return Frustum(camera).excludes(box);
  };
};

inline const Subject& voxstep_itself() {
  static const Subject subject;
  return subject;
}

}  // namespace voxstep
