#pragma once

#include <cmath>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "voxstep/engine/profile.hpp"
#include "voxstep/math/angle.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/run/loop.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/solve/goal.hpp"

namespace voxstep {

/// What a search may not change.
struct Course {
  Rules rules;
  Goal goal;
  Actions allowed;
  bool may_turn = true;
  double stride = 1;       ///< The cell size of the search's grid of places.
  double kill_height = 0;  ///< A fall past this height leads nowhere.
  Ticks longest_try = 0;   ///< A rollout is lost once it has spent this many ticks.
  Effort effort{};
  bool has_coyote_time = true;  ///< Whether `Player::coyote_substeps` means anything.
};

/// Whether the player can linger here, rather than being committed to a fall.
inline bool is_in_control(const Player& player) {
  return player.on_ground || player.in_water || player.climbing || player.mode != Mode::walk;
}

/// In whole degrees, as a person would write it.
inline double whole_yaw_toward(const Vec3& way) { return std::round(yaw_toward(way)) + 0.0; }

/// One try at going on from a state. It notes the inputs, and how near it comes to the goal.
class Rollout final : private Observer {
 public:
  using Condition = std::function<bool()>;

  Rollout(const Course& course, RunState start);

  /// Gives one input for `ticks`, or until the rollout is done or `keep_on` fails before a tick.
  void hold(const Input& input, Ticks ticks, const Condition& keep_on = {});
  void hold(const Segment& input) {
    hold({.held = input.held, .yaw = *input.look_yaw, .pitch = *input.look_pitch}, input.ticks);
  }

  bool has_arrived() const { return closest_distance_ <= course_.goal.radius; }
  bool is_lost() const {
    return !(player().health > 0) || !is_finite(player().position) ||
           ticks_spent_ >= course_.longest_try ||
           (player().position.y < course_.kill_height && !is_in_control(player()));
  }
  bool is_done() const { return has_arrived() || is_lost(); }

  const Course& course() const { return course_; }
  const Player& player() const { return simulation_.player(); }
  const RunState& state() const { return simulation_.state(); }
  /// Each has both its angles, and differs from the one before.
  const std::vector<Segment>& inputs() const { return inputs_; }
  /// Substeps count as ticks, since each costs as much.
  Ticks ticks_spent() const { return ticks_spent_; }
  double closest_distance() const { return closest_distance_; }
  const Vec3& closest_point() const { return closest_point_; }

  /// Whether one more such tick would leave the player unable to jump.
  bool would_lose_footing(Actions held, double yaw);

 private:
  void on_inputs(std::span<const Input> inputs) override;
  Ticks look(const Simulation& now) override;

  const Course& course_;
  Simulation simulation_;
  std::vector<Segment> inputs_;
  Ticks ticks_spent_ = 0;
  double closest_distance_ = std::numeric_limits<double>::infinity();
  Vec3 closest_point_{0};
};

// manoeuvres.cpp
/// Tries something that a player might: a few steps, a jump from here or from the edge, a swim, a
/// dig. It ends when the player is in control again, or is done.
void try_manoeuvre(Rollout& rollout, Rng& rng);

// simplify_inputs.cpp
/// Fewer and plainer inputs that still reach the goal, as far as a fixed number of ticks finds.
std::vector<Segment> simplify_inputs(const Course& course, const RunState& start,
                                     const std::vector<Segment>& inputs);

}  // namespace voxstep
