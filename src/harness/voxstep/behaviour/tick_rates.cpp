#include <fmt/format.h>

#include "voxstep/behaviour/behaviours.hpp"
#include "voxstep/behaviour/surroundings.hpp"
#include "voxstep/text/describe.hpp"

// A plain Euler step puts the player ahead or behind by about a tick's travel, so every allowance
// here is a speed times the longer of the two ticks.

namespace voxstep::behaviour {
namespace {

bool steers_alike(const Segment& a, const Segment& b) {
  const auto but_jump = [](Actions held) {
    held.remove(Action::jump);
    return held;
  };
  return but_jump(a.held) == but_jump(b.held) && a.forward == b.forward && a.strafe == b.strafe &&
         a.look_yaw == b.look_yaw;
}

bool has_gait(const Segment& input) {
  return input.held.has(Action::sneak) || input.held.has(Action::sprint);
}

/// The inputs up to where a single tick could decide what follows: a brief change of direction, a
/// jump before the player is up to speed, or a change of gait in mid-air, where the speed gained on
/// the way from one gait to the other is kept.
std::vector<Segment> unhurried_part(const PlayedRun& run, const std::vector<Segment>& inputs) {
  std::vector<Segment> kept;
  double steered_for = 0;
  std::size_t tick = 0;
  for (const Segment& input : inputs) {
    const bool is_new_way = kept.empty() || !steers_alike(kept.back(), input);
    if (is_new_way && !kept.empty() && steered_for < 0.2) {
      break;
    }
    const bool may_change_gait =
        is_new_way && (has_gait(input) || (!kept.empty() && has_gait(kept.back())));
    if (may_change_gait && !is_supported(run.testbed, run.world, run.recording.path[tick + 1])) {
      break;
    }
    steered_for = is_new_way ? 0 : steered_for;
    const bool starts_jump =
        input.held.has(Action::jump) && (kept.empty() || !kept.back().held.has(Action::jump));
    if (starts_jump && steered_for < 0.4) {
      break;
    }
    steered_for += static_cast<double>(input.ticks) / run.testbed.tick_rate();
    tick += static_cast<std::size_t>(input.ticks);
    kept.push_back(input);
  }
  return kept;
}

/// A move that is refused whole leaves no speed in the path, but the parameters may tell it.
double known_top_speed(const Testbed& testbed) {
  const Physics& physics = testbed.physics();
  const double on_foot = std::max({physics.walk_speed, physics.sprint_speed, physics.sneak_speed});
  const double top = on_foot * (testbed.mode() == Mode::fly ? physics.fly_multiplier : 1);
  return testbed.has(Ability::parameters) ? top : 0;
}

std::vector<Segment> retimed(std::vector<Segment> inputs, double from_rate, double to_rate) {
  Ticks old_end = 0;
  Ticks new_end = 0;
  for (Segment& input : inputs) {
    old_end += input.ticks;
    const auto wanted =
        static_cast<Ticks>(std::round(static_cast<double>(old_end) / from_rate * to_rate));
    input.ticks = std::max(Ticks{1}, wanted - new_end);
    new_end += input.ticks;
  }
  return inputs;
}

/// A run by the clock, for as long as it is in the open and has not landed.
class Timeline {
 public:
  Timeline(const Testbed& testbed, const World& world, std::span<const Vec3> path,
           const std::vector<Segment>& inputs, const Vec3& stride = Vec3(0))
      : rate_(testbed.tick_rate()), starts_{0} {
    for (const Segment& input : inputs) {
      starts_.push_back(starts_.back() + static_cast<double>(input.ticks) / rate_);
    }
    const auto planned = static_cast<std::size_t>(script_of(inputs).ticks());
    path = path.first(std::min(path.size(), planned + 1));
    const std::size_t open = ticks_in_the_open(testbed, world, path, stride);
    std::size_t tick = 0;
    for (; tick < open && !has_landed_; ++tick) {
      const bool is_in_air = !is_supported(testbed, world, path[tick + 1]);
      has_landed_ = air_ticks_ > 0 && !is_in_air;
      air_ticks_ += is_in_air ? 1 : 0;
      const Vec3 velocity = (path[tick + 1] - path[tick]) * rate_;
      level_speed_ = std::max(level_speed_, glm::length(horizontal(velocity)));
      vertical_speed_ = std::max(vertical_speed_, std::abs(velocity.y));
    }
    path_ = path.first(has_landed_ ? tick : tick + 1);
  }

