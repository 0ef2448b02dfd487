#pragma once

#include <array>
#include <cstddef>

#include "voxstep/collision/move.hpp"
#include "voxstep/collision/probe.hpp"
#include "voxstep/collision/solids.hpp"

namespace voxstep::detail {

/// The order in which the swept collider takes faces that it meets at the same instant.
constexpr std::array tie_order{axis_y, axis_x, axis_z};

/// Where a straight move first meets a solid.
struct Impact {
  double time = never;       ///< As a fraction of the move.
  int touching_axes = 0;     ///< 1 for a face, 2 for an edge, 3 for a corner.
  std::size_t tie_rank = 0;  ///< The place in `tie_order` of the axis that is stopped.
  double contact = 0;        ///< The body's coordinate on that axis.
};

/// The questions that the colliders ask of the world, answered by testing every box near the body.
struct BoxSearch {
  NearbyBlocks blocks;
  const Body& body;

  /// Where a move along one axis first touches a solid, or else where it ends.
  template <int Axis>
  double stop_along(const Vec3& position, double travel) const;
  Impact first_impact(const Vec3& position, const Vec3& travel) const;
  /// A line either makes the whole of a horizontal move, or stays where it is.
  void slide_line(const Vec3& travel, Slide& slide) const;
  /// Takes a move that began at `start` and met a wall over a step, if there is one.
  void step_up(const Vec3& start, const Vec3& travel, double step_height, Move& move) const;
  double top_underfoot(const Vec3& position) const {
    return voxstep::top_underfoot(blocks, body, position);
  }
};

}  // namespace voxstep::detail
