#pragma once

#include <algorithm>
#include <cmath>

#include "voxstep/math/box.hpp"
#include "voxstep/sim/player.hpp"

namespace voxstep {

/// Measures a run, from being shown each of its ticks.
class Odometer {
 public:
  explicit Odometer(const Player& spawned) : bounds_{spawned.position, spawned.position} {
    add(spawned);
  }

  void add(const Player& player) {
    const Vec3 feet = copy_of(player.position);
    const packed::dvec2 level(player.velocity.x, player.velocity.z);
    distance_ += glm::distance(player.previous_position, feet);
    top_speed_squared_ = std::max(top_speed_squared_, glm::dot(level, level));
    bounds_ = hull(bounds_, {feet, feet});
  }

  /// Along the path, from tick to tick.
  double distance() const { return distance_; }
  /// Horizontal.
  double top_speed() const { return std::sqrt(top_speed_squared_); }
  /// Of the feet.
  const Box& bounds() const { return bounds_; }

 private:
  double distance_ = 0;
  double top_speed_squared_ = 0;
  Box bounds_;
};

}  // namespace voxstep
