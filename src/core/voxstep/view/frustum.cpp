#include "voxstep/view/frustum.hpp"

#include <algorithm>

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

void Frustum::trim_row(const Box& section, double cells, double cell_size, int& first,
                       int& last) const {
  const Box relative = shifted(section, -eye_);
  const double boxes_per_unit = 1 / (cells * cell_size);
  for (const Plane& plane : planes_) {
    const Vec3 depth = glm::max(plane.inward * relative.min, plane.inward * relative.max);
    const bool opens_ahead = plane.inward.z > 0;
    const auto is_outside = [&](int index) {
      return depth.x + depth.y +
                 plane.inward.z * ((opens_ahead ? index + 1 : index) * cells * cell_size - eye_.z) +
                 plane.offset <
             -margin_;
    };
    if (is_outside(opens_ahead ? last : first)) {
      last = first - 1;
      return;
    }
    int& end = opens_ahead ? first : last;
    const int step = opens_ahead ? 1 : -1;
    // Where the plane cuts the row is only a guess to start from: the test itself has the last
    // word.
    if (plane.inward.z != 0) {
      const int guess =
          std::clamp(floor_to_cell((eye_.z - (depth.x + depth.y + plane.offset) / plane.inward.z) *
                                   boxes_per_unit),
                     first, last);
      end = is_outside(guess - step) ? guess : end;
    }
    while (is_outside(end)) {
      end += step;
    }
  }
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
