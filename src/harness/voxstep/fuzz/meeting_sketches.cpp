#include "voxstep/behaviour/testbed.hpp"
#include "voxstep/fuzz/aims.hpp"
#include "voxstep/fuzz/input_generator.hpp"
#include "voxstep/fuzz/scenes.hpp"

// Cases in which the player meets blocks: with the body, the eye or the hand.

namespace voxstep::sketches {
namespace {

/// The lowest ceiling that leaves the body room.
int headroom(const Aiming& aiming) {
  return floor_to_cell(aiming.like.physics.height / aiming.like.world.cell_size() + on_surface) + 1;
}

Actions running(Rng& rng, int jump_chance) {
  Actions held{Action::forward};
  held.add_all(rng.percent(70) ? Actions{Action::sprint} : Actions());
  held.add_all(rng.percent(jump_chance) ? Actions{Action::jump} : Actions());
  return held;
}

}  // namespace

Sketch collision(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const double away = 1 + half_width(aiming) + rng.between(0, 100) / 100.0;
  Sketch sketch{{yard(6)}, {away, 0, away}, {hold(aiming, 1.5, running(rng, 40), 45)}};
  const auto add = [&](const Cell& min, const Cell& max) {
    sketch.blocks.push_back(stone(min, max));
  };
  switch (aiming.kind) {
    case 0:  // A thin floor.
      sketch.feet.y = rng.between(30, 600) / 10.0;
      sketch.inputs = {hold(aiming, std::sqrt(sketch.feet.y / 8) + 0.5)};
      break;
    case 1:  // A thin wall, which the player leans on and leaves.
      add({-6, 0, -1}, {6, 4, -1});
      sketch.inputs = {hold(aiming, 1, running(rng, 40)),
                       hold(aiming, 0.5, {Action::back, Action::left})};
      break;
    case 2:  // An outside corner, on the exact diagonal.
      add({-2, 0, -2}, {-1, 4, -1});
      break;
    case 3:  // An inside corner.
      add({-1, 0, -1}, {6, 4, -1});
      add({-1, 0, -1}, {-1, 4, 6});
      break;
    case 4:  // Two walls that meet at an edge.
      add({0, 0, -1}, {6, 4, -1});
      add({-1, 0, 0}, {-1, 4, 6});
      break;
    case 5:  // A low ceiling.
      add({-6, headroom(aiming), -6}, {6, headroom(aiming), 6});
      sketch.inputs.front().held.add(Action::jump);
      break;
    case 6:
    case 7:  // A step with too little room over it, of a block or of a slab.
      add({-6, 0, -6}, {6, 0, -1});
      if (aiming.kind == 7 && aiming.engine.abilities.has(Ability::boxes)) {
        sketch.blocks.back().block = built_in_block("slab");
        sketch.inputs.front().held.remove(Action::jump);
      }
      add({-6, headroom(aiming), -6}, {6, headroom(aiming), rng.pick({-1, 6})});
      break;
    default:  // A beam that only the head, or only the middle of the body, meets.
      add({-6, headroom(aiming) - 1, -1}, {6, headroom(aiming) - 1, -1});
      sketch.inputs = {hold(aiming, 1.5, running(rng, 60))};
  }
  return sketch;
}

Sketch drop(const Aiming& aiming) {
  const double height = aiming.rng.between(800, 2400) / 10.0;
  return {{yard(1)}, {0.5, height, 0.5}, {hold(aiming, std::sqrt(height / 4.9) + 0.5)}};
}

Sketch slide(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  Sketch sketch{{stone({-1, -1, -16}, {4, -1, 2})}, {half_width(aiming) + 0.2, 0, 0.5}, {}};
  if (aiming.kind > 0) {
    sketch.blocks.push_back(stone({-1, 0, -16}, {-1, 4, 2}));
  }
  if (aiming.kind == 3) {
    sketch.blocks.push_back(stone({-1, headroom(aiming), -16}, {4, headroom(aiming), 2}));
  }
  const Actions keys = running(rng, aiming.kind >= 2 ? 100 : 0);
  sketch.inputs = {hold(aiming, 1.5, keys, aiming.kind == 0 ? 0 : rng.pick({20, 45, 60}))};
  return sketch;
}

Sketch view(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const Scene scene =
      draw_scene(aiming.kind == 0 ? SceneKind::room : SceneKind::clutter, aiming.palette, rng);
  Draft draft = aiming.like;
  draft.blocks = scene.blocks;
  const Vec3 feet =
      draw_spawn_position(world_of(draft), draft.physics, scene.play_area, aiming.engine.skin, rng);
  Sketch sketch{scene.blocks, feet / draft.world.cell_size(), {}};
  for (const int pitch : {0, rng.pick({-90, -89, 89, 90}), rng.between(-80, 80)}) {
    sketch.inputs.push_back(hold(aiming, 0, {}, rng.pick({0, 45, rng.between(-180, 180)}), pitch));
    sketch.inputs.back().ticks = 1;
  }
  sketch.camera = draft.camera;
  if (aiming.kind > 0) {
    sketch.camera->fov = rng.pick({30, 60, 70, 110, 140});
    sketch.camera->viewport =
        rng.pick<glm::ivec2>({{1280, 720}, {720, 1280}, {3440, 1000}, {800, 800}});
    sketch.camera->far_plane = rng.pick({64, 500});
  }
  return sketch;
}

Sketch placing(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const double half = half_width(aiming);
  // The body reaches this far into the cell ahead of the one that holds its middle.
  const double straddling = half * rng.pick({0.05, 0.3, 0.6, 0.9});
  Sketch sketch{{yard(5)}, {0.5, 0, 0.5}, {hold(aiming, 0.25)}};
  Segment aim = hold(aiming, 1.25, {Action::place_block}, 0, -89);
  switch (aiming.kind) {
    case 0:  // Underfoot.
      break;
    case 1:
    case 2:  // The ground just ahead, or across the corner.
      sketch.feet.z = half - straddling;
      sketch.feet.x = aiming.kind == 2 ? sketch.feet.z : 0.5;
      aim.look_yaw = aiming.kind == 2 ? 45 : 0;
      aim.look_pitch = -68;
      break;
    case 3:  // A wall, at the height of the head or of the legs.
      sketch.blocks.push_back(stone({-2, 0, -2}, {2, 4, -2}));
      sketch.feet.z = rng.pick({-0.94 + half, half - straddling});
      aim.look_pitch = rng.pick({0, 0, -50, 25});
      break;
    case 4: {  // A ceiling.
      const int ceiling = headroom(aiming) + rng.between(0, 2);
      sketch.blocks.push_back(stone({-2, ceiling, -2}, {2, ceiling, 2}));
      aim.look_pitch = 89;
      [[fallthrough]];
    }
    case 5:  // At some point of a jump.
      sketch.inputs.push_back(hold(aiming, rng.between(1, 50) / 100.0, {Action::jump}));
      break;
    case 6:  // Just behind the toes, in a cell that they entered in this very tick.
      aim.held.add_all({Action::forward, Action::sprint});
      aim.look_pitch = -82;
      break;
    default:  // On the move.
      aim.held.add_all(running(rng, 30));
      aim.look_pitch = rng.between(-80, -50);
  }
  sketch.inputs.push_back(aim);
  return sketch;
}

Sketch eye(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  Sketch sketch{{stone({-1, -1, -30}, {1, -1, 3})}, {0.5, 0, 1.1 + half_width(aiming)}, {}};
  if (aiming.kind < 3) {  // A long flight, which an eye that is smoothed may not keep up with.
    const bool has_stairs = aiming.kind > 0 && aiming.engine.abilities.has(Ability::boxes);
    constexpr int steps = 14;
    for (int step = 0; step < steps; ++step) {
      sketch.blocks.push_back(stone({-1, step, -30}, {1, step, -1 - step}));
      if (has_stairs) {
        sketch.blocks.push_back(
            {{{-1, step, -step}, {1, step, -step}}, built_in_block("stairs_north")});
      }
    }
    sketch.may_fly = aiming.kind == 2;
    sketch.inputs = {hold(aiming, 2.5, {Action::forward, Action::sprint})};
    sketch.inputs.front().held.add_all(!has_stairs && aiming.kind == 1 ? Actions{Action::jump}
                                                                       : Actions());
  } else if (aiming.kind == 3) {  // A hard landing, and a crouch.
    sketch.feet.y = rng.between(3, 30);
    sketch.inputs = {hold(aiming, 2.25), hold(aiming, 0.75, {Action::sneak}), hold(aiming, 0.25)};
  } else {  // Jumps and sharp turns, looking down.
    sketch.inputs = {hold(aiming, 1, running(rng, 100), 0, -80),
                     hold(aiming, 0.75, running(rng, 0), 180, 80)};
  }
  return sketch;
}

Sketch ladder(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  const double away = half_width(aiming) + 0.2;
  Sketch sketch{{yard(4), stone({-3, 0, -3}, {3, 8, -1}), stone({-3, 0, -3}, {-1, 8, 3})},
                {away, 0, away},
                {}};
  // Behind the corner, or behind a wall, with stone on all its sides.
  const Cell foot = aiming.kind < 3 ? Cell(-1, 0, -1) : Cell(0, 0, -2);
  sketch.blocks.push_back({{foot, foot + Cell(0, 7, 0)}, built_in_block("ladder")});
  sketch.feet.y = aiming.kind == 2 ? 5 : 0;
  Actions keys{Action::forward};
  keys.add_all(aiming.kind == 1 || rng.percent(30) ? Actions{Action::jump} : Actions());
  sketch.inputs = {hold(aiming, 1.25, keys, 45)};
  return sketch;
}

Sketch close_look(const Aiming& aiming) {
  Rng& rng = aiming.rng;
  if (aiming.kind == 0) {  // Up a long flight, at the steps.
    Sketch sketch = eye({aiming.like, aiming.engine, aiming.palette, rng.between(0, 2), rng});
    sketch.inputs.front().look_pitch = rng.between(-80, 0);
    return sketch;
  }
  // In an inside corner, along one of its walls, or jumping against its ceiling.
  const double away = half_width(aiming) + 0.2;
  Sketch sketch{{yard(12), stone({-1, 0, -1}, {12, 4, -1}), stone({-1, 0, -1}, {-1, 4, 12})},
                {away, 0, aiming.kind == 2 ? 11 : away},
                {}};
  if (aiming.kind == 3) {
    sketch.blocks.push_back(stone({-1, headroom(aiming), -1}, {12, headroom(aiming), 12}));
  }
  for (int look = 0; look < 4; ++look) {
    sketch.inputs.push_back(hold(aiming, 0.3, running(rng, aiming.kind == 3 ? 100 : 0),
                                 rng.between(5, 85), rng.between(-60, 60)));
  }
  return sketch;
}

}  // namespace voxstep::sketches
