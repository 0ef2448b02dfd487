#pragma once

#include "voxstep/collision/body.hpp"
#include "voxstep/collision/nearby_blocks.hpp"

namespace voxstep::fast {

/// A box of positions at which a body overlaps nothing. A side of it is either open, with anything
/// beyond, or a wall: a flat face stops the body there, wherever else it is in the box. Most moves
/// stay inside, or lean on a wall, and so need no look at the blocks.
struct Clearance {
  /// Whether nothing but the walls can stop this move.
  bool holds(const Vec3& position, const Vec3& travel) const {
    return encloses(ends, position + travel) && encloses(positions, position);
  }

  Box positions = no_box;
  Box ends = no_box;           ///< The same, but endless through the walls.
  Box walls = all_space;       ///< Where the body touches each wall.
  double lowest_wall = never;  ///< The lowest top of those that are upright.
  double slack = 0;            ///< More than any rounding or contact margin here.
  Traits traits;               ///< Of all that the body can touch, and maybe more.
};

/// Makes a clearance from a space with no solid in it.
class ClearanceBuilder {
 public:
  ClearanceBuilder(const Box& space, const Body& body, double slack)
      : extent_(body.extent()),
        slack_(slack),
        contacts_{space.min - extent_.min, space.max - extent_.max},
        open_(grown(contacts_, Vec3(-slack))) {}

  /// The positions that keep off every side that is no wall.
  const Box& open() const { return open_; }

  /// `wall` is solid where it meets this side of the space.
  template <int Axis>
  void add_wall(int sign, const Box& wall) {
    Box facing{wall.min - extent_.max + slack_, wall.max - extent_.min - slack_};
    facing.min[Axis] = -never;
    facing.max[Axis] = never;
    across_ = intersection(across_, facing);
    if (sign > 0) {
      walls_.max[Axis] = contacts_.max[Axis];
      open_.max[Axis] = never;
    } else {
      walls_.min[Axis] = contacts_.min[Axis];
      open_.min[Axis] = -never;
    }
    lowest_wall_ = Axis == axis_y ? lowest_wall_ : std::min(lowest_wall_, wall.max.y);
  }

  void finish(Traits traits, Clearance& clearance) const {
    // Where a wall comes before the end of another, a move may aim past both.
    const Box across{
        glm::mix(across_.min, all_space.min, glm::lessThanEqual(across_.min, walls_.min)),
        glm::mix(across_.max, all_space.max, glm::lessThanEqual(walls_.max, across_.max))};
    clearance.ends = intersection(open_, across);
    clearance.positions = intersection(clearance.ends, walls_);
    clearance.walls = {copy_of(walls_.min), copy_of(walls_.max)};
    clearance.lowest_wall = lowest_wall_;
    clearance.slack = slack_;
    clearance.traits = traits;
  }

 private:
  const Box& extent_;
  double slack_;
  Box contacts_;
  Box open_;
  Box across_ = all_space;  ///< The positions that are straight across from every wall.
  Box walls_ = all_space;
  double lowest_wall_ = never;
};

/// The move that a clearance is made for. Those that follow are taken to be like it.
struct Heading {
  Vec3 position;
  Vec3 travel;
  bool on_ground;
};

// box_survey.cpp
/// Among any solids, within the list's region.
void survey_boxes(const BlockList& list, const World& world, const Body& body,
                  const Heading& heading, Clearance& clearance);

// cube_survey.cpp
/// Among whole cubes, by their bits alone. False if any other shape is near, or if the body and its
/// move do not fit in a cell.
bool survey_cubes(const World& world, const Body& body, const Heading& heading,
                  Clearance& clearance);

}  // namespace voxstep::fast
