#pragma once

#include "game/blocks.hpp"

namespace voxstep::test::game {

/// The body, and how the keys move it.
class Mover {
 public:
  Mover(const harness::Scene& scene, const Blocks& blocks, const Design& design, Fault fault);

  void move(const harness::Keys& keys);
  Bounds body() const { return body_at(feet); }

  Point feet;
  Point velocity{0};
  bool on_ground = false;
  bool is_climbing = false;
  // Of the last move.
  bool hit_wall = false;
  double stepped = 0;
  double landing_speed = 0;

 private:
  bool has(Fault fault) const { return fault_ == fault; }
  Bounds body_at(const Point& at) const;
  /// Moves a point along one axis, and says whether a solid stopped it.
  bool slide(Point& at, int axis, double travel) const;
  bool has_floor(Point at) const { return slide(at, 1, -0.6); }
  Point wish(const harness::Keys& keys) const;
  void steer(const harness::Keys& keys);
  void jump_or_climb(const harness::Keys& keys);
  void fall();
  void guard_edge(const harness::Keys& keys);
  void walk_along(int axis);
  void rise_or_drop();

  const Blocks& blocks_;
  Design design_;
  Fault fault_;
  double dt_;
  double time_in_air_ = 1;
};

}  // namespace voxstep::test::game
