#include "voxstep/sim/player_view.hpp"

namespace voxstep {
namespace {

/// Exact at both ends, and where nothing moved.
Vec3 between(const Vec3& from, const Vec3& to, double alpha) {
  return alpha == 1 ? to : from + (to - from) * alpha;
}

Vec3 eye_above(const Vec3& feet, double step_offset, double eye_height) {
  // An eye that is any nearer to the feet would see through the step with the usual near plane.
  const double shown_offset = std::max(step_offset, -0.9 * eye_height);
  return {feet.x, feet.y + shown_offset + eye_height, feet.z};
}

}  // namespace

Vec3 eye_of(const Player& player, const Physics& physics) {
  return eye_above(player.position, player.step_offset, eye_height_in(player.pose, physics));
}

double field_of_view(const Player& player, const Physics& physics, const CameraSettings& settings) {
  if (physics.sprint_speed == physics.walk_speed) {
    return settings.fov;
  }
  const double toward_sprint =
      (player.speed - physics.walk_speed) / (physics.sprint_speed - physics.walk_speed);
  return settings.fov + settings.sprint_fov_gain * std::clamp(toward_sprint, 0.0, 1.0);
}

Camera camera_of(const Player& player, const Physics& physics, const CameraSettings& settings,
                 double alpha) {
  // Each end has its own step offset, so a step's rise is cancelled all the way through the tick.
  const Vec3 previous_eye = eye_above(player.previous_position, player.previous_step_offset,
                                      eye_height_in(player.pose, physics));
  return {.settings = settings,
          .feet = between(player.previous_position, player.position, alpha),
          .eye = between(previous_eye, eye_of(player, physics), alpha),
          .axes = orientation(player.yaw, player.pitch),
          .fov = field_of_view(player, physics, settings),
          .yaw = player.yaw,
          .pitch = player.pitch};
}

Ray view_ray(const Player& player, const Physics& physics) {
  return {eye_of(player, physics), orientation(player.yaw, player.pitch).forward, physics.reach};
}

}  // namespace voxstep
