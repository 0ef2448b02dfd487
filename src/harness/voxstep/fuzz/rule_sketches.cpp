#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/fuzz/aims.hpp"

// Cases for the mechanics that the parameters promise, each with a tuning that has the mechanic.

namespace voxstep::sketches {

void tune_for_grip(Physics& physics, Rng& /*rng*/) { physics.motion = Motion::inertial; }

Sketch changing_grip(const Aiming& aiming) {
  const CellRange track{{-1, -1, -24}, {1, -1, 1}};
  const BlockId ice = built_in_block("ice");
  const auto keys =
      aiming.rng.pick<Actions>({{Action::forward}, {Action::forward, Action::sprint}});
  Sketch sketch{{{track, aiming.kind == 2 ? stone_block : ice}},
                {0.5, 0, 0.5},
                {hold(aiming, aiming.rng.between(10, 20) / 10.0, keys), hold(aiming, 0.5, keys)}};
  // The ground turns to air, to stone or to ice; or the ice just ends.
  if (aiming.kind < 3) {
    const std::array changes{air_block, stone_block, ice};
    sketch.inputs.back().commands.emplace().edits = {
        {track, changes[static_cast<std::size_t>(aiming.kind)]}};
  } else {
    sketch.blocks.push_back(stone(track.min, {1, -1, -aiming.rng.between(2, 8)}));
  }
  return sketch;
}

void tune_for_splash(Physics& physics, Rng& rng) {
  physics.fall_damage = true;
  physics.height = rng.pick({physics.height, physics.height, 2.0, 2.9, 5.0});
}

Sketch splash(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const double height = rng.between(80, 700) / 10.0;
  // A puddle, a sheet in mid-air, a puddle that only the body's edge is over, and a waterfall.
  const int level = aiming.kind == 1 ? rng.between(1, 7) : 0;
  const CellRange water{{aiming.kind < 2 ? -2 : 1, level, -2},
                        {2, aiming.kind == 3 ? rng.between(2, 7) : level, 2}};
  return {{yard(2), {water, built_in_block("water")}},
          {1 - half_width(aiming) * rng.between(1, 9) / 10, height, 0.5},
          {hold(aiming, std::sqrt(height / 4.9) + 2)}};
}

void tune_for_descent(Physics& physics, Rng& rng) {
  physics.step_down = rng.pick({0.5, 0.6, 1.0, 1.25});
}

Sketch descent(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  // A flight of stairs, of whole blocks, or of wide terraces.
  const int tread = aiming.kind == 2 ? 3 : 1;
  constexpr int steps = 10;
  Sketch sketch{{stone({-6, -1, -48}, {6, -1, 3})}, {0.5, steps, 1.5}, {}};
  for (int step = 0; step < steps; ++step) {
    const int edge = (step - steps) * tread;
    sketch.blocks.push_back(stone({-6, step, edge}, {6, step, 3}));
    if (aiming.kind == 0) {
      sketch.blocks.push_back(
          {{{-6, step, edge}, {6, step, edge}}, built_in_block("stairs_south")});
    }
  }
  const auto keys = rng.pick<Actions>(
      {{Action::forward}, {Action::forward, Action::sprint}, {Action::forward, Action::sneak}});
  sketch.inputs = {hold(aiming, 3, keys, rng.pick({0, 0, 15}))};
  return sketch;
}

}  // namespace voxstep::sketches
