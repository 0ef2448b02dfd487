#include "voxstep/solve/rollout.hpp"

namespace voxstep {
namespace {

class InputSimplifier {
 public:
  InputSimplifier(const Course& course, const Situation& start, const std::vector<Segment>& inputs)
      : course_(course), start_(start) {
    adopt(inputs);
  }

  std::vector<Segment> simplify() {
    for (std::size_t before = 0; before != inputs_.size() && has_budget();) {
      before = inputs_.size();
      for (std::size_t first = 0; first < inputs_.size(); ++first) {
        constexpr std::size_t longest_cut = 48;
        for (std::size_t end = std::min(inputs_.size(), first + longest_cut);
             end > first && has_budget() && !shorten(first, end); --end) {
        }
      }
    }
    return std::move(inputs_);
  }

 private:
  bool has_budget() const { return spent_ < course_.effort.tidy_budget; }

  /// Plays them, which joins like neighbours and drops what comes after the goal.
  void adopt(const std::vector<Segment>& inputs) {
    Rollout whole(course_, start_);
    for (const Segment& input : inputs) {
      whole.hold(input);
    }
    inputs_ = whole.inputs();
    Rollout rollout(course_, start_);
    states_ = {start_};
    for (const Segment& input : inputs_) {
      rollout.hold(input);
      states_.push_back(rollout.situation());
    }
    spent_ += 2 * rollout.ticks_spent();
  }

  /// Tries to replace the inputs from `first` up to `end` by none, or by one straight move.
  bool shorten(std::size_t first, std::size_t end) {
    const Vec3 target = states_[end].state.player.position;
    const Vec3 way = target - states_[first].state.player.position;
    if (glm::length(way) < course_.stride / 2 &&
        completes(Rollout(course_, states_[first]), first, end)) {
      return true;
    }
    if (end - first < 2 || !course_.may_turn || !course_.allowed.has(Action::forward)) {
      return false;
    }
    for (const Actions& held : {Actions{Action::forward},
                                {Action::forward, Action::sprint},
                                {Action::forward, Action::jump}}) {
      if (!held.without(course_.allowed).empty()) {
        continue;
      }
      Rollout rollout = walk_toward(target, held, states_[first]);
      spent_ += rollout.ticks_spent();
      if ((rollout.has_arrived() ||
           glm::distance(rollout.player().position, target) < course_.stride / 4) &&
          completes(std::move(rollout), first, end)) {
        return true;
      }
    }
    return false;
  }

  Rollout walk_toward(const Vec3& target, const Actions& held, const Situation& from) const {
    Rollout rollout(course_, from);
    const double yaw = whole_yaw_toward(horizontal(target - rollout.player().position));
    rollout.approach(target, {.held = held, .yaw = yaw});
    return rollout;
  }

  bool completes(Rollout rollout, std::size_t first, std::size_t end) {
    const std::size_t replacing = rollout.inputs().size();
    for (const Segment& input : std::span(inputs_).subspan(end)) {
      rollout.hold(input);
    }
    spent_ += rollout.ticks_spent();
    if (!rollout.has_arrived() || replacing >= end - first) {
      return false;
    }
    inputs_.resize(first);
    inputs_.insert(inputs_.end(), rollout.inputs().begin(), rollout.inputs().end());
    adopt(inputs_);
    return true;
  }

  const Course& course_;
  const Situation& start_;
  std::vector<Segment> inputs_;
  std::vector<Situation> states_;  ///< Before each input, and after the last.
  Ticks spent_ = 0;
};

}  // namespace

std::vector<Segment> simplify_inputs(const Course& course, const Situation& start,
                                     const std::vector<Segment>& inputs) {
  return InputSimplifier(course, start, inputs).simplify();
}

}  // namespace voxstep
