#include "voxstep/view/camera.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/matrix.hpp>

// GLM's perspective() and rotate() call the C library's trigonometry, and lookAt() fails straight
// up and down, so the matrices are made from frustum(), translate() and the camera's own axes.

namespace voxstep {

glm::dvec2 half_view(const Camera& camera) {
  const SinCos half_angle = sin_cos(camera.fov / 2);
  const double height = half_angle.sin / half_angle.cos;
  const glm::dvec2 viewport(camera.settings.viewport);
  return {height * viewport.x / viewport.y, height};
}

glm::dmat4 projection_matrix(const Camera& camera) {
  const CameraSettings& settings = camera.settings;
  const glm::dvec2 half = half_view(camera) * settings.near_plane;
  return glm::frustumRH_NO(-half.x, half.x, -half.y, half.y, settings.near_plane,
                           settings.far_plane);
}

glm::dmat4 view_matrix(const Camera& camera) {
  const glm::dmat3 to_world(camera.axes.right, camera.axes.up, -camera.axes.forward);
  return glm::translate(glm::dmat4(glm::transpose(to_world)), -camera.eye);
}

glm::dmat4 view_projection_matrix(const Camera& camera) {
  return projection_matrix(camera) * view_matrix(camera);
}

}  // namespace voxstep
