#include <fmt/format.h>
#include <glm/ext/matrix_transform.hpp>

#include "voxstep/audit/nearby_obstacles.hpp"
#include "voxstep/audit/sampled_checks.hpp"
#include "voxstep/audit/tolerance.hpp"
#include "voxstep/sim/player_view.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::audit {
namespace {

constexpr double no_hit = std::numeric_limits<double>::infinity();

double distance_to(const Box& box, const Ray& ray) {
  double enters = 0;
  double leaves = no_hit;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const double low = box.min[axis] - ray.origin[axis];
    const double high = box.max[axis] - ray.origin[axis];
    if (ray.direction[axis] != 0) {
      enters = std::max(enters, std::min(low / ray.direction[axis], high / ray.direction[axis]));
      leaves = std::min(leaves, std::max(low / ray.direction[axis], high / ray.direction[axis]));
    } else if (low > 0 || high < 0) {
      return no_hit;
    }
  }
  if (enters > leaves) {
    return no_hit;
  }
  return enters;
}

/// A graze may count as a hit or not, so the truth lies between a touch and a real entry.
struct Bracket {
  double touch = no_hit;
  double entry = no_hit;
  bool reported_block_is_touched = false;
};

Bracket try_every_box(const World& world, const Ray& ray, const std::optional<RayHit>& hit,
                      double slack) {
  Bracket bracket;
  const auto test = [&](const Box& box, bool is_reported) {
    const double touch = distance_to(grown(box, Vec3(slack)), ray);
    bracket.touch = std::min(bracket.touch, touch);
    if (touch != no_hit) {
      bracket.entry = std::min(bracket.entry, distance_to(grown(box, Vec3(-slack)), ray));
    }
    bracket.reported_block_is_touched =
        bracket.reported_block_is_touched || (is_reported && touch <= hit->distance);
  };
  if (const auto floor = world.floor_y()) {
    test({Vec3(-1e200), {1e200, *floor, 1e200}}, hit && hit->is_floor);
  }
  const double cell = world.cell_size();
  const Vec3 end = ray.origin + ray.direction * (hit ? hit->distance : ray.length);
  const CellRange cells{floor_to_cell((glm::min(ray.origin, end) - 4 * slack) / cell),
                        floor_to_cell((glm::max(ray.origin, end) + 4 * slack) / cell)};
  for_each_block(world, cells, [&](const Cell& at, const BlockType& type) {
    for (const Box& part : type.boxes) {
      if (type.kind != BlockKind::liquid && part.min.y < 1) {
        test({(Vec3(at) + part.min) * cell, (Vec3(at) + glm::min(part.max, 1.0)) * cell},
             hit && hit->cell == at);
      }
    }
  });
  return bracket;
}

}  // namespace

std::optional<Violation> check_ray(const Simulation& now) {
  const World& world = now.world();
  const Player& player = now.player();
  const Ray ray = view_ray(player, now.rules());
  const auto hit = now.character().cast_ray(world, ray);
  const double slack = 16 * largest_magnitude(rounding_at(ray.origin));
  const Bracket truth = try_every_box(world, ray, hit, slack);
  bool agrees = !hit && truth.entry > ray.length;
  if (hit) {
    const Vec3 normal(hit->normal);
    const bool faces_the_ray =
        normal == Vec3(0) ? hit->distance == 0
                          : glm::length(normal) == 1 && glm::dot(normal, ray.direction) < 0;
    agrees = truth.reported_block_is_touched &&
             hit->distance <= std::min(truth.entry, ray.length + slack) && faces_the_ray;
  }
  if (agrees) {
    return std::nullopt;
  }
  const std::string found =
      hit ? fmt::format("hit cell {} with normal {} at {:.6g}", describe(hit->cell),
                        describe(hit->normal), hit->distance)
          : "hit nothing";
  return Violation{Invariant::ray_agrees, player.tick, "",
                   fmt::format("the ray from {} along {} {}; the nearest box is {}",
                               rounded(ray.origin), rounded(ray.direction), found,
                               truth.touch == no_hit ? "further" : "at " + rounded(truth.touch))};
}

std::optional<Violation> check_frustum(const Simulation& now, const CameraSettings& settings) {
  const Player& player = now.player();
  const Camera camera = camera_of(player, now.rules(), settings);
  // The C library's trigonometry, which the camera does not use. Its last bits cannot matter here.
  const glm::dmat4 turned =
      glm::rotate(glm::dmat4(1), glm::radians(std::fmod(player.yaw, 360)), Vec3(0, 1, 0));
  const glm::dmat3 to_world(glm::rotate(turned, glm::radians(player.pitch), Vec3(1, 0, 0)));
  const double half_height = 0.999 * std::tan(glm::radians(camera.fov / 2));
  const double half_width = half_height * settings.viewport.x / settings.viewport.y;
  const double inset = (settings.far_plane - settings.near_plane) * 1e-6;
  // Opposite corners come near all six planes; the tick picks the pair.
  const Vec3 corner(player.tick % 2 == 0 ? half_width : -half_width,
                    player.tick / 2 % 2 == 0 ? half_height : -half_height, -1);
  const auto box_around = [&](const Vec3& seen) {
    const Vec3 point = camera.eye + to_world * seen;
    return grown({point, point}, rounding_at(point));
  };
  const std::array boxes{box_around(corner * (settings.near_plane + inset)),
                         box_around(corner * Vec3(-1, -1, 1) * (settings.far_plane - inset))};
  const std::vector<bool> kept = now.character().cull(camera, boxes);
  if (kept[0] && kept[1]) {
    return std::nullopt;
  }
  return Violation{Invariant::frustum_keeps_visible, player.tick, "",
                   fmt::format("the frustum drops {}, which is on the screen",
                               rounded(boxes[kept[0] ? 1 : 0].min))};
}

}  // namespace voxstep::audit
