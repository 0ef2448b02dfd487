#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <tuple>
#include <utility>
#include <variant>
#include <vector>

#include <gtest/gtest.h>

#include "support/printers.hpp"
#include "voxstep/base/overloaded.hpp"
#include "voxstep/collision/grid_walk.hpp"
#include "voxstep/collision/ray.hpp"
#include "voxstep/collision/ray_cast.hpp"
#include "voxstep/fast/nearby_traits.hpp"
#include "voxstep/fast/quick_walk.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/sim/character.hpp"
#include "voxstep/sim/parameters.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/script.hpp"
#include "voxstep/view/culling.hpp"

namespace voxstep::test {
namespace {

/// Mostly whole cubes, where the short cuts apply, and some of each other kind of block.
World cluttered_world(const Cell& origin, Rng& rng) {
  World world({.types = {},
               .cell_size = rng.pick({1.0, 1.0, 1.0, 1.0, 1.1}),
               .floor_y = {},
               .protected_ranges = {}});
  if (rng.percent(30)) {
    world.set_floor_y((origin.y + rng.pick({0.0, 0.5, -1.0})) * world.cell_size());
  }
  world.fill({{origin - Cell(30, 2, 30), origin + Cell(30, -1, 30)}, stone_block});
  for (int left = 40; left > 0; --left) {
    const Cell at = origin + rng.cell_in({{-5, -1, -5}, {5, 4, 5}});
    world.fill({{at, at + rng.cell_in({Cell(0), {2, 1, 2}})}, stone_block});
  }
  if (rng.percent(60)) {
    // Near the spawn, or in a chunk that the player may come to from one that has none.
    const int z = rng.pick({-7, 16});
    const char* other = rng.pick({"slab", "fence", "water", "ladder", "ice"});
    world.fill({{origin + Cell(-30, 0, z), origin + Cell(30, 1, z + 2)},
                world.types().find(other).value()});
  }
  return world;
}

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

TEST(ShortCuts, GiveTheBitsOfThePlainRulesUnderEveryParameter) {
  Rng rng(9);
  int contacts = 0;
  int guarded = 0;
  for (int trial = 0; trial < 1000; ++trial) {
    const Cell origin = rng.cell_in({Cell(-1), Cell(1)}) * rng.pick({0, 16, 1000, 999'990});
    World world = cluttered_world(origin, rng);
    World plain_world = world;
    const Rules rules = make_rules(any_physics(rng), rng.pick({20.0, 60.0, 144.0}));
    const Spawn spawn{
        .position = (Vec3(origin) + Vec3(rng.pick({0.0, 0.5, 0.3}), 6, 0.5)) * world.cell_size(),
        .mode = rng.pick({Mode::walk, Mode::walk, Mode::walk, Mode::fly, Mode::jetpack})};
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
        world.fill({{cell, cell}, air_block});
        plain_world.fill({{cell, cell}, air_block});
      }
      if (rng.percent(1)) {
        player.position = plain.position = spawn.position;
      }
      Input input = inputs.next();
      character->step(player, input, rules, world, events);
      input.foreseen = {};
      detail::step_plainly(plain, input, rules, plain_world, plain_events);
      ASSERT_TRUE(player == plain) << "trial " << trial << ", tick " << player.tick << ": "
                                   << player.position << " and " << plain.position;
      contacts += player.contact_normals.x != 0 ? 1 : 0;
      guarded += rules.sneak_guard && player.on_ground && input.held.has(Action::sneak) ? 1 : 0;
    }
    ASSERT_EQ(events.heard, plain_events.heard) << "trial " << trial;
  }
  EXPECT_GT(contacts, 3000);
  EXPECT_GT(guarded, 3000);
}

TEST(NearbyTraits, MissNoBlockWithinReach) {
  Rng rng(6);
  const Body body(Collider::swept, 0.6, 1.8);
  int clear = 0;
  int found = 0;
  for (int trial = 0; trial < 60; ++trial) {
    World world({.types = {},
                 .cell_size = rng.pick({1.0, 0.4, 3.0}),
                 .floor_y = {},
                 .protected_ranges = {}});
    fast::NearbyTraits nearby;
    Vec3 feet(0);
    std::vector<Cell> ladders;
    for (int move = 0; move < 1000; ++move) {
      if (rng.percent(1)) {
        ladders.push_back(world.cell_at(feet) + rng.cell_in({Cell(-6), Cell(6)}));
        world.fill({{ladders.back(), ladders.back()}, *world.types().find("ladder")});
      }
      feet += Vec3(rng.cell_in({Cell(-9), Cell(9)})) * (world.cell_size() / 5);
      const Box within =
          grown(body.box_at(feet), Vec3(fast::NearbyTraits::reach * world.cell_size()));
      const bool is_near = std::ranges::any_of(ladders, [&](const Cell& cell) {
        return overlap(within, world.place_box(cell, whole_cell));
      });
      const bool may_have = nearby.may_have(Trait::climbable, world, body, feet);
      ASSERT_TRUE(may_have || !is_near) << "trial " << trial << ", at " << feet;
      found += is_near ? 1 : 0;
      clear += !may_have && !ladders.empty() ? 1 : 0;
    }
  }
  EXPECT_GT(found, 500);
  EXPECT_GT(clear, 5000);
}

/// Often on a face, an edge or a corner, or a hair from one, and along an axis or a diagonal.
Ray any_ray(const Cell& middle, double cell_size, Rng& rng) {
  const bool is_awkward = rng.percent(50);
  const auto hair = [&] {
    return rng.sign() * rng.pick({0.0, 0.0, 1e-300, 1e-12, 1e-9, 1e-6, 1e-4, 2e-3});
  };
  Ray ray{.length = rng.pick({0.0, 1.0, 5.0, 17.0, 100.0, 499.0, 3000.0}) * cell_size};
  for (const int axis : {axis_x, axis_y, axis_z}) {
    const double within = is_awkward ? rng.pick({0.0, 0.5, 0.25}) + hair() : rng.number(0, 1);
    ray.origin[axis] = (middle[axis] + rng.between(-20, 20) + within) * cell_size;
    ray.direction[axis] = is_awkward ? rng.between(-2, 2) + hair() : rng.number(-1, 1);
  }
  ray.direction = ray.direction != Vec3(0) ? unit_vector(ray.direction) : Vec3(0, -1, 0);
  return ray;
}

TEST(QuickWalk, MeetsTheCellsOfTheExactWalkOrGivesUp) {
  Rng rng(5);
  int finished = 0;
  int given_up = 0;
  for (int trial = 0; trial < 200; ++trial) {
    World world({.types = {},
                 .cell_size = rng.pick({1.0, 1.0, 0.1, 3.0}),
                 .floor_y = {},
                 .protected_ranges = {}});
    const Cell middle =
        rng.cell_in({Cell(-1), Cell(1)}) * rng.pick({0, 0, 1000, 524'260, 30'000'000});
    // Solid, so that every cell is reported, but for a tunnel of missing chunks.
    const Cell half = rng.pick({Cell(10), Cell(40), Cell(600, 40, 40)});
    world.fill({{middle - half, middle + half}, stone_block});
    world.fill({{middle + Cell(-600, 5, 5), middle + Cell(600, 37, 37)}, air_block});
    for (int cast = 0; cast < 200; ++cast) {
      const Ray ray = any_ray(middle, world.cell_size(), rng);
      using Meetings = std::vector<std::array<int, 4>>;
      const auto note_in = [](Meetings& meetings) {
        return [&](const Cell& cell, BlockId, int axis) {
          meetings.push_back({cell.x, cell.y, cell.z, axis});
          return false;
        };
      };
      Meetings exact;
      Meetings quick;
      GridWalk(world, ray.origin, ray.direction, ray.length).run(note_in(exact));
      const bool is_whole =
          quick_walk::run(world, ray.origin, ray.direction, ray.length, note_in(quick));
      // It may meet one more just past the end, and what it met before giving up must be right too.
      ASSERT_LE(quick.size(), exact.size() + 1) << ray.origin << ray.direction << ray.length;
      quick.resize(is_whole ? exact.size() : std::min(quick.size(), exact.size()));
      exact.resize(quick.size());
      ASSERT_EQ(quick, exact) << ray.origin << ray.direction << ray.length;
      ++(is_whole ? finished : given_up);
    }
  }
  EXPECT_GT(finished, 15'000);
  EXPECT_GT(given_up, 5'000);
}

TEST(Rays, HitWhatTheExactWalkHits) {
  Rng rng(7);
  int hits = 0;
  for (int trial = 0; trial < 100; ++trial) {
    World world;
    for (int left = 200; left > 0; --left) {
      const Cell at = rng.cell_in({Cell(-20), Cell(20)});
      const char* block = rng.pick({"stone", "water", "slab", "fence", "ladder"});
      world.fill({{at, at + rng.cell_in({Cell(0), Cell(5)})}, *world.types().find(block)});
    }
    if (rng.percent(30)) {
      world.set_floor_y(-10.5);
    }
    for (int cast = 0; cast < 200; ++cast) {
      Ray ray = any_ray(Cell(0), 1, rng);
      ray.length = rng.pick({ray.length, ray.length, -1.0, 1e300, never});
      const auto fields_of = [](const std::optional<RayHit>& found) {
        const RayHit hit = found.value_or(RayHit{});
        return std::tuple(found.has_value(), hit.cell, hit.normal, hit.point, hit.distance,
                          hit.block);
      };
      ASSERT_EQ(fields_of(cast_ray(world, ray)),
                fields_of(detail::cast_ray_by(detail::walk_exactly, world, ray)))
          << ray.origin << ray.direction << ray.length;
      hits += cast_ray(world, ray) ? 1 : 0;
    }
  }
  EXPECT_GT(hits, 3000);
}

TEST(Rows, KeepJustTheChunksThatAreKeptOneByOne) {
  Rng rng(4);
  std::size_t kept_in_all = 0;
  for (int trial = 0; trial < 200; ++trial) {
    World world(
        {.types = {}, .cell_size = rng.pick({1.0, 0.3}), .floor_y = {}, .protected_ranges = {}});
    const Cell origin = rng.cell_in({Cell(-1), Cell(1)}) * rng.pick({0, 30'000'000});
    world.fill({{origin - 50, origin + 50}, stone_block});
    Camera camera{.settings = {}, .fov = rng.pick({30.0, 90.0, 170.0})};
    camera.feet = camera.eye =
        Vec3(origin + rng.cell_in({Cell(-8), Cell(8)}) * 4) * world.cell_size();
    camera.axes = orientation(rng.between(0, 23) * 15, rng.between(-6, 6) * 15);
    camera.settings = {.far_plane = rng.pick({16.0, 500.0}),
                       .chunk_size = rng.pick({Cell(16), Cell(16), Cell(9, 128, 12)}),
                       .render_distance = rng.pick({1.0, 2.5, 8.0}),
                       .distance_rule = rng.pick({DistanceRule::nearest, DistanceRule::center})};
    const Culler culler(world, camera);
    std::vector<Cell> singly;
    for_each_cell({floor_divide(origin - 50, camera.settings.chunk_size),
                   floor_divide(origin + 50, camera.settings.chunk_size)},
                  [&](const Cell& chunk) {
                    if (culler.judge(chunk) == Verdict::kept) {
                      singly.push_back(chunk);
                    }
                  });
    std::vector<Cell> by_rows;
    culler.find_kept(by_rows);
    ASSERT_EQ(by_rows, singly) << "trial " << trial;
    kept_in_all += singly.size();
  }
  EXPECT_GT(kept_in_all, 2000);
}

}  // namespace
}  // namespace voxstep::test
