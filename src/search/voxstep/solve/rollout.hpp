#pragma once

#include <cmath>
#include <functional>
#include <limits>
#include <span>
#include <vector>

#include "voxstep/math/angle.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/run/loop.hpp"
#include "voxstep/sim/player.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/solve/course.hpp"

namespace voxstep {

/// In whole degrees, as a person would write it.
inline double whole_yaw_toward(const Vec3& way) { return std::round(yaw_toward(way)) + 0.0; }

/// How near a search has come.
struct ClosestApproach {
  std::size_t stage = 0;  ///< The index of the target that it was making for.
  double distance = std::numeric_limits<double>::infinity();  ///< From that target.
  Vec3 point{0};
};

inline bool is_nearer(const ClosestApproach& a, const ClosestApproach& b) {
  return a.stage != b.stage ? a.stage > b.stage : a.distance < b.distance;
}

/// One try at going on from a state. It notes the inputs, and how near it comes to the goal.
class Rollout final : private Observer {
 public:
  using Condition = std::function<bool()>;

  Rollout(const Course& course, Situation start);

  /// A copy that goes on from here, and has spent nothing yet.
  Rollout fork() const;
  void forget_cost() { ticks_spent_ = 0; }

  /// Gives one input for `ticks`, or until the rollout is done or `keep_on` fails before a tick.
  void hold(const Input& input, Ticks ticks, const Condition& keep_on = {});
  void hold(const Segment& input, const Condition& keep_on = {}) {
    hold({.held = input.held, .yaw = *input.look_yaw, .pitch = *input.look_pitch}, input.ticks,
         keep_on);
  }
  /// Gives it for as long as that brings the player nearer to `target`, seen from above.
  void approach(const Vec3& target, const Input& input, const Condition& keep_on = {});

  bool has_arrived() const { return stage_ > 0 && stage_ == course_.targets.size(); }
  /// Whether the player can linger here, rather than being committed to a fall.
  bool is_in_control() const { return player().on_ground || can_drift(); }
  /// Whether the keys also steer up and down: in a liquid, on a ladder or in flight.
  bool can_drift() const { return can_drift(player()); }
  bool has_fallen_out() const {
    return player().position.y < course_.kill_height && !is_in_control();
  }
  /// Out of the level, or to the player's death.
  bool has_fallen_for_good() const { return has_fallen_out() || player().health == 0; }
  bool is_lost() const {
    return has_strayed_ || !(player().health > 0) || !is_finite(player().position) ||
           ticks_spent_ >= course_.longest_try || has_fallen_out();
  }
  bool is_done() const { return (has_arrived() && course_.ends_at_goal) || is_lost(); }

  const Course& course() const { return course_; }
  const Player& player() const { return simulation_.player(); }
  const RunState& state() const { return simulation_.state(); }
  Situation situation() const { return {state(), stage_}; }
  std::size_t stage() const { return stage_; }
  /// Each has both its angles, and differs from the one before.
  const std::vector<Segment>& inputs() const { return inputs_; }
  /// Substeps count as ticks, since each costs as much.
  Ticks ticks_spent() const { return ticks_spent_; }
  const ClosestApproach& closest() const { return closest_; }
  const Mechanics& left_out() const { return left_out_; }
  /// Where the player was last alive and in control.
  const Vec3& last_footing() const { return last_footing_; }

  /// Whether a jump would leave the ground, as far as the engine tells.
  bool can_jump() const { return can_jump(player()); }

  /// Whether one more such tick would leave the player unable to jump.
  bool would_lose_footing(Actions held, double yaw);

 private:
  void on_inputs(std::span<const Input> inputs) override;
  Ticks look(const Simulation& now) override;
  bool can_drift(const Player& player) const;
  bool can_jump(const Player& player) const;

  const Course& course_;
  Simulation simulation_;
  std::vector<Segment> inputs_;
  Ticks ticks_spent_ = 0;
  std::size_t stage_;
  bool has_strayed_ = false;  ///< Into a box to avoid, or a hazard.
  ClosestApproach closest_;
  Mechanics left_out_;
  Vec3 last_footing_;
};

// manoeuvres.cpp
/// Tries something that a player might: a few steps, a jump from here or from the edge, a swim, a
/// dig. It ends when the player is in control again, or is done.
void try_manoeuvre(Rollout& rollout, Rng& rng);

// simplify_inputs.cpp
/// Fewer and plainer inputs that still reach the goal, as far as a fixed number of ticks finds.
std::vector<Segment> simplify_inputs(const Course& course, const Situation& start,
                                     const std::vector<Segment>& inputs);

}  // namespace voxstep
