#pragma once

#include <cmath>
#include <limits>
#include <vector>

#include "voxstep/math/angle.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/sim/stepper.hpp"
#include "voxstep/solve/goal.hpp"

namespace voxstep {

/// What a search may not change.
struct Course {
  Rules rules;
  Goal goal;
  Actions allowed;
  bool may_turn = true;
  double stride = 1;      ///< The length that the search counts places in.
  double abyss = 0;       ///< A fall past this height leads nowhere.
  Ticks longest_try = 0;  ///< A rollout is lost once it has spent this many ticks.
};

/// A moment of a run, which can be copied to try several things from it.
struct Situation {
  Player player;
  World world;
};

/// Whether the player can linger here, rather than being committed to a fall.
inline bool is_in_control(const Player& player) {
  return player.on_ground || player.in_water || player.climbing || player.mode != Mode::walk;
}

/// In whole degrees, as a person would write it.
inline double whole_yaw_toward(const Vec3& way) { return std::round(yaw_toward(way)) + 0.0; }

/// Steps the real simulation, noting the inputs and how near it comes to the goal.
class Rollout {
 public:
  Rollout(const Course& course, Situation start);

  /// Does nothing once it is done.
  void tick(Actions held, double yaw, double pitch);
  /// Stops early if it is done.
  void play(const Segment& input);

  bool has_arrived() const { return closest_distance_ <= course_.goal.radius; }
  bool is_lost() const {
    return player().health == 0 || ticks_spent_ >= course_.longest_try ||
           (player().position.y < course_.abyss && !is_in_control(player()));
  }
  bool is_done() const { return has_arrived() || is_lost(); }

  const Course& course() const { return course_; }
  const Player& player() const { return now_.player; }
  const Situation& now() const { return now_; }
  /// Each has both its angles, and differs from the one before.
  const std::vector<Segment>& inputs() const { return inputs_; }
  /// Substeps count as ticks, since each costs as much.
  Ticks ticks_spent() const { return ticks_spent_; }
  double closest_distance() const { return closest_distance_; }
  const Vec3& closest_point() const { return closest_point_; }

  /// Whether one more such tick would leave the player unable to jump.
  bool would_lose_footing(Actions held, double yaw);

 private:
  void note_distance();

  const Course& course_;
  Situation now_;
  Stepper step_;
  std::vector<Segment> inputs_;
  Ticks ticks_spent_ = 0;
  double closest_distance_ = std::numeric_limits<double>::infinity();
  Vec3 closest_point_{0};
};

}  // namespace voxstep
