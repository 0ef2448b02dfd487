#include <algorithm>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/fast/cache.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/sim/character.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/script.hpp"

namespace voxstep::test {
namespace {

/// In sixteenths, thirds or neither. It may be as tall as a fence, or reach out of its sides.
Box any_shape(bool overhangs, Rng& rng) {
  const double parts = rng.pick({2.0, 16.0, 3.0, 977.0});
  const auto face = [&] { return std::floor(rng.number(0, parts)) / parts; };
  Box box = whole_cell;
  for (const int axis : {axis_x, axis_y, axis_z}) {
    if (rng.percent(60)) {
      box.min[axis] = rng.percent(50) ? 0 : face();
      box.max[axis] = std::min(1.0, box.min[axis] + face() + 1 / parts);
    }
  }
  box.max.y = rng.percent(15) ? max_box_top : box.max.y;
  if (overhangs) {
    box = grown(whole_cell, along(rng.between(0, 2), max_overhang));
  }
  return box;
}

std::vector<BlockId> add_odd_types(World& world, Rng& rng) {
  std::vector<BlockType> added{
      {.name = "net", .climbable = true},
      {.name = "slime", .material = Material::slime},
      {.name = "web", .kind = BlockKind::prop, .material = Material::cobweb}};
  while (added.size() < 7) {
    added.push_back({.name = "shape" + std::to_string(added.size()),
                     .boxes = {any_shape(rng.percent(4), rng)}});
    if (rng.percent(40)) {
      added.back().boxes.push_back(any_shape(false, rng));
    }
  }
  std::vector<BlockId> blocks;
  for (const BlockType& type : added) {
    world.add_type(type);
    blocks.push_back(*world.types().find(type.name));
  }
  for (const char* name :
       {"slab", "stairs_north", "stairs_east", "fence", "water", "ladder", "ice"}) {
    blocks.push_back(*world.types().find(name));
  }
  return blocks;
}

/// Cubes on a floor, with no other blocks, a few, or more than there are cubes.
World cluttered_world(const Cell& origin, double cell_size, Rng& rng) {
  World world({.types = {}, .cell_size = cell_size, .floor_y = {}, .protected_ranges = {}});
  const std::vector<BlockId> odd = add_odd_types(world, rng);
  if (rng.percent(30)) {
    world.set_floor_y((origin.y + rng.pick({0.0, 0.5, -1.0})) * cell_size);
  }
  world.fill({{origin - Cell(30, 2, 30), origin + Cell(30, -1, 30)}, stone_block});
  const auto scatter = [&](int count, int reach, const auto& pick_block) {
    for (int left = count; left > 0; --left) {
      const Cell at =
          origin + rng.cell_in({{-reach, -1, -reach}, {reach, rng.pick({0, 4}), reach}});
      world.fill({{at, at + rng.cell_in({Cell(0), {2, 1, 2}})}, pick_block()});
    }
  };
  scatter(40, 5, [] { return stone_block; });
  scatter(rng.pick({0, 0, 6, 30, 150}), 9, [&] { return rng.pick_from(odd); });
  if (rng.percent(40)) {
    // In a chunk that the player may come to from one that has none.
    world.fill({{origin + Cell(-30, 0, 16), origin + Cell(30, 1, 18)}, rng.pick_from(odd)});
  }
  return world;
}

Cell any_origin(Rng& rng) {
  return rng.cell_in({Cell(-1), Cell(1)}) * rng.pick({0, 0, 8, 16, 1000, 999'990, 200'000'000});
}

double any_cell_size(Rng& rng) { return rng.pick({1.0, 1.0, 1.0, 1.1, 0.7, 0.3, 3.0}); }

/// Works from the table of parameters, so that a new one is varied too.
Physics any_physics(Rng& rng) {
  Physics physics = rng.pick_from(tunable_presets()).physics;
  for (const Parameter& parameter : parameters_of(physics)) {
    const Overloaded vary{
        [&](double* number) {
          const double chosen = rng.pick({0.0, 1.0, 2.0, *number / 3, *number * 1.5, *number * 7});
          *number = std::clamp(chosen, parameter.range.min, parameter.range.max);
        },
        [](bool* flag) { *flag = !*flag; },
        [](glm::ivec2*) { FAIL() << "vary this kind of parameter"; },
        [](Cell*) { FAIL() << "vary this kind of parameter"; },
        [&]<class Enum>(Enum* choice) {
          *choice = static_cast<Enum>(rng.between(0, static_cast<int>(words_of<Enum>.size()) - 1));
        }};
    if (rng.percent(std::holds_alternative<double*>(parameter.field) ? 15 : 40)) {
      std::visit(vary, parameter.field);
    }
  }
  physics.width = std::max(physics.width, min_box_width);
  physics.max_dt = std::max(physics.max_dt, 0.005);
  physics.walk_speed = rng.pick({physics.walk_speed, physics.walk_speed, 30.0, 200.0});
  return physics;
}

Script any_script(Rng& rng) {
  Script script;
  while (script.ticks() < 200) {
    Segment segment{
        .ticks = rng.between(1, 25),
        .held = {Action::forward, rng.pick({Action::jump, Action::sneak, Action::left})},
        .look_yaw = rng.between(0, 23) * 15.0,
        .look_pitch = rng.pick({0.0, -45.0}),
        .turn_yaw = rng.pick({0.0, 0.0, 100.0})};
    if (rng.percent(40)) {
      segment.held.add(rng.pick_from(Actions::all().members()));
    }
    script.add(segment);
  }
  return script;
}

class EventLog final : public Listener {
 public:
  void on_event(const Event& event) override { heard.emplace_back(event.tick, event.type); }

  std::vector<std::pair<Ticks, EventType>> heard;
};

/// Plays one script both ways, while blocks come and go beside the player.
class BothWays {
 public:
  void play(const Rules& rules, double cell_size, Rng& rng) {
    const Cell origin = any_origin(rng);
    World world = cluttered_world(origin, cell_size, rng);
    World plain_world = world;
    const Spawn spawn{
        .position = (Vec3(origin) + Vec3(rng.pick({0.0, 0.5, 0.3}), 6.5, 0.5)) * cell_size,
        .mode = traits_of(rules.motion).is_tunable
                    ? rng.pick({Mode::walk, Mode::walk, Mode::walk, Mode::fly, Mode::jetpack})
                    : Mode::walk};
    Player player = spawn_player(world, rules, spawn);
    Player plain = player;
    const std::unique_ptr<Character> character = make_built_in_character(rules);
    const Script script = any_script(rng);
    ScriptCursor inputs(script, 0, 0);
    EventLog events;
    EventLog plain_events;
    while (player.tick < script.ticks()) {
      if (rng.percent(3)) {
        const Cell cell = world.cell_at(player.position) + rng.cell_in({Cell(-1), Cell(1)});
        const Fill edit{{cell, cell}, rng.pick({air_block, air_block, stone_block})};
        world.fill(edit);
        plain_world.fill(edit);
      }
      if (rng.percent(1)) {
        player.position = plain.position = spawn.position;
      }
      Input input = inputs.next();
      character->step(player, input, rules, world, events);
      input.foreseen = {};
      detail::step_plainly(plain, input, rules, plain_world, plain_events);
      ASSERT_TRUE(player == plain)
          << "tick " << player.tick << ": " << player.position << " and " << plain.position;
      contacts += player.contact_normals.x != 0 ? 1 : 0;
      sneaks += player.on_ground && input.held.has(Action::sneak) ? 1 : 0;
      cushioned += player.in_water || player.climbing ? 1 : 0;
    }
    ASSERT_EQ(events.heard, plain_events.heard);
  }

  int contacts = 0;
  int sneaks = 0;
  int cushioned = 0;
};

TEST(ShortCuts, GiveTheBitsOfThePlainRulesUnderEveryParameter) {
  Rng rng(9);
  BothWays runs;
  for (int trial = 0; trial < 1000; ++trial) {
    const Physics physics = any_physics(rng);
    const Rules rules = make_rules(physics, rng.pick({20.0, 60.0, 144.0}));
    const double cell_size = traits_of(rules.motion).is_tunable ? any_cell_size(rng) : 1;
    ASSERT_NO_FATAL_FAILURE(runs.play(rules, cell_size, rng)) << "trial " << trial;
  }
  EXPECT_GT(runs.contacts, 3000);
  EXPECT_GT(runs.sneaks, 3000);
  EXPECT_GT(runs.cushioned, 500);
}

TEST(ShortCuts, GiveTheBitsOfThePlainRulesOfMinecraft) {
  Rng rng(10);
  const auto preset = std::ranges::find(presets(), "minecraft", &Preset::name);
  const Rules rules = make_rules(preset->physics, 20);
  BothWays runs;
  for (int trial = 0; trial < 300; ++trial) {
    ASSERT_NO_FATAL_FAILURE(runs.play(rules, 1, rng)) << "trial " << trial;
  }
  EXPECT_GT(runs.contacts, 1000);
  EXPECT_GT(runs.sneaks, 1000);
  EXPECT_GT(runs.cushioned, 300);
}

/// Round sizes and moves, so that the body often ends just on a face, a seam or an edge.
TEST(ShortCuts, MoveABodyOfAnySizeAsThePlainCollidersDo) {
  Rng rng(11);
  int held = 0;
  int held_at_wall = 0;
  int steps = 0;
  for (int trial = 0; trial < 600; ++trial) {
    const Cell origin = any_origin(rng);
    const double cell = any_cell_size(rng);
    const World world = cluttered_world(origin, cell, rng);
    const Body body(rng.pick({Collider::swept, Collider::swept, Collider::axis, Collider::column}),
                    rng.pick({0.6, 0.5, 0.25, 1.0, 0.02, 1.5}) * cell,
                    rng.pick({1.8, 2.0, 1.0, 0.3, 4.0}) * cell);
    const double step_height = rng.pick({0.0, 0.5, 0.6, 1.0, 2.5}) * cell;
    const auto cache = std::make_unique<fast::Cache>();
    Move last{{(Vec3(origin) + Vec3(0.5, 6.5, 0.5)) * cell}};
    Vec3 travel(0);
    for (int moves = 0; moves < 300; ++moves) {
      if (moves % 10 == 0) {
        const double stride = rng.pick({1 / 64.0, 1 / 16.0, 0.05, rng.number(0, 0.1)}) * cell;
        travel = Vec3(rng.cell_in({{-4, -8, -4}, {4, 2, 4}})) * stride;
        travel += rng.percent(15) ? Vec3(rng.cell_in({Cell(-2), Cell(2)})) * 3e-10 : Vec3(0);
      }
      const bool is_held = cache->clearance.holds(last.position, travel);
      const Move move = fast::move_body(cache.get(), world, body, last.position, travel,
                                        step_height, last.on_ground);
      const Move plain = move_body(world, body, last.position, travel, step_height, last.on_ground);
      const auto fields_of = [](const Move& it) {
        return std::tuple(it.position, Cell(it.blocked), it.normals, it.on_ground, it.step_rise);
      };
      ASSERT_EQ(fields_of(move), fields_of(plain))
          << "trial " << trial << ", from " << last.position << " by " << travel;
      held += is_held ? 1 : 0;
      held_at_wall += is_held && hit_wall(move) ? 1 : 0;
      steps += move.step_rise > 0 ? 1 : 0;
      last = move;
    }
  }
  EXPECT_GT(held, 60'000);
  EXPECT_GT(held_at_wall, 5'000);
  EXPECT_GT(steps, 500);
}

}  // namespace
}  // namespace voxstep::test
