#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/audit/tolerance.hpp"
#include "voxstep/observe/observation.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {
namespace {

/// Makes boxes that have a point on the screen.
class VisibleBoxes {
 public:
  VisibleBoxes(const Camera& camera, const EngineProfile& profile)
      : camera_(camera), profile_(profile) {
    // The C library's trigonometry, which the camera does not use. Its last bits cannot matter
    // here.
    const glm::dmat4 turned =
        glm::rotate(glm::dmat4(1), glm::radians(std::fmod(camera.yaw, 360)), Vec3(0, 1, 0));
    to_world_ = glm::dmat3(glm::rotate(turned, glm::radians(camera.pitch), Vec3(1, 0, 0)));
    const double half_height = std::tan(glm::radians(camera.fov / 2));
    half_view_ = {half_height * camera.settings.viewport.x / camera.settings.viewport.y,
                  half_height};
  }

  /// Around the point at this depth that shows at `screen`, which runs from -1 to 1 each way.
  void add(const glm::dvec2& screen, double depth, const Vec3& size = Vec3(0)) {
    const Vec3 point = camera_.eye + to_world_ * Vec3(screen * half_view_, -1) * depth;
    boxes_.push_back(
        grown({point, point},
              glm::max(rounding_at(point), 2.0 * usual_depth_at(point, profile_)) + size));
  }

  const std::vector<Box>& boxes() const { return boxes_; }

 private:
  const Camera& camera_;
  const EngineProfile& profile_;
  glm::dmat3 to_world_{1};
  glm::dvec2 half_view_{0};
  std::vector<Box> boxes_;
};

/// Opposite corners come near all six planes; the tick picks the pair.
void add_tight_corners(const CameraSettings& settings, Ticks tick, VisibleBoxes& visible) {
  const double inset = (settings.far_plane - settings.near_plane) * 1e-6;
  const glm::dvec2 corner(tick % 2 == 0 ? 0.999 : -0.999, tick / 2 % 2 == 0 ? 0.999 : -0.999);
  visible.add(corner, settings.near_plane + inset);
  visible.add(-corner, settings.far_plane - inset);
}

/// Specks in every corner, and boxes so large that none of their own corners is in view. They keep
/// a little way in, since planes taken from a float32 matrix are that far out.
void add_many_boxes(const CameraSettings& settings, VisibleBoxes& visible) {
  const double range = settings.far_plane - settings.near_plane;
  for (const double share : {0.002, 0.03, 0.97}) {
    const double depth = settings.near_plane + range * share;
    for (const glm::dvec2& side : {glm::dvec2(0, 0), {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
      visible.add(0.98 * side, depth);
    }
    for (const Vec3& size : {Vec3(8), Vec3(8, 0, 0), Vec3(0, 8, 0), Vec3(0, 0, 8)}) {
      visible.add({0.5, -0.5}, depth, size * std::min(depth, 16.0));
    }
  }
}

/// The same boxes, each drawn out from its point, so that only one of its corners need be in view.
void add_boxes_by_a_corner(std::vector<Box>& boxes) {
  for (std::size_t index = 0, count = boxes.size(); index < count; ++index) {
    const auto side = [&](std::size_t bit) { return (index >> bit & 1U) != 0 ? 16.0 : -16.0; };
    boxes.push_back(stretched(boxes[index], {side(0), side(1), side(2)}));
    boxes.push_back(stretched(boxes[index], {-side(0), -side(1), -side(2)}));
  }
}

}  // namespace

std::optional<Violation> check_frustum(const Simulation& now, const CameraSettings& settings,
                                       const EngineProfile& profile) {
  const Camera camera = Observation(now, settings).camera();
  VisibleBoxes visible(camera, profile);
  const bool is_own = profile.abilities.has(Ability::full_state);
  if (is_own) {
    add_tight_corners(settings, now.player().tick, visible);
  } else {
    add_many_boxes(settings, visible);
  }
  std::vector<Box> boxes = visible.boxes();
  if (!is_own) {
    add_boxes_by_a_corner(boxes);
  }
  const std::vector<bool> kept = now.character().cull(camera, boxes);
  std::optional<Violation> violation;
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const Box& box = boxes[index];
    // A speck that is dropped says more about the cause than a large box does.
    const bool is_speck = largest_magnitude(box.max - box.min) < 1;
    if (!kept[index] && (is_speck || !violation)) {
      violation = {
          Invariant::frustum_keeps_visible, now.player().tick, is_speck || is_own ? "" : "large",
          fmt::format(
              "from {} at yaw {} and pitch {}, the frustum drops {}, which is on the screen",
              rounded(camera.eye), rounded(camera.yaw), rounded(camera.pitch),
              is_speck ? rounded(box.min)
                       : "the box from " + rounded(box.min) + " to " + rounded(box.max))};
      violation->landmarks = {box_landmark("dropped", box),
                              {"on the screen", camera.eye, (box.min + box.max) / 2.0, true}};
      if (is_speck) {
        break;
      }
    }
  }
  return violation;
}

std::optional<Violation> check_eye(const Simulation& now, const Vec3& depth) {
  const Player& player = now.player();
  const Vec3 eye = now.character().eye(player, now.rules());
  const auto is_in_body_at = [&](const Vec3& feet) {
    return is_deep_in(body_of(player, now.rules()).box_at(feet), eye, -depth);
  };
  // A camera may trail the body by a tick.
  if (!is_finite(player.position) || is_in_body_at(player.position) ||
      is_in_body_at(player.previous_position)) {
    return std::nullopt;
  }
  const double height = eye.y - player.position.y;
  const char* other_sort = height > now.rules().height ? "above" : "beside";
  return Violation{Invariant::eye_in_body, player.tick, height < 0 ? "below" : other_sort,
                   fmt::format("the feet are at {}, and the eye is outside the body at {}",
                               rounded(player.position), rounded(eye))};
}

}  // namespace voxstep::audit
