#include <array>

#include <fmt/format.h>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/observe/observation.hpp"
#include "voxstep/text/describe.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep::audit {
namespace {

/// The pyramid from the eye to the near plane. What lies in it is in view and is not drawn.
class ClippedSpace {
 public:
  explicit ClippedSpace(const Camera& camera) : eye_(camera.eye), forward_(camera.axes.forward) {
    const Orientation& axes = camera.axes;
    const glm::dvec2 half = half_view(camera);
    const auto corner = [&](double x, double y) {
      return (axes.forward + axes.right * (x * half.x) + axes.up * (y * half.y)) *
             camera.settings.near_plane;
    };
    corners_ = {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)};
  }

  double reach() const { return glm::length(corners_.front()); }

  Box bounds() const {
    Box box;
    for (const Vec3& corner : corners_) {
      box = hull(box, {corner, corner});
    }
    return shifted(box, eye_);
  }

  /// By separating axes: two convex bodies are apart only if a face or a pair of edges shows it.
  bool overlaps(const Box& box) const {
    const Box relative = shifted(box, -eye_);
    if (!overlap(bounds(), box) || separates(forward_, relative)) {
      return false;
    }
    for (std::size_t index = 0; index < corners_.size(); ++index) {
      const Vec3& corner = corners_[index];
      const Vec3& next = corners_[(index + 1) % corners_.size()];
      bool is_apart = separates(glm::cross(corner, next), relative);
      for (const int axis : {axis_x, axis_y, axis_z}) {
        is_apart = is_apart || separates(glm::cross(corner, along(axis, 1.0)), relative) ||
                   separates(glm::cross(next - corner, along(axis, 1.0)), relative);
      }
      if (is_apart) {
        return false;
      }
    }
    return true;
  }

 private:
  bool separates(const Vec3& axis, const Box& box) const {
    double least = 0;
    double most = 0;
    for (const Vec3& corner : corners_) {
      least = std::min(least, glm::dot(axis, corner));
      most = std::max(most, glm::dot(axis, corner));
    }
    const Box extent = spanned_by(axis * box.min, axis * box.max);
    return glm::dot(extent.min, Vec3(1)) > most || glm::dot(extent.max, Vec3(1)) < least;
  }

  Vec3 eye_;
  Vec3 forward_;
  std::array<Vec3, 4> corners_{};  ///< Of the near plane, from the eye, going round.
};

/// `depth` is taken off each face, but never so much that a thin box vanishes.
bool is_clipped(const ClippedSpace& clipped, const Box& solid, const Vec3& depth) {
  return clipped.overlaps(grown(solid, -glm::min(depth, (solid.max - solid.min) / 4.0)));
}

std::optional<Box> clipped_block(const World& world, const ClippedSpace& clipped,
                                 const Vec3& depth) {
  std::optional<Box> found;
  const auto is_wanted = [&](const Chunk& /*chunk*/, const CellRange& part) {
    return !found && clipped.overlaps(world.place_hull(part, whole_cell));
  };
  const auto test = [&](const Cell& cell, const BlockType& type) {
    if (found || type.kind != BlockKind::solid) {
      return;
    }
    for (const Box& fractions : shown_boxes(type)) {
      if (const Box box = world.place_box(cell, fractions); is_clipped(clipped, box, depth)) {
        found = box;
      }
    }
  };
  const Box bounds = clipped.bounds();
  for_each_block_where(world, {world.cell_at(bounds.min), world.cell_at(bounds.max)}, is_wanted,
                       test);
  return found;
}

std::string_view surface_seen(const Box& solid, const Vec3& eye) {
  const Vec3 gap = glm::max(solid.min - eye, eye - solid.max);
  if (gap.y < std::max(gap.x, gap.z)) {
    return "wall";
  }
  return eye.y > (solid.min.y + solid.max.y) / 2 ? "floor" : "ceiling";
}

}  // namespace

std::optional<Violation> check_near_plane(const Simulation& now, const CameraSettings& settings,
                                          const Vec3& depth) {
  const Camera camera = Observation(now, settings).camera();
  if (!is_finite(camera.eye)) {
    return std::nullopt;
  }
  const ClippedSpace clipped(camera);
  const std::optional<Box> block = clipped_block(now.world(), clipped, depth);
  const auto floor = now.world().floor_y();
  if (!block && !(floor && clipped.bounds().min.y < *floor - depth.y)) {
    return std::nullopt;
  }
  Violation violation{
      Invariant::near_plane_clear, now.player().tick,
      block ? surface_seen(*block, camera.eye) : "floor",
      fmt::format(
          "from {} at yaw {} and pitch {}, the near plane cuts {}; with a fov of {} and a "
          "near of {}, its corners are {} from the eye",
          rounded(camera.eye), rounded(camera.yaw), rounded(camera.pitch),
          block ? fmt::format("the solid from {} to {}", rounded(block->min), rounded(block->max))
                : "the endless floor",
          rounded(camera.fov), rounded(settings.near_plane), rounded(clipped.reach()))};
  violation.landmarks = {box_landmark("near plane", clipped.bounds())};
  if (block) {
    violation.landmarks.push_back(box_landmark("seen through", *block));
  }
  return violation;
}

}  // namespace voxstep::audit
