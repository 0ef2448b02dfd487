#include "game/blocks.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace voxstep::test::game {
namespace {

Bounds bounds_of_range(const harness::Range& range) {
  return {Point(range.min[0], range.min[1], range.min[2]),
          Point(range.max[0], range.max[1], range.max[2]) + 1.0};
}

bool any_overlaps(const std::vector<Bounds>& boxes, const Bounds& region) {
  return std::ranges::any_of(boxes, [&](const Bounds& box) { return overlaps(box, region); });
}

harness::Hit hit_at(const glm::ivec3& cell, const glm::ivec3& normal) {
  return {{cell.x, cell.y, cell.z}, {normal.x, normal.y, normal.z}};
}

std::optional<harness::Hit> sample_along(const Blocks& blocks, const harness::Ray& ray) {
  glm::ivec3 last(glm::floor(point_of(ray.origin)));
  for (int step = 0; step <= ray.max * 4; ++step) {
    const glm::ivec3 cell(
        glm::floor(point_of(ray.origin) + point_of(ray.direction) * (step / 4.0)));
    if (blocks.is_solid(bounds_of(cell))) {
      return hit_at(cell, last - cell);
    }
    last = cell;
  }
  return std::nullopt;
}

}  // namespace

glm::dmat3 axes_of(double yaw, double pitch) {
  const glm::dvec2 sin = glm::sin(glm::radians(glm::dvec2(yaw, pitch)));
  const glm::dvec2 cos = glm::cos(glm::radians(glm::dvec2(yaw, pitch)));
  return {{-sin.x * cos.y, sin.y, -cos.x * cos.y},
          {cos.x, 0, -sin.x},
          {sin.x * sin.y, cos.y, cos.x * sin.y}};
}

Blocks::Blocks(const harness::Scene& scene) {
  std::ranges::transform(scene.solids, std::back_inserter(solids), bounds_of_range);
  std::ranges::transform(scene.climbables, std::back_inserter(ladders), bounds_of_range);
  for (const harness::Box& box : scene.boxes) {
    solids.push_back({point_of(box.min), point_of(box.max)});
  }
}

bool Blocks::is_solid(const Bounds& region) const { return any_overlaps(solids, region); }
bool Blocks::has_ladder(const Bounds& region) const { return any_overlaps(ladders, region); }

void Blocks::dig(const glm::ivec3& cell) {
  const Bounds hole = bounds_of(cell);
  std::vector<Bounds> left;
  for (Bounds box : solids) {
    if (!overlaps(box, hole)) {
      left.push_back(box);
      continue;
    }
    for (const int axis : {0, 1, 2}) {
      if (box.min[axis] < hole.min[axis]) {
        left.emplace_back(box).max[axis] = hole.min[axis];
        box.min[axis] = hole.min[axis];
      }
      if (box.max[axis] > hole.max[axis]) {
        left.emplace_back(box).min[axis] = hole.max[axis];
        box.max[axis] = hole.max[axis];
      }
    }
  }
  solids = std::move(left);
}

std::optional<harness::Hit> Blocks::cast(const harness::Ray& ray, Fault fault) const {
  if (fault == Fault::ray_sampled) {
    return sample_along(*this, ray);
  }
  const Point origin = point_of(ray.origin);
  const Point direction = point_of(ray.direction);
  glm::ivec3 cell(fault == Fault::ray_truncates ? origin : glm::floor(origin));
  glm::ivec3 normal(0);
  for (double distance = 0; distance <= ray.max + (fault == Fault::ray_overreaches ? 1 : 0);) {
    if (is_solid(bounds_of(cell))) {
      return hit_at(cell, fault == Fault::ray_normal_flipped ? -normal : normal);
    }
    distance = std::numeric_limits<double>::infinity();
    for (const int axis : {0, 1, 2}) {
      const int side = direction[axis] > 0 ? 1 : 0;
      const double next = (cell[axis] + side - origin[axis]) / direction[axis];
      if (fault == Fault::ray_lost_at_a_tie && axis == 1 && next == distance) {
        return std::nullopt;
      }
      if (direction[axis] != 0 && next < distance) {
        distance = next;
        normal = glm::ivec3(0);
        normal[axis] = 1 - 2 * side;
      }
    }
    cell -= normal;
  }
  return std::nullopt;
}

bool is_in_view(const harness::View& view, const Bounds& box, Fault fault) {
  const glm::dmat3 to_view = glm::transpose(axes_of(view.yaw, view.pitch));
  const double high =
      std::tan(glm::radians(view.fov / 2)) / (fault == Fault::fov_is_horizontal ? view.aspect : 1);
  const double wide = high * view.aspect;
  std::array<int, 6> outside{};
  bool has_corner_in_view = false;
  for (const unsigned corner : {0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U}) {
    const glm::bvec3 is_high(corner & 1U, corner & 2U, corner & 4U);
    const Point at = to_view * (glm::mix(box.min, box.max, is_high) - point_of(view.eye));
    const std::array depths{at.x - view.near_plane, view.far_plane - at.x, at.x * wide - at.y,
                            at.x * wide + at.y,     at.x * high - at.z,    at.x * high + at.z};
    for (std::size_t plane = 0; plane < depths.size(); ++plane) {
      outside[plane] += depths[plane] < 0 ? 1 : 0;
    }
    has_corner_in_view = has_corner_in_view || std::ranges::min(depths) >= 0;
  }
  return fault == Fault::culls_by_corners ? has_corner_in_view : std::ranges::max(outside) < 8;
}

}  // namespace voxstep::test::game