  double rate() const { return rate_; }
  double level_speed() const { return level_speed_; }
  double vertical_speed() const { return vertical_speed_; }
  double start_of(std::size_t input) const { return starts_[input]; }
  /// How much of this input it holds, in seconds.
  double length_of(std::size_t input) const {
    return std::min(starts_[input + 1], end()) - starts_[input];
  }
  Vec3 travel_in(std::size_t input, double seconds) const {
    return at(starts_[input] + seconds) - at(starts_[input]);
  }
  double end() const { return static_cast<double>(path_.size() - 1) / rate_; }
  /// The tick by which a fault at this time shows, which takes in any landing just after.
  std::size_t tick_after(double time) const {
    return static_cast<std::size_t>(whole_ticks(time * rate_)) +
           (has_landed_ && time >= end() ? 1 : 0);
  }
  double apex() const { return highest_y(path_) - path_.front().y; }
  bool is_past_apex() const { return has_landed_ || path_.back().y < highest_y(path_); }
  std::optional<double> air_time() const {
    return has_landed_ ? std::optional(air_ticks_ / rate_) : std::nullopt;
  }

 private:
  Vec3 at(double time) const {
    const double ticks = std::clamp(time * rate_, 0.0, static_cast<double>(path_.size() - 1));
    const auto before = static_cast<std::size_t>(ticks);
    return glm::mix(path_[before], path_[std::min(before + 1, path_.size() - 1)],
                    ticks - std::floor(ticks));
  }

  double rate_;
  std::vector<double> starts_;
  std::span<const Vec3> path_;
  double level_speed_ = 0;
  double vertical_speed_ = 0;
  int air_ticks_ = 0;
  bool has_landed_ = false;
};

class RateComparison {
 public:
  RateComparison(const PlayedRun& run, const std::vector<Segment>& inputs, const Timeline& own,
                 const Timeline& other)
      : inputs_(inputs),
        own_(own),
        other_(other),
        dt_(1 / std::min(own.rate(), other.rate())),
        touch_(run.testbed.touch()),
        drift_(rounding_a_tick(run.testbed, run.spawn.position) *
               std::max(own.rate(), other.rate())) {}

  Finding judge() {
    bool has_jumped = false;
    for (std::size_t input = 0; input < inputs_.size() && !finding_.violation; ++input) {
      const double seconds = std::min(own_.length_of(input), other_.length_of(input));
      if (!has_jumped && inputs_[input].held.has(Action::jump) && seconds >= 0) {
        has_jumped = true;
        compare_jumps(input);
      }
      if (seconds <= 0) {
        break;
      }
      compare_travel(input, seconds, has_jumped);
    }
    return finding_;
  }

 private:
  /// Friction applied once a tick changes a speed by a share that grows with the tick.
  double usual_share() const { return 0.02 + 2 * dt_; }

  template <class Value>
  void compare(const Value& own, const Value& other, double allowed, std::string_view sort,
               std::string_view words, double time) {
    finding_.is_checked =
        finding_.is_checked || std::max(glm::length(own), glm::length(other)) > allowed;
    if (!finding_.violation && glm::length(own - other) > allowed) {
      finding_ =
          violated(Invariant::same_at_any_rate, own_.tick_after(time), sort,
                   fmt::format("{} {} at {} Hz, and {} at {} Hz", words, rounded(glm::length(own)),
                               own_.rate(), rounded(glm::length(other)), other_.rate()));
    }
  }

