#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "voxstep/route/step.hpp"
#include "voxstep/text/describe.hpp"

// Each tick, the player wants to move straight at the point, as fast as still lets it stop there.
// It pushes by the difference between that and how it would coast, so it has no orbit to fall into.
// All lengths here are level, and speeds are lengths a tick.

namespace voxstep {
namespace {

/// The highest speed from which slowing by `brake` a tick ends within `distance`.
double speed_to_stop_in(double distance, double brake) {
  return std::min(distance, std::sqrt(brake * (brake / 4 + 2 * distance)) - brake / 2);
}

/// So that due north is 0 and full ahead is 1, and like ticks are recorded as one input.
double tidied(double number) { return std::round(number * 10'000) / 10'000 + 0.0; }

double bearing_of(const Vec3& direction) { return tidied(yaw_toward(direction)); }

class WalkStep final : public RouteStep {
 public:
  WalkStep(const WalkTo& goal, const RouteRun& run)
      : goal_(goal),
        run_(run),
        simulation_(run.audited.simulation),
        is_analog_(fitted_to(simulation_.rules().motion, run.audited.engine.profile())
                       .abilities.has(Ability::analog)),
        first_tick_(simulation_.player().tick) {}

  bool ends_before(Segment& input) override {
    const Vec3 way = horizontal(offset());
    if (simulation_.player().tick == first_tick_) {
      const bool is_there = !(glm::length(way) > nearness());
      yaw_ = input.look_yaw.value_or(is_there ? run_.as_written.player().yaw : bearing_of(way));
    }
    input.held.remove(Action::forward);
    input.look_yaw = yaw_;
    if (has_arrived()) {
      return true;
    }
    if (is_finite(way) && !may_keep_on(way)) {
      steer(input, way);
    }
    input = pushing(input, push_);
    return false;
  }

  Mismatch unmet() const override {
    const std::string point = describe(goal_.point);
    const EngineProfile& engine = run_.audited.engine.profile();
    const double distance = glm::length(offset());
    const bool may_be_digital =
        is_analog_ && !engine.abilities.has(Ability::full_state) && distance < gain_ + nearness();
    return {
        goal_.within ? fmt::format("to come within {} of {}", *goal_.within, point)
                     : "to come to rest at " + point,
        fmt::format("{} away{}", rounded(distance),
                    may_be_digital ? " (if it takes only whole key presses, give --digital)" : "")};
  }

 private:
  Vec3 offset() const { return goal_.point - run_.as_written.player().position; }
  double speed() const {
    return glm::length(horizontal(simulation_.player().velocity)) / simulation_.rules().tick_rate;
  }

  /// How near counts as on the point. Whole key presses cannot do better than one push.
  double nearness() const {
    const Vec3 rounding =
        resolution_at(simulation_.player().position, run_.audited.engine.profile());
    return std::max({0.01 * simulation_.world().cell_size(), 4 * largest_magnitude(rounding),
                     is_analog_ ? 0 : gain_});
  }

  bool has_arrived() const {
    const Player& player = simulation_.player();
    const double cell = simulation_.world().cell_size();
    const bool is_near = glm::length(horizontal(offset())) <= goal_.within.value_or(nearness()) &&
                         std::abs(offset().y) <= std::max(goal_.within.value_or(0), cell);
    const bool is_held_up = player.on_ground || player.in_water || player.climbing ||
                            player.mode == Mode::hover || player.mode == Mode::fly;
    const double still = is_analog_ ? 0.01 * cell / simulation_.rules().tick_rate : gain_ / 2;
    return is_near && (goal_.within || (is_held_up && speed() <= still));
  }

  /// Far from the point and on course, the last push will do for a while. That keeps the recorded
  /// inputs short, and spares a controller most of its requests.
  bool may_keep_on(const Vec3& way) const {
    const double distance = glm::length(way);
    return simulation_.player().tick < steer_again_at_ &&
           glm::dot(push_, way) > 0.99999 * distance &&
           speed() + gain_ < speed_to_stop_in(distance / 2, brake_);
  }

  /// `push` is 1 long at most.
  Segment pushing(Segment input, const Vec3& push) const {
    if (is_analog_) {
      const Orientation axes = orientation(yaw_, 0);
      const auto part = [&](const Vec3& axis) {
        return glm::length(push) > 0.999 ? tidied(glm::dot(push, axis))
                                         : glm::dot(push, axis) + 0.0;
      };
      input.forward = part(axes.forward);
      input.strafe = part(axes.right);
    } else if (glm::length(push) > 0.5) {
      input.held.add(Action::forward);
      input.look_yaw = bearing_of(push);
    }
    return input;
  }

  /// Braking may end a sprint, and the push then weakens over some ticks, which one does not show.
  double share_after_sprint() const {
    const Player& player = simulation_.player();
    const double walk_speed = simulation_.rules().walk_speed;
    return player.sprinting && walk_speed > 0 ? std::min(1.0, walk_speed / player.speed) : 1;
  }

  void steer(const Segment& input, const Vec3& way) {
    const auto move_with = [&](const Vec3& push) {
      return horizontal(Rehearsal(simulation_, run_.placement).play(pushing(input, push)));
    };
    const double distance = glm::length(way);
    const Vec3 toward = distance > 0 ? way / distance : orientation(yaw_, 0).forward;
    const Vec3 coast = move_with(Vec3(0));
    const auto effect_of = [&](const Vec3& push) { return glm::length(move_with(push) - coast); };

    // A wall may hide either effect. Some of the braking is kept in hand for worse ground.
    const double backward = effect_of(-toward);
    gain_ = std::max(effect_of(toward), backward);
    brake_ = 0.75 * std::max(backward, gain_ / 8) * share_after_sprint();
    steer_again_at_ = simulation_.player().tick + ticks_taken(0.25, simulation_.rules().tick_rate);
    if (!(gain_ > 0) || !std::isfinite(gain_)) {
      push_ = toward;
      return;
    }
    const Vec3 change = toward * speed_to_stop_in(distance, brake_) - coast;
    const double wanted = glm::length(change);
    push_ = change / std::max(wanted, glm::dot(change, toward) < 0 ? backward : gain_);

    // Between two walls that are nearer than one tick's move, the gain is more than it seemed.
    constexpr int most_tries = 32;
    for (int tries = 0; tries < most_tries && is_analog_ && wanted > 0; ++tries) {
      const double effect = effect_of(push_);
      if (!(effect > 1.01 * wanted + nearness() / 4)) {
        break;
      }
      push_ *= std::min(wanted / effect, 0.75);
    }
  }

  const WalkTo& goal_;
  const RouteRun& run_;
  const Simulation& simulation_;
  bool is_analog_;
  Ticks first_tick_;
  double yaw_ = 0;
  Vec3 push_{0};
  double gain_ = 0;  ///< How much a full push changed one tick's move, when last tried.
  double brake_ = 0;
  Ticks steer_again_at_ = 0;
};

}  // namespace

std::unique_ptr<RouteStep> make_step(const WalkTo& goal, const RouteRun& run) {
  return std::make_unique<WalkStep>(goal, run);
}

}  // namespace voxstep
