#pragma once

#include <algorithm>
#include <limits>

#include "voxstep/math/contact.hpp"
#include "voxstep/world/fills.hpp"

// The broad phase: finds every solid box that may matter, and some that do not.

namespace voxstep {

/// The time of impact, as a fraction of the move, when there is no hit.
constexpr double never = std::numeric_limits<double>::infinity();

inline Box floor_box(double top) {
  constexpr double endless = 1e100;  // Finite, so that differences stay numbers.
  return {Vec3(-endless), {endless, top, endless}};
}

/// The cells whose boxes can touch `region`, those that reach into it included.
inline CellRange cells_near(const World& world, const Box& region) {
  const double slack =
      2 * contact_margin(std::max(largest_magnitude(region.min), largest_magnitude(region.max)));
  const double scale = world.cells_per_unit();
  const double out = world.overhang();
  return {floor_to_cell((region.min - slack) * scale - Vec3(out, max_box_top - 1, out)),
          floor_to_cell((region.max + slack) * scale + out)};
}

/// Calls visit(cells, type) for the blocks in `cells` that are solid, or that are present: one by
/// one, or in patches for a wide body.
template <class Visit>
void for_each_block_met(const World& world, Trait trait, const CellRange& cells, double body_width,
                        Visit&& visit) {
  if (suits_patches(world, body_width)) [[unlikely]] {
    for_each_patch(world, trait, cells, visit);
    return;
  }
  const auto visit_part = [&](const Chunk& chunk, const Cell& corner, const CellRange& part) {
    chunk.for_each(trait, part, [&](const Cell& cell, BlockId block) {
      visit(CellRange{corner + cell, corner + cell}, world.types()[block]);
    });
  };
  world.for_each_chunk_in_order(cells, visit_part);
}

namespace detail {

template <class Visit>
void for_each_block_box(const World& world, const CellRange& cells, double body_width,
                        Visit&& visit) {
  for_each_block_met(world, Trait::solid, cells, body_width,
                     [&](const CellRange& patch, const BlockType& type) {
                       for (const Box& fractions : type.boxes) {
                         visit(world.place_hull(patch, fractions));
                       }
                     });
}

/// Halves a long path until its pieces are short, so that the work follows the path's length up
/// to the first hit, not the volume of the box around it.
template <class Visit>
void search_path(const World& world, const Box& start, double body_width, const Vec3& travel,
                 double begin, double end, double& soonest, Visit& visit) {
  const Vec3 piece = travel * (end - begin);
  const CellRange cells = cells_near(world, stretched(shifted(start, travel * begin), piece));
  if (largest_magnitude(piece) <= std::max(Chunk::size * world.cell_size(), body_width)) {
    for_each_block_box(world, cells, body_width,
                       [&](const Box& solid) { soonest = std::min(soonest, visit(solid)); });
  } else if (!is_empty(intersection(cells, world.bounds()))) {
    const double middle = (begin + end) / 2;
    search_path(world, start, body_width, travel, begin, middle, soonest, visit);
    if (soonest >= middle) {
      search_path(world, start, body_width, travel, middle, end, soonest, visit);
    }
  }
}

}  // namespace detail

/// Calls visit(box) for the solids that touch `region`. Blocks are joined as suits a body of this
/// width; give 0 to see each by itself.
template <class Visit>
void for_each_solid(const World& world, const Box& region, double body_width, Visit&& visit) {
  if (const auto floor = world.floor_y()) {
    visit(floor_box(*floor));
  }
  detail::for_each_block_box(world, cells_near(world, region), body_width, visit);
}

/// Calls visit(box) for the solids that `start` touches as it moves by `travel`. `visit` returns
/// the fraction of the move at which that solid ends it, or `never`; later solids may be skipped.
template <class Visit>
void for_each_solid_along(const World& world, const Box& start, double body_width,
                          const Vec3& travel, Visit&& visit) {
  const auto floor = world.floor_y();
  double soonest = floor ? visit(floor_box(*floor)) : never;
  if (largest_magnitude(travel) <= Chunk::size * world.cell_size()) {
    detail::for_each_block_box(world, cells_near(world, stretched(start, travel)), body_width,
                               visit);
  } else {
    detail::search_path(world, start, body_width, travel, 0, 1, soonest, visit);
  }
}

}  // namespace voxstep
