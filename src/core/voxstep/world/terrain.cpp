#include "voxstep/world/terrain.hpp"

#include "voxstep/base/digest.hpp"

namespace voxstep {
namespace {

/// Value noise in [0, 1): random heights on the integer lattice, eased between.
double noise(std::uint64_t seed, const glm::dvec2& point) {
  const glm::ivec2 corner(floor_to_cell(point.x), floor_to_cell(point.y));
  const auto lattice = [&](int dx, int dz) {
    const std::array words{word_of(corner.x + dx, corner.y + dz)};
    return static_cast<double>(digest(words, seed) >> 11U) * 0x1p-53;
  };
  const auto blend = [](double from, double to, double t) {
    return from + (to - from) * (t * t * (3 - 2 * t));
  };
  const glm::dvec2 offset = point - glm::dvec2(corner);
  return blend(blend(lattice(0, 0), lattice(1, 0), offset.x),
               blend(lattice(0, 1), lattice(1, 1), offset.x), offset.y);
}

}  // namespace

int terrain_height(const Terrain& terrain, int x, int z) {
  const glm::dvec2 point = glm::dvec2(x, z) / terrain.wavelength;
  const double hills = noise(terrain.seed, point);
  const double bumps = noise(~terrain.seed, point * 2.0);
  const int depth = floor_to_cell((0.75 * hills + 0.25 * bumps) * (terrain.relief + 1.0));
  return terrain.cells.max.y - std::min(depth, terrain.relief);
}

void generate_terrain(const Terrain& terrain, const std::function<void(const Fill&)>& write) {
  const auto& [low, high] = terrain.cells;
  // What lies under every valley goes in as one fill, which stores it as shared chunks.
  const int lowest_top = high.y - terrain.relief;
  if (lowest_top > low.y) {
    write({{low, {high.x, lowest_top - 1, high.z}}, terrain.block});
  }
  for_each_cell({{low.x, lowest_top, low.z}, {high.x, lowest_top, high.z}}, [&](const Cell& foot) {
    const Cell top(foot.x, terrain_height(terrain, foot.x, foot.z), foot.z);
    write({{foot, top}, terrain.block});
    if (terrain.surface) {
      write({{top, top}, *terrain.surface});
    }
  });
}

}  // namespace voxstep
