#pragma once

#include <optional>
#include <vector>

#include <glm/glm.hpp>

#include "game/game.hpp"

namespace voxstep::test::game {

using Point = glm::dvec3;

struct Bounds {
  Point min;
  Point max;
};

inline Point point_of(const harness::Point& at) { return {at[0], at[1], at[2]}; }
inline Bounds bounds_of(const glm::ivec3& cell) { return {Point(cell), Point(cell + 1)}; }

/// Touching is not overlapping.
inline bool overlaps(const Bounds& a, const Bounds& b) {
  constexpr double margin = 1e-7;
  return a.min.x < b.max.x - margin && b.min.x < a.max.x - margin && a.min.y < b.max.y - margin &&
         b.min.y < a.max.y - margin && a.min.z < b.max.z - margin && b.min.z < a.max.z - margin;
}

/// The columns are ahead, right and up.
glm::dmat3 axes_of(double yaw, double pitch);

struct Blocks {
  explicit Blocks(const harness::Scene& scene);

  bool is_solid(const Bounds& region) const;
  bool has_ladder(const Bounds& region) const;
  void dig(const glm::ivec3& cell);
  std::optional<harness::Hit> cast(const harness::Ray& ray, Fault fault) const;

  std::vector<Bounds> solids;
  std::vector<Bounds> ladders;
};

bool is_in_view(const harness::View& view, const Bounds& box, Fault fault);

}  // namespace voxstep::test::game
