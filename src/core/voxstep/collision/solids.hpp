#pragma once

#include <algorithm>
#include <limits>

#include "voxstep/math/contact.hpp"
#include "voxstep/world/world.hpp"

// The broad phase: finds every solid box that may matter, and some that do not.

namespace voxstep {

/// The time of impact, as a fraction of the move, when there is no hit.
constexpr double never = std::numeric_limits<double>::infinity();

inline Box floor_box(double top) {
  constexpr double endless = 1e100;  // Finite, so that differences stay numbers.
  return {Vec3(-endless), {endless, top, endless}};
}

/// The cells whose boxes can touch `region`, those that reach up into it included.
inline CellRange cells_near(const World& world, const Box& region) {
  const double slack =
      2 * contact_margin(std::max(largest_magnitude(region.min), largest_magnitude(region.max)));
  const double scale = world.cells_per_unit();
  return {floor_to_cell((region.min - slack) * scale - Vec3(0, max_box_top - 1, 0)),
          floor_to_cell((region.max + slack) * scale)};
}

namespace detail {

template <class Visit>
void for_each_block_box(const World& world, const CellRange& cells, Visit&& visit) {
  const auto visit_part = [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
    chunk.for_each(Trait::solid, part, [&](const Cell& cell, BlockId block) {
      for (const Box& fractions : world.types()[block].boxes) {
        visit(world.place_box(corner + cell, fractions));
      }
    });
  };
  world.for_each_chunk_in_order(cells, visit_part);
}

/// Halves a long path until its pieces are short, so that the work follows the path's length up
/// to the first hit, not the volume of the box around it.
template <class Visit>
void search_path(const World& world, const Box& start, const Vec3& travel, double begin, double end,
                 double& soonest, Visit& visit) {
  const Vec3 piece = travel * (end - begin);
  const CellRange cells = cells_near(world, stretched(shifted(start, travel * begin), piece));
  if (largest_magnitude(piece) <= Chunk::size * world.cell_size()) {
    for_each_block_box(world, cells,
                       [&](const Box& solid) { soonest = std::min(soonest, visit(solid)); });
  } else if (!is_empty(intersection(cells, world.bounds()))) {
    const double middle = (begin + end) / 2;
    search_path(world, start, travel, begin, middle, soonest, visit);
    if (soonest >= middle) {
      search_path(world, start, travel, middle, end, soonest, visit);
    }
  }
}

}  // namespace detail

/// Calls visit(box) for the solids that touch `region`.
template <class Visit>
void for_each_solid(const World& world, const Box& region, Visit&& visit) {
  if (const auto floor = world.floor_y()) {
    visit(floor_box(*floor));
  }
  detail::for_each_block_box(world, cells_near(world, region), visit);
}

/// Calls visit(box) for the solids that `start` touches as it moves by `travel`. `visit` returns
/// the fraction of the move at which that solid ends it, or `never`; later solids may be skipped.
template <class Visit>
void for_each_solid_along(const World& world, const Box& start, const Vec3& travel, Visit&& visit) {
  const auto floor = world.floor_y();
  double soonest = floor ? visit(floor_box(*floor)) : never;
  if (largest_magnitude(travel) <= Chunk::size * world.cell_size()) {
    detail::for_each_block_box(world, cells_near(world, stretched(start, travel)), visit);
  } else {
    detail::search_path(world, start, travel, 0, 1, soonest, visit);
  }
}

}  // namespace voxstep
