#pragma once

#include <cmath>

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep::fast {

// Short cuts for the commonest place to be: among whole cubes of size 1. There a face lies only on
// a whole number, so most moves can be seen to meet nothing before the world is read, and the rest
// need only the solid bits. Each gives the same bits as the general search, which a test checks.

inline bool is_all_cubes(const World& world) {
  return world.has_unit_cells() && !world.may_have(Trait::shaped);
}

/// The short cuts look at one layer of cells after another, which suits only a short move.
constexpr double longest_short_cut = Chunk::size;
inline bool is_short(const Vec3& travel) {
  return glm::dot(travel, travel) < longest_short_cut * longest_short_cut;
}

[[gnu::noinline]] inline bool has_shapes_near(const World& world, const Box& region) {
  return world.has_any(Trait::shaped, cells_near(world, region));
}

/// The first and the last cell that a body's core overlaps on one axis.
template <int Axis>
int first_cube(const Body& body, double coordinate) {
  return floor_within_grid(Axis != axis_y && body.is_line()
                               ? coordinate
                               : body.extent().min[Axis] + coordinate + least_margin);
}

template <int Axis>
int last_cube(const Body& body, double coordinate) {
  return Axis != axis_y && body.is_line()
             ? floor_within_grid(coordinate)
             : -floor_within_grid(least_margin - (body.extent().max[Axis] + coordinate)) - 1;
}

/// The coordinate at which a body that travels with `Sign`, 1 or -1, touches a layer of cells.
template <int Axis, int Sign>
double contact_with_layer(const Body& body, int layer) {
  return Sign > 0 ? layer - body.extent().max[Axis] : (layer + 1) - body.extent().min[Axis];
}

template <int Sign>
bool is_before(double coordinate, double other) {
  return Sign > 0 ? coordinate < other : coordinate > other;
}

/// Whether `number` is within `slack` of an integer. Above 2^51 it may give a false positive.
inline bool is_near_whole_number(double number, double slack) {
  constexpr double rounder = 0x1.8p52;
  return std::abs(number + rounder - rounder - number) <= slack;
}

}  // namespace voxstep::fast
