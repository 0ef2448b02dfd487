#include <fmt/format.h>

#include "voxstep/render/scene_renderer.hpp"
#include "voxstep/view/culling.hpp"
#include "voxstep/world/appearance.hpp"

namespace voxstep {
namespace {

// From Okabe and Ito's palette, which colour-blind readers can tell apart.
constexpr std::array<std::uint32_t, 3> verdict_colors{0x009e73, 0x8d93a0, 0xe69f00};
constexpr std::array verdict_labels{"kept", "dropped by distance", "dropped by frustum"};
constexpr Rgba frustum_color{0x0046a0};
constexpr Rgba trail_color{0xffffff};
constexpr Rgba player_color{0xd0195a};

/// How far from the player an outside view needs to show, however far the culling reaches.
double farthest_shown(const Camera& camera, const World& world) {
  return 1.2 * std::max(camera.settings.far_plane, 256 * world.cell_size());
}

/// Around the player, and the blocks under the cut. A picture of the culling ends a little past the
/// render distance.
Box region_of_interest(const Camera& camera, const World& world, const Shot& shot, Colors colors) {
  const double culled =
      render_radius(camera, world) * 1.2 + camera.settings.chunk_size.x * world.cell_size();
  const double farthest = farthest_shown(camera, world);
  const double radius = colors == Colors::culling ? std::min(culled, farthest) : farthest;
  CellRange cells = intersection(
      world.bounds(), {world.cell_at(camera.feet - radius), world.cell_at(camera.feet + radius)});
  cells.max.y = std::min(cells.max.y, highest_shown_cell(shot.cut_above, world.cell_size()));
  const Box near_player = grown({camera.feet, camera.eye}, Vec3(4 * world.cell_size()));
  if (is_empty(cells)) {
    return near_player;
  }
  return hull(near_player, {world.place_box(cells.min, whole_cell).min,
                            world.place_box(cells.max, whole_cell).max});
}

Camera outside_camera(const Camera& player, const Box& region, const Shot& shot, double seconds) {
  Camera camera{.settings = player.settings, .fov = 40};
  camera.axes = shot.view == View::overhead
                    ? orientation(0, -90)
                    : orientation(shot.yaw + shot.spin * seconds, shot.pitch);
  // Just far enough back for every corner of the region to be in view.
  const Vec3 half = (region.max - region.min) / 2.0;
  double fitting = 0;
  for_each_cell({Cell(0), Cell(1)}, [&](const Cell& side) {
    const Vec3 corner = half * Vec3(side * 2 - 1);
    const glm::dvec2 needed = glm::abs(glm::dvec2(glm::dot(corner, camera.axes.right),
                                                  glm::dot(corner, camera.axes.up))) /
                              half_view(camera);
    fitting = std::max(fitting,
                       1.04 * std::max(needed.x, needed.y) - glm::dot(corner, camera.axes.forward));
  });
  const double distance = shot.distance.value_or(fitting);
  camera.eye = camera.feet =
      (shot.distance ? player.eye : region.min + half) - camera.axes.forward * distance;
  camera.settings.near_plane = distance / 50;
  camera.settings.far_plane = 2 * std::max(distance, fitting) + glm::length(half);
  return camera;
}

std::array<Vec3, 8> frustum_corners(const Camera& camera, double length) {
  std::array<Vec3, 8> corners{};
  for (std::size_t corner = 0; corner < corners.size(); ++corner) {
    const glm::dvec2 side =
        half_view(camera) * glm::dvec2((corner & 1U) != 0 ? 1 : -1, (corner & 2U) != 0 ? 1 : -1);
    const double depth = (corner & 4U) != 0 ? length : camera.settings.near_plane;
    corners[corner] =
        camera.eye +
        (camera.axes.forward + camera.axes.right * side.x + camera.axes.up * side.y) * depth;
  }
  return corners;
}

/// Cut short to fit the picture, and faint where it runs behind blocks.
void add_frustum(const Camera& camera, const World& world, const Box& region, double width,
                 DrawList& scene) {
  const double length = std::min({camera.settings.far_plane, render_radius(camera, world),
                                  largest_magnitude(region.max - region.min) / 2});
  const auto corners = frustum_corners(
      camera,
      std::max(length / glm::length(Vec3(half_view(camera), 1)), camera.settings.near_plane));
  scene.among.edges(corners, width, frustum_color);
  scene.over.edges(corners, width, {frustum_color.rgb, 0.35});
}

void add_legend(const std::vector<std::pair<Rgba, std::string>>& entries, Overlay& overlay) {
  const double scale =
      std::max(1.0, std::round(std::min(overlay.size().x / 640, overlay.size().y / 400)));
  double width = 0;
  for (const auto& [color, label] : entries) {
    width = std::max(width, Overlay::text_width(label));
  }
  overlay.panel(glm::dvec2(4) * scale, glm::dvec2(width + 22, 12 * entries.size() + 6) * scale,
                {0x181c24, 0.8});
  glm::dvec2 corner(9);
  for (const auto& [color, label] : entries) {
    overlay.panel(corner * scale, glm::dvec2(8) * scale, color);
    overlay.text((corner + glm::dvec2(13, 0)) * scale, label, scale, {0xffffff});
    corner.y += 12;
  }
}

}  // namespace

DrawList outside_scene(Observation& now, const Camera& camera, const Shot& shot,
                       std::span<const Vec3> trail) {
  const World& world = now.world();
  const Colors colors =
      shot.colors.value_or(has_map_blocks(world.types()) ? Colors::blocks : Colors::culling);
  const Box region = region_of_interest(camera, world, shot, colors);
  DrawList scene{outside_camera(camera, region, shot, now.simulation().time()), camera};
  scene.haze_distance = 6 * scene.camera.settings.far_plane;

  // The corners of the picture look far past the region that it is fitted to.
  const double reach = 2 * std::max(farthest_shown(camera, world), shot.distance.value_or(0));
  const CellRange in_reach{world.cell_at(camera.feet - reach), world.cell_at(camera.feet + reach)};
  auto [sections, counts] =
      judge_sections(world, camera, sections_in_view(world, scene.camera, in_reach));
  scene.sections = std::move(sections);
  std::ranges::transform(verdict_colors, scene.tints.begin(), [&](std::uint32_t rgb) {
    return Rgba{rgb, colors == Colors::culling ? 0.95 : 0};
  });

  const double width = std::max(1.0, scene.over.size().y / 400);
  for (std::size_t point = 0; point < trail.size(); ++point) {
    scene.over.line(trail[point], point + 1 < trail.size() ? trail[point + 1] : camera.feet, width,
                    trail_color);
  }
  std::vector<std::pair<Rgba, std::string>> legend{
      {player_color, fmt::format("player at tick {}", now.tick())}};
  if (colors == Colors::culling || !trail.empty()) {
    legend.emplace_back(trail_color, "trail");
  }
  if (colors == Colors::culling) {
    add_frustum(camera, world, region, width, scene);
    for (std::size_t verdict = 0; verdict < counts.size(); ++verdict) {
      legend.emplace(legend.end() - 2, Rgba{verdict_colors[verdict]},
                     fmt::format("{} {}", counts[verdict], verdict_labels[verdict]));
    }
    legend.emplace_back(frustum_color, "frustum, cut short");
  }
  scene.over.edges(body_of(now.player(), now.simulation().rules()).box_at(camera.feet), 1.5 * width,
                   player_color);
  add_legend(legend, scene.over);
  return scene;
}

}  // namespace voxstep
