#pragma once

#include <algorithm>

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep {

// Short cuts for the commonest place to be: among whole cubes of size 1. There a face lies only on
// a whole number, so most moves can be seen to meet nothing before the world is read, and the rest
// need only the solid bits. Each gives the same bits as the general search, which a test checks.

/// Whether they hold for a short move of the body.
inline bool is_among_cubes(const World& world, const Body& body, const Vec3& position,
                           const Vec3& travel) {
  if (world.cell_size() != 1 || !(largest_magnitude(travel) < Chunk::size) ||
      !(largest_magnitude(position) < least_margin_range)) {
    return false;
  }
  return !world.may_have(Trait::shaped) ||
         !has_shapes_near(world, stretched(body.box_at(position), travel));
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

inline CellRange cubes_overlapped(const Body& body, const Vec3& at) {
  return {{first_cube<axis_x>(body, at.x), first_cube<axis_y>(body, at.y),
           first_cube<axis_z>(body, at.z)},
          {last_cube<axis_x>(body, at.x), last_cube<axis_y>(body, at.y),
           last_cube<axis_z>(body, at.z)}};
}

/// The layers of cells that lie wholly ahead of a body on one axis, from the nearest on.
template <int Axis>
class LayersAhead {
 public:
  LayersAhead(const Body& body, const Vec3& position, double travel)
      : body_(body),
        position_(copy_of(position)),
        step_(travel > 0 ? 1 : -1),
        index_(travel > 0 ? last_cube<Axis>(body, position[Axis]) + 1
                          : first_cube<Axis>(body, position[Axis]) - 1) {}

  void advance() { index_ += step_; }

  /// The coordinate at which the body touches this layer.
  double contact() const {
    return step_ > 0 ? index_ - body_.extent().max[Axis] : (index_ + 1) - body_.extent().min[Axis];
  }
  bool comes_before(double coordinate) const {
    return step_ > 0 ? contact() < coordinate : contact() > coordinate;
  }

  /// Straight across from the body.
  bool has_cube(const World& world) const {
    CellRange cells = cubes_overlapped(body_, position_);
    cells.min[Axis] = cells.max[Axis] = index_;
    return world.has_any(Trait::solid, cells);
  }

 private:
  const Body& body_;
  Vec3 position_;
  int step_;
  int index_;
};

/// Where a move along one axis first touches a cube, or `end` if that comes sooner.
template <int Axis>
double stop_among_cubes(double end, double travel, const World& world, const Body& body,
                        const Vec3& position) {
  // Given the sign as a constant, the compiler makes each direction straight code.
  const auto search = [&](double sign) {
    for (LayersAhead<Axis> layer(body, position, sign); layer.comes_before(end); layer.advance()) {
      if (layer.has_cube(world)) {
        return layer.contact();
      }
    }
    return end;
  };
  return travel > 0 ? search(1) : search(-1);
}

/// The lowest that a top above `height` can be, which in a world of cubes is a whole number.
inline double lowest_top_above(const World& world, double height) {
  return world.cell_size() == 1 && !world.may_have(Trait::shaped)
             ? std::max(height, floor_to_cell(height) + 1.0)
             : height;
}

}  // namespace voxstep
