#include <deque>

#include "voxstep/solve/solve.hpp"

namespace voxstep {
namespace {

/// A way, tick by tick. Input N leads from situation N to situation N + 1.
struct Timeline {
  std::vector<Input> inputs;
  std::deque<Situation> situations;
};

Timeline timeline_of(const Course& course, const Situation& start,
                     const std::vector<Segment>& segments) {
  Timeline timeline{{}, {start}};
  Rollout rollout(course, start);
  for (const Segment& segment : segments) {
    const Input input{.held = segment.held, .yaw = *segment.look_yaw, .pitch = *segment.look_pitch};
    for (Ticks tick = 0; tick < segment.ticks; ++tick) {
      rollout.hold(input, 1);
      timeline.inputs.push_back(input);
      timeline.situations.push_back(rollout.situation());
    }
  }
  return timeline;
}

/// Tries one jump of a way on other ticks. Indices are those of the timeline.
class JumpTimer {
 public:
  JumpTimer(const Course& course, const Timeline& way, Ticks free_from, Ticks take_off,
            Ticks landing)
      : course_(course),
        way_(way),
        second_(ticks_taken(1, course.rules.tick_rate)),
        first_(std::max(free_from, take_off - second_)),
        take_off_(take_off),
        landing_(landing),
        end_(situation_at(landing)) {}

  bool is_needed() const { return !works_as_played(std::nullopt); }

  /// The search takes the first jump that works and not the easiest, so this also tries a straight
  /// run at the landing place, at each gait.
  Ticks widest_window() const {
    Ticks widest = longest_streak([&](Ticks at) { return works_as_played(at); });
    for (const Actions& gait : {Actions{Action::forward}, {Action::forward, Action::sprint}}) {
      if (course_.may_turn && gait.without(course_.allowed).empty() && widest < second_) {
        widest =
            std::max(widest, longest_streak([&](Ticks at) { return works_straight(at, gait); }));
      }
    }
    return widest;
  }

 private:
  const Situation& situation_at(Ticks index) const {
    return way_.situations[static_cast<std::size_t>(index)];
  }

  template <class Works>
  Ticks longest_streak(Works works) const {
    Ticks longest = 0;
    Ticks streak = 0;
    for (Ticks at = first_; at < take_off_ + second_ && longest < second_; ++at) {
      streak = works(at) ? streak + 1 : 0;
      longest = std::max(longest, streak);
    }
    return longest;
  }

  /// Some engines jump higher for a longer press, so the key is held as long as the way held it.
  bool holds_jump(Ticks index, Ticks at) const {
    const Ticks same = take_off_ + index - at;
    return index >= at && same < landing_ &&
           way_.inputs[static_cast<std::size_t>(same)].held.has(Action::jump);
  }

  /// Presses jump, and says whether that made one, rather than being too late for the ground.
  static bool takes_off(Rollout& rollout, Input input) {
    const double rise = rollout.player().velocity.y;
    input.held.add(Action::jump);
    rollout.hold(input, 1);
    return rollout.player().velocity.y > std::max(rise, 0.0);
  }

  /// The way's own inputs, with only the jump key moved to `at`.
  bool works_as_played(std::optional<Ticks> at) const {
    Rollout rollout(course_, situation_at(first_));
    for (Ticks index = first_; !rollout.is_done() && index < landing_ + 2 * second_; ++index) {
      const bool is_over = at ? index > *at : index >= landing_;
      if (is_over && rollout.is_in_control()) {
        break;
      }
      Input input = way_.inputs[static_cast<std::size_t>(std::min(index, landing_ - 1))];
      input.held.remove(Action::jump);
      if (index == at) {
        if (!takes_off(rollout, input)) {
          return false;
        }
        continue;
      }
      if (at && holds_jump(index, *at)) {
        input.held.add(Action::jump);
      }
      rollout.hold(input, 1);
    }
    return ends_well(rollout);
  }

  bool works_straight(Ticks at, const Actions& gait) const {
    Rollout rollout(course_, situation_at(first_));
    const Vec3& target = end_.state.player.position;
    const Vec3 way = horizontal(target - rollout.player().position);
    const Input run{.held = gait, .yaw = whole_yaw_toward(way)};
    const auto is_short = [&] { return glm::dot(target - rollout.player().position, way) > 0; };
    rollout.hold(run, at - first_, is_short);
    if (!takes_off(rollout, run)) {
      return false;
    }
    rollout.hold(run, 20 * second_, [&] { return !rollout.is_in_control() && is_short(); });
    rollout.hold({.yaw = run.yaw}, 20 * second_, [&] { return !rollout.is_in_control(); });
    return ends_well(rollout);
  }

  /// Whether the player can walk on from here to where the way's own jump ended.
  bool ends_well(Rollout& rollout) const {
    const Vec3& target = end_.state.player.position;
    if (course_.may_turn && course_.allowed.has(Action::forward)) {
      const double yaw = whole_yaw_toward(horizontal(target - rollout.player().position));
      rollout.approach(target, {.held = {Action::forward}, .yaw = yaw},
                       [&] { return rollout.is_in_control(); });
    }
    const Vec3 miss = rollout.player().position - target;
    return rollout.has_arrived() ||
           (!rollout.is_lost() && rollout.is_in_control() && rollout.stage() >= end_.stage &&
            end_.stage < course_.targets.size() && std::abs(miss.y) < course_.stride / 4 &&
            glm::length(miss) < course_.stride);
  }

  const Course& course_;
  const Timeline& way_;
  Ticks second_;
  Ticks first_;  ///< The earliest tick that is tried.
  Ticks take_off_;
  Ticks landing_;
  const Situation& end_;
};

}  // namespace

std::vector<JumpWindow> jump_windows(const Scenario& scenario, const SolveSettings& settings,
                                     const std::vector<Segment>& inputs) {
  const Course course = course_of(scenario, settings.request, *settings.engine);
  const Timeline way = timeline_of(course, start_of(scenario, *settings.engine), inputs);
  const auto player_at = [&](std::size_t index) -> const Player& {
    return way.situations[index].state.player;
  };
  const auto is_in_control = [&](std::size_t index) {
    return Rollout(course, way.situations[index]).is_in_control();
  };
  const Ticks second = ticks_taken(1, scenario.tick_rate);
  std::vector<JumpWindow> jumps;
  std::size_t free_from = 0;
  bool is_on_foot = false;  // Rising out of a liquid or off a ladder takes no timing.
  for (std::size_t index = 0; index < way.inputs.size(); ++index) {
    if (const Rollout now(course, way.situations[index]); now.is_in_control()) {
      // The jump key of a swim or a climb is not the next jump's to move.
      free_from = is_on_foot ? free_from : index;
      is_on_foot = !now.can_drift();
    }
    const bool is_jump =
        is_on_foot && way.inputs[index].held.has(Action::jump) && !is_in_control(index + 1) &&
        player_at(index + 1).velocity.y > std::max(player_at(index).velocity.y, 0.0);
    if (!is_jump) {
      continue;
    }
    std::size_t landing = index + 1;
    while (landing < way.inputs.size() && !is_in_control(landing)) {
      ++landing;
    }
    const JumpTimer timer(course, way, static_cast<Ticks>(free_from), static_cast<Ticks>(index),
                          static_cast<Ticks>(landing));
    if (timer.is_needed()) {
      const Ticks window = std::max(timer.widest_window(), Ticks{1});
      jumps.push_back({player_at(index + 1).tick, player_at(index).position,
                       player_at(landing).position, window, window >= second});
    }
    free_from = landing;
    index = landing - 1;
  }
  return jumps;
}

}  // namespace voxstep
