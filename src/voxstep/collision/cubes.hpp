#pragma once

#include <cmath>

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/solids.hpp"
#include "voxstep/scenario/matrix.hpp"

namespace voxstep {

// Short cuts for the commonest place to be: among whole cubes of size 1. There a face lies only on
// a whole number, so most moves can be seen to meet nothing before the world is read, and the rest
// need only the solid bits. Each gives the same bits as the general search, which a test checks.

/// Whether they hold for a short move of the body.
inline bool is_among_cubes(const World& world, const Body& body, const Vec3& position,
                           const Vec3& travel) {
  return world.cell_size() == 1 && largest_magnitude(travel) < Chunk::size &&
         largest_magnitude(position) < max_cell_coordinate &&
         (!world.may_have(Trait::shaped) ||
          !world.has_any(Trait::shaped,
                         cells_near(world, stretched(body.box_at(position), travel))));
}

/// The first and the last cell that a body's core overlaps on one axis.
template <int Axis>
glm::ivec2 cube_span(const Body& body, double coordinate) {
  if (Axis != axis_y && body.is_line()) {
    return glm::ivec2(floor_within_grid(coordinate));
  }
  const double margin = contact_margin(coordinate);
  return {floor_within_grid(body.extent().min[Axis] + coordinate + margin),
          -floor_within_grid(-(body.extent().max[Axis] + coordinate - margin)) - 1};
}

/// Whether a cube lies in the given layer on one axis, and across from the body on the others.
template <int Axis>
bool has_cube_in_layer(int layer, const World& world, const Body& body, const Vec3& position) {
  const glm::ivec2 x = Axis == axis_x ? glm::ivec2(layer) : cube_span<axis_x>(body, position.x);
  const glm::ivec2 y = Axis == axis_y ? glm::ivec2(layer) : cube_span<axis_y>(body, position.y);
  const glm::ivec2 z = Axis == axis_z ? glm::ivec2(layer) : cube_span<axis_z>(body, position.z);
  return world.has_any(Trait::solid, {{x[0], y[0], z[0]}, {x[1], y[1], z[1]}});
}

/// The nearest layer of cells that lies wholly ahead of a body on one axis.
struct Layer {
  int index;
  double contact;  ///< The coordinate at which the body touches it.
};

template <int Axis>
Layer layer_at(int index, const Body& body, double travel) {
  return {index,
          travel > 0 ? index - body.extent().max[Axis] : (index + 1) - body.extent().min[Axis]};
}

template <int Axis>
Layer layer_ahead(const Body& body, double coordinate, double travel) {
  return layer_at<Axis>(travel > 0 ? cube_span<Axis>(body, coordinate)[1] + 1
                                   : cube_span<Axis>(body, coordinate)[0] - 1,
                        body, travel);
}

/// Where a move along one axis first touches a cube, or `stop` if that comes sooner.
template <int Axis>
double stop_among_cubes(double stop, double travel, const World& world, const Body& body,
                        const Vec3& position) {
  for (Layer layer = layer_ahead<Axis>(body, position[Axis], travel);
       travel > 0 ? layer.contact < stop : layer.contact > stop;
       layer = layer_at<Axis>(layer.index + (travel > 0 ? 1 : -1), body, travel)) {
    if (has_cube_in_layer<Axis>(layer.index, world, body, position)) {
      return layer.contact;
    }
  }
  return stop;
}

/// Whether a move ends clearly short of the next layer.
template <int Axis>
bool stays_in_its_cells(const Body& body, const Vec3& position, const Vec3& travel) {
  return travel[Axis] == 0 ||
         std::abs(layer_ahead<Axis>(body, position[Axis], travel[Axis]).contact - position[Axis]) >
             std::abs(travel[Axis]) + 4 * contact_margin(position[Axis]);
}

}  // namespace voxstep
