#pragma once

#include <initializer_list>

#include "core/properties/brute_force.hpp"
#include "voxstep/world/world.hpp"

// Call these inside a rapidcheck property. They draw from it, so their choices shrink.

namespace voxstep::test {

/// How far our results and brute force may differ: rounding, at 30,000,000 cells out.
constexpr double tolerance = 1e-6;

/// From `low` to `high`, both included.
int draw_int(int low, int high);

template <class Value>
Value draw_one(std::initializer_list<Value> values) {
  return values.begin()[draw_int(0, static_cast<int>(values.size()) - 1)];
}

Cell draw_cell(int reach);
/// From -reach to reach, and all but never on a face, edge or diagonal of the grid.
double draw_rough(double reach);
Vec3 draw_rough_vector(double reach);

/// A few piles of blocks around an origin that may be far out, both stored and listed.
struct Scene {
  World world;
  brute::Blocks blocks;
  Vec3 center;
};

Scene draw_scene();

}  // namespace voxstep::test