  void compare_travel(std::size_t input, double seconds, bool has_jumped) {
    const Vec3 own = own_.travel_in(input, seconds);
    const Vec3 other = other_.travel_in(input, seconds);
    const double time = own_.start_of(input) + seconds;
    // An error in the speed that the player came with, or a turn, counts on top.
    const double came_with =
        input > 0 ? glm::length(horizontal(own_.travel_in(0, own_.start_of(input)))) : 0;
    const bool was_moving = came_with > touch_;
    const bool turns = was_moving && stick_in(inputs_[input]) != glm::dvec2(0) &&
                       !steers_alike(inputs_[input - 1], inputs_[input]);
    const double share =
        usual_share() + (was_moving ? 2 * dt_ / std::max(own_.length_of(input - 1), 0.2) : 0);
    const double slack = touch_ / 4 + drift_ * seconds;
    const std::string span = fmt::format("in {} s the player", rounded(seconds));
    compare(horizontal(own), horizontal(other),
            (turns ? 4 : 2) * std::max(own_.level_speed(), other_.level_speed()) * dt_ +
                share * std::max(glm::length(horizontal(own)), glm::length(horizontal(other))) +
                slack,
            "walk", span + " goes", time);
    if (!has_jumped) {
      compare(own.y, other.y,
              2 * std::max(own_.vertical_speed(), other_.vertical_speed()) * dt_ +
                  (0.02 + dt_ / 2) * std::max(std::abs(own.y), std::abs(other.y)) + touch_ + slack,
              "fall", span + " falls", time);
    }
  }

  void compare_jumps(std::size_t input) {
    const Timeline& lower = own_.apex() < other_.apex() ? own_ : other_;
    const Timeline& finer = own_.rate() > other_.rate() ? own_ : other_;
    const bool never_rose = lower.apex() < touch_ && lower.end() > lower.start_of(input) + 0.25;
    if (lower.is_past_apex() || never_rose) {
      compare(own_.apex(), other_.apex(),
              finer.vertical_speed() * dt_ + 0.02 * lower.apex() + touch_ / 4 + drift_, "jump",
              "the jump rises", own_.end());
    }
    if (own_.air_time() && other_.air_time()) {
      compare(*own_.air_time(), *other_.air_time(), 3 * dt_ + 0.02 * *own_.air_time(), "jump",
              "the seconds in the air are", own_.end());
    }
  }

  const std::vector<Segment>& inputs_;
  const Timeline& own_;
  const Timeline& other_;
  double dt_;
  double touch_;
  double drift_;  ///< The speed that rounding alone could add.
  Finding finding_;
};

}  // namespace

Finding check_tick_rates(const PlayedRun& run) {
  const Testbed& testbed = run.testbed;
  const std::size_t open = ticks_in_the_open(testbed, run.world, run.recording.path);
  const std::vector<Segment> inputs = unhurried_part(run, first_ticks(run.recording.inputs, open));
  if (inputs.empty() || traits_of(testbed.physics().motion).tick_rate) {
    return {};
  }
  const Timeline own(testbed, run.world, run.recording.path, inputs);
  Finding finding;
  for (const double rate : rates_to_compare(run)) {
    if (rate == testbed.tick_rate()) {
      continue;
    }
    const Testbed retuned = testbed.at_rate(rate);
    Draft draft = retuned.scene({}, {}, retimed(inputs, testbed.tick_rate(), rate));
    draft.world = run.world;
    draft.spawn = run.spawn;
    const Recording recording = retuned.play(draft);
    const Timeline other(retuned, run.world, recording.path, draft.inputs);
    Finding found = RateComparison(run, inputs, own, other).judge();
    if (found.violation) {
      const double level =
          std::max({own.level_speed(), other.level_speed(), known_top_speed(testbed)});
      const Vec3 stride =
          Vec3(level, std::max(own.vertical_speed(), other.vertical_speed()), level) /
          std::min(own.rate(), rate);
      const Timeline own_clear(testbed, run.world, run.recording.path, inputs, stride);
      const Timeline other_clear(retuned, run.world, recording.path, draft.inputs, stride);
      found = RateComparison(run, inputs, own_clear, other_clear).judge();
    }
    if (found.violation) {
      return found;
    }
    finding.is_checked = finding.is_checked || found.is_checked;
  }
  return finding;
}

}  // namespace voxstep::behaviour
