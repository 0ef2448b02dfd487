#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/fuzz/aims.hpp"

// Cases about how the player moves, over open ground and off its edge. The floors are no larger
// than they must be, since an adapter may set each cell by itself.

namespace voxstep::sketches {
namespace {

constexpr Vec3 mid_cell{0.5, 0, 0.5};

Actions with(Actions held, const Actions& more) {
  held.add_all(more);
  return held;
}

Actions gait(int number) {
  constexpr auto gaits = std::to_array<Actions>(
      {{}, {Action::sprint}, {Action::sneak}, {Action::jump}, {Action::sprint, Action::jump}});
  return gaits[static_cast<std::size_t>(number) % gaits.size()];
}

}  // namespace

Sketch diagonal(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  Segment input = hold(aiming, 1.5, gait(aiming.kind));
  if (aiming.kind < 5) {
    input.held.add(rng.pick({Action::forward, Action::forward, Action::forward, Action::back}));
    input.held.add(rng.pick({Action::left, Action::right}));
  } else if (aiming.kind < 9 || !aiming.engine.abilities.has(Ability::analog)) {
    input.held.add(Action::forward);
    input.look_yaw = rng.pick({45, 45, 45, 30});
  } else {
    input.held = {};
    input.forward = 1;
    input.strafe = rng.sign() / 2.0;
  }
  return {{yard(18)}, mid_cell, {input}};
}

Sketch turn(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  Sketch sketch{{yard(12)}, mid_cell, {}};
  for (const Actions& keys :
       {Actions{Action::forward},
        rng.pick<Actions>({{Action::right}, {Action::back, Action::left}, {}})}) {
    const double yaw = rng.pick({0, 0, 45, rng.between(-180, 180)});
    const double pitch = rng.pick({0, -60, 60, -89});
    sketch.inputs.push_back(hold(aiming, 0.5, with(keys, gait(aiming.kind)), yaw, pitch));
  }
  return sketch;
}

Sketch timed(const Aiming& aiming) {
  const Actions ahead{Action::forward};
  const Fill runway = stone({-2, -1, -36}, {10, -1, 2});
  switch (aiming.kind) {
    case 0:
    case 1:
    case 2:  // A start, a steady pace, and a stop.
      return {{runway},
              mid_cell,
              {hold(aiming, 0.5, with(ahead, gait(aiming.kind))),
               hold(aiming, 2, with(ahead, gait(aiming.kind)), 0, -1), hold(aiming, 1)}};
    case 3:
      return {{runway}, mid_cell, {hold(aiming, 1, ahead), hold(aiming, 1, {Action::right})}};
    case 4:
    case 5:
    case 6: {  // A jump on the spot, at a walk, and at a sprint.
      const Actions run = aiming.kind == 4 ? Actions() : with(ahead, gait(aiming.kind - 5));
      return {{runway},
              mid_cell,
              {hold(aiming, 1, run), hold(aiming, 0.5, with(run, {Action::jump})),
               hold(aiming, 1.5, run)}};
    }
    default:  // A fall that is long enough for drag to tell.
      return {{runway},
              {0.5, 250, 0.5},
              {hold(aiming, aiming.kind == 7 ? 3 : 1, aiming.kind == 7 ? Actions() : ahead)}};
  }
}

Sketch edge(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const double inset = rng.pick({0.5, 0.5, 0.25, rng.between(5, 95) / 100.0});
  // The ground ends at z = 0, and at x = 0 unless more is added.
  Sketch sketch{{stone({0, -1, 0}, {3, -1, 3})}, {inset, 0, inset}, {}};
  Actions keys{Action::forward};
  double yaw = 45;
  switch (aiming.kind) {
    case 0:  // Straight at an edge, with each key in turn.
      sketch.feet.x = 1.5;
      std::tie(keys, yaw) = rng.pick<std::pair<Actions, double>>({{{Action::forward}, 0},
                                                                  {{Action::back}, 180},
                                                                  {{Action::right}, 90},
                                                                  {{Action::left}, -90}});
      break;
    case 1:  // Along an edge, to its end.
      sketch.feet.x = 1.25;
      yaw = rng.between(25, 65);
      break;
    case 2:
    case 3:  // An outside corner.
      break;
    case 4:
    case 5:
    case 6:  // An inside corner.
      sketch.blocks.push_back(stone({-4, -1, 0}, {-1, -1, 3}));
      sketch.blocks.push_back(stone({0, -1, -4}, {3, -1, -1}));
      sketch.feet.x += aiming.kind == 6 ? rng.between(-5, 5) / 100.0 : 0;
      break;
    case 7:  // Beside a wall that goes on past the edge.
      sketch.blocks.push_back(stone({-1, 0, -4}, {-1, 2, 3}));
      sketch.feet.x = 0.25 + half_width(aiming);
      yaw = 20;
      break;
    case 8:  // Into a wall whose foot would hold the body, if the move were not stopped.
      sketch.blocks.push_back(stone({-1, -1, -4}, {-1, 2, 3}));
      sketch.feet.x = 0.1 + half_width(aiming);
      yaw = rng.between(35, 60);
      break;
    default:  // The top of a pillar.
      sketch.blocks = {stone({0, -3, 0}, {0, -1, 0})};
      yaw = rng.between(-180, 180);
  }
  if (aiming.kind == 3 || aiming.kind == 5) {
    keys.add(Action::left);
    yaw = 0;
  }
  if (rng.percent(30)) {
    const int depth = rng.between(3, 5);
    sketch.blocks.push_back(stone({-4, -depth, -4}, {3, -depth, 3}));
  }
  sketch.inputs = {hold(aiming, 0.25, {Action::sneak}, yaw),
                   hold(aiming, 2.5, with(keys, {Action::sneak}), yaw)};
  return sketch;
}

Sketch fall(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const int height =
      rng.pick({rng.between(2, 5), rng.between(5, 9), rng.between(5, 9), rng.between(10, 40)});
  // Time enough under the Earth's gravity, which is as low as games go, and a moment more.
  const double seconds = std::sqrt(height / 4.9) + 0.5;
  const Actions ahead{Action::forward};
  Sketch sketch{{stone({-1, -4, -32}, {1, -1, 1})}, {0.5, height, 0.5}, {}};
  if (aiming.kind < 6) {
    constexpr auto keys = std::to_array<Actions>({{},
                                                  {},
                                                  {Action::jump},
                                                  {Action::sneak},
                                                  {Action::forward},
                                                  {Action::forward, Action::sprint}});
    // The second kind goes past any top speed, and so past any damage that rests on speed.
    sketch.feet.y = aiming.kind == 1 ? rng.between(40, 90) : height + rng.pick({0.0, 0.5, 0.25});
    sketch.inputs = {hold(aiming, aiming.kind == 1 ? 4.5 : seconds,
                          keys[static_cast<std::size_t>(aiming.kind)])};
    if (aiming.kind == 0 && aiming.engine.abilities.has(Ability::boxes) && rng.percent(50)) {
      sketch.blocks.push_back({{{-1, 0, -1}, {1, 0, 1}}, built_in_block("slab")});
      sketch.feet.y += 4;
    }
  } else if (aiming.kind < 8) {  // Off a ledge, at a walk or with a jump.
    sketch.blocks.push_back(stone({0, 0, 0}, {0, height - 1, 0}));
    sketch.inputs = {hold(aiming, 0.25),
                     hold(aiming, 0.5, with(ahead, gait(aiming.kind == 6 ? 0 : 3))),
                     hold(aiming, seconds, ahead)};
  } else if (aiming.kind == 8) {  // Down a wall, leaning on it.
    sketch.blocks.push_back(stone({-1, 0, -2}, {1, height + 2, -2}));
    sketch.inputs = {hold(aiming, seconds, ahead)};
  } else if (aiming.kind == 9) {  // Many hops, none of which is a fall.
    sketch.feet.y = 0;
    sketch.inputs = {hold(aiming, 4, {Action::jump})};
  } else {  // Down terraces, which are none either.
    for (int step = 0; step < 6; ++step) {
      sketch.blocks.push_back(stone({0, 0, -3 * step - 1}, {0, 5 - step, 1}));
    }
    sketch.feet.y = 6;
    sketch.inputs = {hold(aiming, 4.5, ahead)};
  }
  // Damage that was put off comes with the next move.
  sketch.inputs.push_back(hold(aiming, 0.5));
  sketch.inputs.push_back(hold(aiming, 0.25, {Action::jump, Action::forward}));
  sketch.inputs.push_back(hold(aiming, 1));
  return sketch;
}

}  // namespace voxstep::sketches
