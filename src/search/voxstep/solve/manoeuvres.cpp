#include "voxstep/solve/rollout.hpp"

namespace voxstep {
namespace {

/// A way to go: the keys that are down, and the yaw.
struct Heading {
  Actions held;
  double yaw = 0;
};

class Manoeuvre {
 public:
  Manoeuvre(Rollout& rollout, Rng& rng)
      : rollout_(rollout),
        course_(rollout.course()),
        rng_(rng),
        level_(course_.may_turn ? 0 : rollout.player().pitch) {}

  void perform() {
    Heading heading = draw_heading();
    for (const Action toggle : {Action::fly, Action::hover}) {
      if (may(toggle) && rng_.percent(10)) {
        hold({{toggle}, heading.yaw}, 1);
      }
    }
    if (may(Action::break_block) && rng_.percent(20)) {
      dig(heading);
    } else if (may(Action::place_block) && rng_.percent(30)) {
      build(heading);
    }
    const Player& player = rollout_.player();
    if (!player.on_ground || player.in_water || player.mode != Mode::walk) {
      drift(heading);
    } else if (may(Action::jump) && rng_.percent(55)) {
      leap(heading);
    } else {
      hold(heading, strides(rng_.pick({0.25, 0.5, 1.0, 1.0, 2.0, 4.0})),
           [&] { return rollout_.is_in_control(); });
    }
    come_down(heading);
  }

 private:
  bool may(Action action) const { return course_.allowed.has(action); }

  Ticks seconds(double time) const { return ticks_taken(time, course_.rules.tick_rate); }
  Ticks strides(double count) const {
    return seconds(
        std::min(count * course_.stride / std::max(course_.rules.walk_speed, 1e-9), 10.0));
  }

  Heading with(Heading heading, Action action) const {
    if (may(action)) {
      heading.held.add(action);
    }
    return heading;
  }

  Heading draw_heading() {
    Heading heading{{}, rollout_.player().yaw};
    if (course_.may_turn) {
      const Vec3& feet = rollout_.player().position;
      const int kind = rng_.between(0, 9);
      const int step = kind < 5 ? 45 : 5;
      const std::size_t stage = rollout_.stage();
      heading.yaw =
          kind == 0 && stage < course_.targets.size()
              ? whole_yaw_toward(horizontal(nearest_point(course_.targets[stage], feet) - feet))
              : rng_.between(1 - 180 / step, 180 / step) * step;
    }
    if (course_.may_turn && may(Action::forward)) {
      heading.held.add(Action::forward);
    } else {
      for (const auto& pair :
           {std::array{Action::forward, Action::back}, {Action::left, Action::right}}) {
        heading = rng_.percent(70) ? with(heading, rng_.pick_from(pair)) : heading;
      }
    }
    const int gait = rng_.between(0, 19);
    if (gait == 0) {
      return with(heading, Action::sneak);
    }
    return gait < 12 ? with(heading, Action::sprint) : heading;
  }

  void hold(const Heading& heading, Ticks ticks, const Rollout::Condition& keep_on = {}) {
    rollout_.hold({.held = heading.held, .yaw = heading.yaw, .pitch = level_}, ticks, keep_on);
  }

  /// Swimming, climbing or flying, where the keys also steer up and down.
  void drift(Heading& heading) {
    const int lift = rng_.between(0, 9);
    heading.held = rng_.percent(15) ? Actions() : heading.held;
    if (lift < 7) {
      heading = with(heading, lift < 5 ? Action::jump : Action::sneak);
    }
    hold(heading, strides(rng_.pick({0.5, 1.0, 2.0, 4.0})));
  }

  void leap(Heading& heading) {
    // A run-up ends at the last tick that allows a jump, which is what the longest jumps need.
    hold(heading, rng_.percent(35) ? 0 : strides(rng_.pick({0.3, 0.6, 1.0, 2.0, 4.0})), [&] {
      return !rollout_.would_lose_footing(heading.held, heading.yaw) && !rollout_.is_done();
    });
    if (rng_.percent(10)) {
      heading = draw_heading();
    }
    hold(with(heading, Action::jump), 1);
  }

  /// Waits for the landing. At most once in mid-air, it releases the keys or changes heading.
  void come_down(Heading heading) {
    const auto is_falling = [&] { return !rollout_.is_in_control(); };
    const Ticks longest = seconds(20);
    const Ticks change = rng_.percent(50) ? seconds(rng_.number(0.05, 0.9)) : longest;
    hold(heading, change, is_falling);
    if (change < longest && is_falling() && !rollout_.is_done()) {
      heading = rng_.percent(60) ? Heading{{}, heading.yaw} : draw_heading();
      hold(heading, longest - change, is_falling);
    }
  }

  void dig(const Heading& heading) {
    for (const double pitch : {rng_.pick({0.0, 0.0, 45.0, -90.0}), -55.0}) {
      const World& world = rollout_.state().world;
      const std::uint64_t before = world.revision();
      const Input input{.held = {Action::break_block},
                        .yaw = heading.yaw,
                        .pitch = course_.may_turn ? pitch : level_};
      rollout_.hold(input, 1);
      rollout_.hold(input, seconds(10) - 1, [&] {
        return world.revision() == before && rollout_.player().digging.stage != Digging::no_cracks;
      });
    }
  }

  /// Places a block: under the feet at the top of a jump, ahead, or behind after leaving a ledge.
  void build(Heading& heading) {
    const int kind = course_.may_turn ? rng_.between(0, 2) : 3;
    if (kind == 0) {
      heading.held = {};
      hold(with(heading, Action::jump), 1);
      hold(heading, seconds(2), [&] { return rollout_.player().velocity.y > 0; });
    } else if (kind == 2) {
      hold(heading, strides(2), [&] { return rollout_.player().on_ground; });
    }
    const std::array pitches{-90.0, -50.0, -80.0, level_};
    const double yaw = kind == 2 ? heading.yaw + (heading.yaw > 0 ? -180 : 180) : heading.yaw;
    rollout_.hold({.held = {Action::place_block},
                   .yaw = yaw,
                   .pitch = pitches[static_cast<std::size_t>(kind)]},
                  1);
  }

  Rollout& rollout_;
  const Course& course_;
  Rng& rng_;
  double level_;  ///< The pitch, when it is not aiming.
};

}  // namespace

void try_manoeuvre(Rollout& rollout, Rng& rng) { Manoeuvre(rollout, rng).perform(); }

}  // namespace voxstep
