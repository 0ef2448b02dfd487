#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <glm/vec3.hpp>

// Slow, plain versions of the world, the colliders and the ray. They include nothing of voxstep,
// and work by trying every box, at every moment at which anything can change.

namespace brute {

using Point = glm::dvec3;
using Index = std::array<int, 3>;

struct Blocks {
  double cell_size;
  std::optional<double> floor_y;
  std::map<Index, std::string> names;  ///< No air.
};

void fill(Blocks& blocks, const glm::ivec3& from, const glm::ivec3& to, const std::string& name);

struct Cuboid {
  Point low;
  Point high;
  std::optional<Index> cell{};  ///< None for the floor.
};

std::vector<Cuboid> solids(const Blocks& blocks);
std::vector<Cuboid> targets(const Blocks& blocks);

struct Size {
  double width;
  double height;
};

/// How far the body is into the solid that it is furthest into; negative if it is clear of all.
double depth(const std::vector<Cuboid>& solids, Size size, const Point& feet);

Point swept(const std::vector<Cuboid>& solids, Size size, Point feet, Point travel);
Point by_axes(const std::vector<Cuboid>& solids, Size size, Point feet, const Point& travel);
Point column(const std::vector<Cuboid>& solids, double height, Point feet, const Point& travel);

struct Hit {
  double distance;
  glm::ivec3 normal;
  std::optional<Index> cell;
};

/// Tests all six faces of every box, each grown by `padding`.
std::optional<Hit> ray(const std::vector<Cuboid>& targets, const Point& from,
                       const Point& direction, double length, double padding = 0);

}  // namespace brute
