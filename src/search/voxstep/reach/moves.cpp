#include "voxstep/reach/moves.hpp"

namespace voxstep {
namespace {

constexpr double longest_fall = 20;  // In seconds.

Ticks ticks_of(const Rollout& rollout, double seconds) {
  return ticks_taken(seconds, rollout.course().rules.tick_rate);
}

Ticks ticks_to_walk(const Rollout& rollout, double strides) {
  const Course& course = rollout.course();
  return ticks_of(
      rollout, std::min(strides * course.stride / std::max(course.rules.walk_speed, 1e-9), 10.0));
}

Input no_keys(const Rollout& rollout) {
  return {.yaw = rollout.player().yaw, .pitch = rollout.player().pitch};
}

Input also(const Rollout& rollout, Input input, Action action) {
  if (rollout.course().allowed.has(action)) {
    input.held.add(action);
  }
  return input;
}

/// The allowed keys, and the yaw if it may turn, that come nearest to going along `yaw`.
Input keys_along(const Rollout& rollout, double yaw) {
  using enum Action;
  constexpr std::array<Actions, 8> keys{{{forward},
                                         {forward, left},
                                         {left},
                                         {back, left},
                                         {back},
                                         {back, right},
                                         {right},
                                         {forward, right}}};
  const Course& course = rollout.course();
  Input best = no_keys(rollout);
  double least_miss = 90;
  for (std::size_t eighth = 0; eighth < keys.size(); ++eighth) {
    if (!keys[eighth].without(course.allowed).empty()) {
      continue;
    }
    const double facing = yaw - 45 * static_cast<double>(eighth);
    if (course.may_turn) {
      return {.held = keys[eighth], .yaw = facing};
    }
    if (const double miss = std::abs(std::remainder(facing - best.yaw, 360)); miss < least_miss) {
      least_miss = miss;
      best.held = keys[eighth];
    }
  }
  return best;
}

/// In whole degrees, from the left of straight behind to straight behind.
double nth_heading(int index, int count) { return std::floor(360.0 * (index + 1) / count) - 180; }

void hold_until_landed(Rollout& rollout, const Input& input) {
  rollout.hold(input, ticks_of(rollout, longest_fall), [&] { return !rollout.is_in_control(); });
}

void drift(const Rollout& start, const MoveListener& listener) {
  const auto go = [&](const Input& input, double strides) {
    Rollout rollout = start.fork();
    rollout.hold(input, ticks_to_walk(start, strides));
    if (strides > 1) {
      hold_until_landed(rollout, input);
    }
    come_to_rest(rollout, listener);
  };
  constexpr int headings = 8;
  for (int index = 0; index <= headings; ++index) {
    const Input level =
        index < headings ? keys_along(start, nth_heading(index, headings)) : no_keys(start);
    const bool flies = start.player().mode != Mode::walk;
    for (const Input& input : {level, also(start, level, Action::jump)}) {
      go(input, 1);
      // In a liquid it takes longer to stop rising, or to climb out.
      if (!flies && (index == headings || index % 2 == 1)) {
        go(input, index == headings ? 8 : 4);
      }
    }
    if (flies) {
      go(also(start, level, Action::sneak), 1);
    }
  }
}

/// Goes on through the air with the keys down. After each stride, up to `cuts` times, a copy lets
/// go of them.
void fly_on(Rollout& rollout, const Input& input, int cuts, const MoveListener& listener) {
  const double stride = rollout.course().stride;
  for (; cuts > 0; --cuts) {
    const Vec3 from = rollout.player().position;
    const auto is_within_stride = [&] {
      const Vec3 gone = horizontal(rollout.player().position - from);
      return glm::dot(gone, gone) < stride * stride;
    };
    rollout.hold(input, ticks_of(rollout, longest_fall),
                 [&] { return !rollout.is_in_control() && is_within_stride(); });
    if (rollout.is_in_control() || rollout.is_done() || is_within_stride()) {
      break;
    }
    Rollout cut = rollout.fork();
    come_to_rest(cut, listener);
  }
  hold_until_landed(rollout, input);
  come_to_rest(rollout, listener);
}

void jump_after(Ticks run_up, const Rollout& start, const Input& run, int cuts,
                const MoveListener& listener) {
  if (start.course().allowed.has(Action::jump)) {
    Rollout rollout = start.fork();
    rollout.hold(run, run_up);
    rollout.hold(also(start, run, Action::jump), 1);
    fly_on(rollout, run, cuts, listener);
  }
}

void leap_along(const Rollout& start, const Input& run, const MoveListener& listener) {
  constexpr int cuts = 256;
  jump_after(0, start, run, cuts, listener);

  Rollout runner = start.fork();
  runner.hold(run, ticks_to_walk(start, 2), [&] { return runner.can_jump(); });
  if (!runner.can_jump()) {
    const Ticks to_edge = runner.player().tick - start.player().tick - 1;
    jump_after(to_edge, start, run, cuts, listener);
    // An engine that does not tell of its coyote time may still have some.
    if (!start.course().tells_its_state) {
      jump_after(to_edge + ticks_of(start, 0.08), start, run, cuts, listener);
    }
  }
  fly_on(runner, run, cuts, listener);
}

/// Jumps on the spot, to learn how high that goes.
Prospects look_around(const Rollout& start, const SpotGrid& grid,
                      const Prospects::IsKnown& is_known, const MoveListener& listener) {
  Rollout hop = start.fork();
  hop.hold(also(start, no_keys(start), Action::jump), ticks_of(start, 5),
           [&] { return hop.inputs().empty() || hop.player().velocity.y > 0; });
  Prospects prospects(start, hop, grid, is_known);
  come_to_rest(hop, listener);
  return prospects;
}

/// Sets off to one side of the target and turns to it in mid-air, which gets round a pillar.
void curve_toward(const Vec3& target, const Rollout& start, Rng& rng,
                  const MoveListener& listener) {
  Rollout rollout = start.fork();
  const auto run_at = [&](double aside) {
    const double yaw = whole_yaw_toward(horizontal(target - rollout.player().position));
    return also(start, keys_along(rollout, yaw + aside), Action::sprint);
  };
  const auto is_in_air = [&] { return !rollout.is_in_control(); };
  const int spread = rng.pick({5, 30, 70});
  const Input run = run_at(rng.between(-spread, spread));
  rollout.hold(run, rng.percent(25) ? 0 : ticks_to_walk(start, rng.number(0.3, 4)),
               [&] { return !rollout.would_lose_footing(run.held, run.yaw); });
  rollout.hold(also(start, run, Action::jump), 1);
  rollout.hold(run, ticks_of(start, rng.number(0, 0.5)), is_in_air);
  if (rng.percent(50)) {
    const Input passing = run_at(rng.between(-spread, spread));
    rollout.hold(passing, ticks_of(start, rng.number(0, 0.4)), is_in_air);
  }
  const Input homing = run_at(0);
  rollout.approach(target, homing, is_in_air);
  if (rng.percent(30)) {
    hold_until_landed(rollout, homing);
  }
  come_to_rest(rollout, listener);
}

void chain_manoeuvres(const Rollout& start, Rng& rng, const MoveListener& listener) {
  Rollout rollout = start.fork();
  for (int left = rng.pick({1, 1, 2, 3}); left > 0 && !rollout.is_done(); --left) {
    try_manoeuvre(rollout, rng);
    Rollout stopped = rollout;
    rollout.forget_cost();
    come_to_rest(stopped, listener);
  }
}

/// On ice, letting go of the keys would take too long.
void brake(Rollout& rollout) {
  const Vec3 slide = horizontal(rollout.player().velocity);
  rollout.hold(keys_along(rollout, whole_yaw_toward(-slide)), ticks_of(rollout, 3), [&] {
    const Player& player = rollout.player();
    return player.on_ground && player.grip < 1 &&
           glm::dot(player.velocity, slide) > 0.1 * glm::dot(slide, slide);
  });
}

}  // namespace

void come_to_rest(Rollout& rollout, const MoveListener& listener) {
  const Input idle = no_keys(rollout);
  const Player& player = rollout.player();
  const auto is_sliding = [&] { return player.on_ground && !is_at_rest(rollout.course(), player); };
  constexpr int most_drops = 4;
  hold_until_landed(rollout, idle);
  for (int drops = 0; drops < most_drops && is_sliding() && !rollout.is_done(); ++drops) {
    rollout.hold(idle, 1);
    if (is_sliding()) {
      const Rollout moving = rollout.fork();
      if (player.grip < 1) {
        brake(rollout);
      }
      rollout.hold(idle, ticks_of(rollout, 3), is_sliding);
      // A place may be one to pass over and never to stop on, as a lone block of ice is.
      if (!player.on_ground ||
          glm::distance(player.position, moving.player().position) > rollout.course().stride / 2) {
        listener(moving);
      }
    }
    hold_until_landed(rollout, idle);
  }
  listener(rollout);
}

bool try_steps(const Rollout& start, const SpotGrid& grid, const MoveListener& listener) {
  const Player& player = start.player();
  Rollout idler = start.fork();
  come_to_rest(idler, listener);
  for (const Action toggle : {Action::fly, Action::hover}) {
    if (start.course().allowed.has(toggle)) {
      Rollout rollout = start.fork();
      rollout.hold(also(start, no_keys(start), toggle), 1);
      rollout.hold(no_keys(start), 1);
      come_to_rest(rollout, listener);
    }
  }
  if (!player.on_ground || start.can_drift()) {
    drift(start, listener);
  }
  if (!player.on_ground) {
    return true;
  }
  bool meets_something = false;
  for_each_cell({{-1, 0, -1}, {1, 0, 1}}, [&](const Cell& over) {
    if (over == Cell(0)) {
      return;
    }
    const Vec3 aim = grid.aim_from(player.position, over.x, over.z);
    Rollout rollout = start.fork();
    rollout.approach(aim, keys_along(start, whole_yaw_toward(aim - player.position)),
                     [&] { return rollout.player().on_ground; });
    const Vec3 miss = rollout.player().position - aim;
    meets_something = meets_something || rollout.is_lost() || !rollout.player().on_ground ||
                      std::abs(miss.y) > grid.pitch() / 4 || glm::length(miss) > grid.pitch() / 2;
    come_to_rest(rollout, listener);
  });
  return meets_something;
}

void try_leaps(const Rollout& start, const SpotGrid& grid, const Prospects::IsKnown& is_known,
               bool all_round, const MoveListener& listener) {
  const Prospects prospects = look_around(start, grid, is_known, listener);
  const int headings = start.course().effort.surveys_finely ? 16 : 8;
  for (int index = 0; index < headings; ++index) {
    const double yaw = nth_heading(index, headings);
    const Input run = also(start, keys_along(start, yaw), Action::sprint);
    if (prospects.along(yaw)) {
      leap_along(start, run, listener);
    } else if (all_round && index % 2 == 1) {
      jump_after(0, start, run, 0, listener);
    }
  }
  // A far target may lie between two headings.
  if (const auto& targets = start.course().targets; start.stage() < targets.size()) {
    const Vec3& feet = start.player().position;
    const Vec3 way = horizontal(nearest_point(targets[start.stage()], feet) - feet);
    if (const double yaw = whole_yaw_toward(way); prospects.along(yaw)) {
      leap_along(start, also(start, keys_along(start, yaw), Action::sprint), listener);
    }
  }
}

void try_at_random(const Rollout& start, const SpotGrid& grid, const Prospects::IsKnown& is_known,
                   Rng& rng, const MoveListener& listener) {
  constexpr int tries = 4;
  for (int tried = 0; tried < tries; ++tried) {
    chain_manoeuvres(start, rng, listener);
  }
  if (!start.player().on_ground) {
    return;
  }
  const Prospects prospects = look_around(start, grid, is_known, listener);
  constexpr int looks = 12;
  for (int looked = 0; looked < looks; ++looked) {
    if (const auto target = prospects.along(rng.between(-179, 180))) {
      for (int tried = 0; tried < tries; ++tried) {
        curve_toward(*target, start, rng, listener);
      }
    }
  }
}

}  // namespace voxstep
