#include "voxstep/base/hints.hpp"
#include "voxstep/fast/clearance.hpp"
namespace voxstep::fast {
namespace {

/// One of a box's six sides. As a type, it lets each loop below be compiled for its own axis.
template <int Axis, int Sign>
struct Side {
  static constexpr int axis = Axis;
  static constexpr int sign = Sign;

  template <class AnyBox>
  static auto& of(AnyBox& box) {
    return (Sign > 0 ? box.max : box.min)[Axis];
  }
  /// The face that a solid beyond this side turns toward the body.
  static double face_of(const Box& solid) { return (Sign > 0 ? solid.min : solid.max)[Axis]; }
  static double gap(const Box& box, const Box& solid) { return Sign * (face_of(solid) - of(box)); }
};

template <class Visit>
void for_each_side(Visit&& visit) {
  visit(Side<axis_x, -1>());
  visit(Side<axis_x, 1>());
  visit(Side<axis_y, -1>());
  visit(Side<axis_y, 1>());
  visit(Side<axis_z, -1>());
  visit(Side<axis_z, 1>());
}

/// The body where it is, and where it will be in a while.
struct Course {
  Box core;
  Box later;
};

/// Draws in the side of `space` that the body will come to last. False if it is in the solid.
bool shut_out(const Box& solid, const Course& course, Box& space) {
  double most_room = -never;
  for_each_side([&](auto side) {
    const double room = side.gap(course.core, solid) >= 0 ? side.gap(course.later, solid) : -never;
    most_room = std::max(most_room, room);
  });
  bool is_done = false;
  for_each_side([&](auto side) {
    if (!is_done && side.gap(course.later, solid) == most_room &&
        side.gap(course.core, solid) >= 0) {
      side.of(space) = side.face_of(solid);
      is_done = true;
    }
  });
  return is_done;
}

/// Whether the two make one box, as seen along the axis.
template <int Axis>
bool are_flush(const Box& a, const Box& b) {
  constexpr int u = (Axis + 1) % 3;
  constexpr int v = (Axis + 2) % 3;
  return (a.max[u] == b.min[u] && a.min[v] == b.min[v] && a.max[v] == b.max[v]) ||
         (a.max[v] == b.min[v] && a.min[u] == b.min[u] && a.max[u] == b.max[u]);
}

/// Of the faces here that are straight across from the body, the one that stays so for longest.
/// Neighbours come in rows, and rows in turn, so each is joined to the one before it.
template <class Toward>
Box find_wall(const NearbyBlocks& blocks, const Box& region, const Body& body, double face,
              const Course& course) {
  Box wall = no_box;
  double most_shared = -never;
  const auto consider = [&](const Box& faces) {
    Vec3 shared = glm::min(faces.max - course.later.min, course.later.max - faces.min);
    shared[Toward::axis] = never;
    if (const double least = std::min(std::min(shared.x, shared.y), shared.z);
        least >= most_shared && overlap_across(Toward::axis, course.core, faces)) {
      wall = faces;
      most_shared = least;
    }
  };
  Box row = no_box;
  Box rows = no_box;
  const auto end_row = [&] {
    rows = are_flush<Toward::axis>(rows, row) ? Box{rows.min, row.max} : row;
    consider(rows);
  };
  blocks.for_each_solid(region, body.width(), [&](const Box& solid) {
    if (Toward::face_of(solid) != face) {
      return;
    }
    if (!are_flush<Toward::axis>(row, solid)) {
      end_row();
      row.min = solid.min;
    }
    row.max = solid.max;
  });
  end_row();
  return wall;
}

}  // namespace

VOXSTEP_NOINLINE VOXSTEP_FLATTEN void survey_boxes(const BlockList& list, const World& world,
                                                   const Body& body, const Heading& heading,
                                                   Clearance& clearance) {
  constexpr double ticks_foreseen = 8;
  const NearbyBlocks blocks(world, &list);
  const Box& region = list.region;
  const double slack = list.slack;
  const auto& [position, travel, on_ground] = heading;
  const Course course{grown(body.box_at(position), Vec3(-slack / 2)),
                      body.box_at(position + travel * ticks_foreseen)};

  // Most solids are below the feet, and one height shuts them all out.
  const double below = on_ground ? course.core.min.y : position.y + std::min(travel.y, 0.0) - slack;
  Box space = region;
  double highest_below = region.min.y;
  bool fits = true;
  blocks.for_each_solid(region, body.width(), [&](const Box& solid) {
    if (solid.max.y <= below) {
      highest_below = std::max(highest_below, solid.max.y);
      return;
    }
    if (overlap(space, solid)) {
      fits = shut_out(solid, course, space) && fits;
    }
  });
  space.min.y = std::max(space.min.y, highest_below);

  ClearanceBuilder builder(space, body, slack);
  const Box way = stretched({position, position}, travel);
  // A wall narrows the box to its own size, so only one that this move meets is taken. A line is
  // not stopped at a wall's face, but refused its move.
  for_each_side([&]<class Toward>(Toward side) {
    if (side.sign * (side.of(way) - side.of(builder.open())) > 0 &&
        (side.axis == axis_y || !body.is_line())) {
      if (const Box wall = find_wall<Toward>(blocks, region, body, side.of(space), course);
          wall != no_box) {
        builder.add_wall<Toward::axis>(side.sign, wall);
      }
    }
  });
  builder.finish(list.is_whole ? list.traits : Traits::from_bits(~0U), clearance);
  clearance.positions = fits ? clearance.positions : no_box;
}

}  // namespace voxstep::fast
