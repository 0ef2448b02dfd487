#include "voxstep/view/frustum.hpp"

#include "voxstep/math/cell_range.hpp"
#include "voxstep/math/contact.hpp"

namespace voxstep {

Frustum::Frustum(const Camera& camera)
    : eye_(camera.eye), margin_(contact_margin(largest_magnitude(camera.eye))) {
  const auto& [forward, right, up] = camera.axes;
  const glm::dvec2 half = half_view(camera);
  planes_ = {{{forward, -camera.settings.near_plane},
              {unit_vector(forward * half.x + right), 0},
              {unit_vector(forward * half.x - right), 0},
              {unit_vector(forward * half.y + up), 0},
              {unit_vector(forward * half.y - up), 0},
              {-forward, camera.settings.far_plane}}};
}

bool Frustum::excludes(const Box& box) const {
  const Box relative = shifted(box, -eye_);
  return std::ranges::any_of(planes_, [&](const Plane& plane) {
    // If the corner that lies furthest inward is outside, all eight are.
    const Vec3 depth = glm::max(plane.inward * relative.min, plane.inward * relative.max);
    return depth.x + depth.y + depth.z + plane.offset < -margin_;
  });
}

}  // namespace voxstep
