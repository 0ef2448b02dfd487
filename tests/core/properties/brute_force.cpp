#include "core/properties/brute_force.hpp"

#include <algorithm>
#include <cmath>

namespace brute {
namespace {

/// Overlaps thinner than this are rounding.
constexpr double film = 5e-8;

std::vector<Cuboid> shape(const std::string& name) {
  const Cuboid slab{{0, 0, 0}, {1, 0.5, 1}};
  const std::map<std::string, std::vector<Cuboid>> shapes{
      {"slab", {slab}},
      {"fence", {{{0.375, 0, 0.375}, {0.625, 1.5, 0.625}}}},
      {"stairs_north", {slab, {{0, 0.5, 0}, {1, 1, 0.5}}}},
      {"stairs_east", {slab, {{0.5, 0.5, 0}, {1, 1, 1}}}}};
  return shapes.contains(name) ? shapes.at(name) : std::vector<Cuboid>{{Point(0), Point(1)}};
}

std::vector<Cuboid> cuboids(const Blocks& blocks, bool for_rays) {
  std::vector<Cuboid> all;
  for (const auto& [cell, name] : blocks.names) {
    if (name == "water" || (name == "flower" && !for_rays)) {
      continue;
    }
    const Point corner(cell[0], cell[1], cell[2]);
    for (Cuboid part : shape(name)) {
      part.high.y = for_rays ? std::min(part.high.y, 1.0) : part.high.y;
      all.push_back(
          {(corner + part.low) * blocks.cell_size, (corner + part.high) * blocks.cell_size, cell});
    }
  }
  if (blocks.floor_y) {
    // First, so that it wins a tie with a block that is sunk in it.
    all.insert(all.begin(), {Point(-1e12), {1e12, *blocks.floor_y, 1e12}});
  }
  return all;
}

double depth_on(int axis, const Cuboid& solid, Size size, const Point& feet) {
  const double below = axis == 1 ? 0 : size.width / 2;
  const double above = axis == 1 ? size.height : size.width / 2;
  return std::min(feet[axis] + above - solid.low[axis], solid.high[axis] - feet[axis] + below);
}

struct Moment {
  double time;
  int axis;  ///< On which a face of the body comes level with a face of a solid.
};

std::vector<Moment> moments(const std::vector<Cuboid>& solids, Size size, const Point& feet,
                            const Point& travel) {
  std::vector<Moment> all{{1, -1}};
  for (int axis = 0; axis < 3; ++axis) {
    const double below = axis == 1 ? 0 : size.width / 2;
    const double above = axis == 1 ? size.height : size.width / 2;
    for (const Cuboid& solid : solids) {
      for (const double level : {solid.low[axis] - above, solid.high[axis] + below}) {
        const double time = (level - feet[axis]) / travel[axis];
        if (travel[axis] != 0 && time > -film / std::abs(travel[axis]) && time < 1) {
          all.push_back({std::max(time, 0.0), axis});
        }
      }
    }
  }
  std::ranges::sort(all, {}, &Moment::time);
  return all;
}

/// The moment after which the body is first inside something.
Moment first_overlap(const std::vector<Cuboid>& solids, Size size, const Point& feet,
                     const Point& travel) {
  const std::vector<Moment> all = moments(solids, size, feet, travel);
  for (std::size_t index = 0; index + 1 < all.size(); ++index) {
    const double middle = (all[index].time + all[index + 1].time) / 2;
    if (all[index].time < middle && depth(solids, size, feet + travel * middle) > film) {
      return all[index];
    }
  }
  return all.back();
}

}  // namespace

void fill(Blocks& blocks, const glm::ivec3& from, const glm::ivec3& to, const std::string& name) {
  const glm::ivec3 size = to - from + 1;
  for (int count = 0; count < size.x * size.y * size.z; ++count) {
    const Index cell{from.x + count % size.x, from.y + count / size.x % size.y,
                     from.z + count / size.x / size.y};
    blocks.names[cell] = name;
    if (name == "air") {
      blocks.names.erase(cell);
    }
  }
}

std::vector<Cuboid> solids(const Blocks& blocks) { return cuboids(blocks, false); }
std::vector<Cuboid> targets(const Blocks& blocks) { return cuboids(blocks, true); }

double depth(const std::vector<Cuboid>& solids, Size size, const Point& feet) {
  double deepest = -1;
  for (const Cuboid& solid : solids) {
    deepest =
        std::max(deepest, std::min({depth_on(0, solid, size, feet), depth_on(1, solid, size, feet),
                                    depth_on(2, solid, size, feet)}));
  }
  return deepest;
}

Point swept(const std::vector<Cuboid>& solids, Size size, Point feet, Point travel) {
  for (;;) {
    const Moment stop = first_overlap(solids, size, feet, travel);
    feet += travel * stop.time;
    if (stop.axis < 0) {
      return feet;
    }
    travel *= 1 - stop.time;
    travel[stop.axis] = 0;
  }
}

Point by_axes(const std::vector<Cuboid>& solids, Size size, Point feet, const Point& travel) {
  for (const Point& leg : {Point(travel.x, 0, 0), Point(0, 0, travel.z), Point(0, travel.y, 0)}) {
    feet = swept(solids, size, feet, leg);
  }
  return feet;
}

Point column(const std::vector<Cuboid>& solids, double height, Point feet, const Point& travel) {
  const Point level(travel.x, 0, travel.z);
  if (first_overlap(solids, {0, height}, feet, level).axis < 0) {
    feet += level;
  }
  return swept(solids, {0, height}, feet, {0, travel.y, 0});
}

std::optional<Hit> ray(const std::vector<Cuboid>& targets, const Point& from,
                       const Point& direction, double length, double padding) {
  std::optional<Hit> nearest;
  for (const Cuboid& target : targets) {
    // Unequal on the axes, which takes the padded edges off the grid's diagonals.
    const Point pad = padding * Point(1, 1.137, 1.371);
    const Point low = target.low - pad;
    const Point high = target.high + pad;
    const auto within = [&](int axis, double time) {
      const double at = from[axis] + direction[axis] * time;
      return at >= low[axis] && at <= high[axis];
    };
    if (within(0, 0) && within(1, 0) && within(2, 0)) {
      return Hit{0, glm::ivec3(0), target.cell};
    }
    for (int face = 0; face < 6; ++face) {
      const int axis = face / 2;
      const double time = ((face % 2 == 0 ? low : high)[axis] - from[axis]) / direction[axis];
      if (time >= 0 && (nearest ? time < nearest->distance : time <= length) &&
          within((axis + 1) % 3, time) && within((axis + 2) % 3, time)) {
        nearest = Hit{time, glm::ivec3(0), target.cell};
        nearest->normal[axis] = face % 2 == 0 ? -1 : 1;
      }
    }
  }
  return nearest;
}

}  // namespace brute
