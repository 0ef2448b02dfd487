#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "core/properties/generators.hpp"
#include "support/printers.hpp"
#include "voxstep/collision/slide.hpp"
#include "voxstep/sim/presets.hpp"
#include "voxstep/sim/simulation.hpp"

namespace voxstep::test {
namespace {

brute::Size draw_size(Collider collider) {
  return {collider == Collider::column ? 0 : draw_one({0.6, 1.0, 0.2, 1.4}),
          draw_one({1.8, 2.0, 0.5})};
}

Vec3 lifted_clear(const std::vector<brute::Cuboid>& solids, brute::Size size, Vec3 feet,
                  double step) {
  // A line on a seam is in neither solid by this measure, so it is given a little width.
  size.width = std::max(size.width, 4 * tolerance);
  while (brute::depth(solids, size, feet) > 1e-9) {
    feet.y += step;
  }
  return feet;
}

void check_against_brute_force(Collider collider) {
  const Scene scene = draw_scene();
  const double cell = scene.world.cell_size();
  const brute::Size size = draw_size(collider);
  const auto solids = brute::solids(scene.blocks);
  Vec3 feet = lifted_clear(solids, size, scene.center + draw_rough_vector(5 * cell), cell);
  const Body body(collider, size.width, size.height);
  if (draw_int(0, 1) == 1) {
    feet = brute::swept(solids, size, feet, {0, -3 * cell, 0});
  }
  const Vec3 travel = draw_rough_vector(cell * draw_one({3.0, 0.5, 8.0, 100.0}));

  Vec3 expected = brute::swept(solids, size, feet, travel);
  if (collider == Collider::axis) {
    expected = brute::by_axes(solids, size, feet, travel);
  } else if (collider == Collider::column) {
    expected = brute::column(solids, size.height, feet, travel);
  }
  const Slide actual = slide(scene.world, body, feet, travel);
  RC_LOG() << feet << " by " << travel << " gave " << actual.position << ", not " << expected;
  RC_TAG(glm::any(actual.blocked) ? "blocked" : "free");
  RC_ASSERT(largest_magnitude(actual.position - expected) <
            tolerance * std::max(1.0, largest_magnitude(travel)));
  RC_ASSERT(actual.blocked ==
            glm::greaterThan(glm::abs(feet + travel - expected), Vec3(tolerance)));
}

RC_GTEST_PROP(Collider, SweptAgreesWithBruteForce, ()) {
  check_against_brute_force(Collider::swept);
}
RC_GTEST_PROP(Collider, AxisAgreesWithBruteForce, ()) { check_against_brute_force(Collider::axis); }
RC_GTEST_PROP(Collider, ColumnAgreesWithBruteForce, ()) {
  check_against_brute_force(Collider::column);
}

RC_GTEST_PROP(Collider, DiscreteIsAxisForMovesTooShortToSkipAnything, ()) {
  const Scene scene = draw_scene();
  const brute::Size size{0.6, 1.8};
  const auto solids = brute::solids(scene.blocks);
  const double cell = scene.world.cell_size();
  const Vec3 feet = lifted_clear(solids, size, scene.center + draw_rough_vector(4 * cell), 0.1);
  const Vec3 travel = draw_rough_vector(size.width);
  const Slide actual =
      slide(scene.world, Body(Collider::discrete, size.width, size.height), feet, travel);
  RC_ASSERT(largest_magnitude(actual.position - brute::by_axes(solids, size, feet, travel)) <
            tolerance);
}

/// Round numbers, so that faces, edges and corners are met exactly.
RC_GTEST_PROP(Collider, SlidesAlongAFlatWallFromAnySeam, ()) {
  const int axis = draw_int(0, 2);
  const int side = draw_one({1, -1});
  const Cell origin = draw_one({Cell(0), Cell(-32, 32, 2), Cell(30'000'000)});
  World world;
  const Cell half_wall = Cell(9) - along(axis, 9);
  world.fill({{origin - half_wall, origin + half_wall}, stone_block});
  const Body body(draw_one({Collider::swept, Collider::axis}), 0.6, 1.8);

  Vec3 feet = Vec3(origin) + Vec3(draw_cell(10)) / 10.0;
  const Vec3 low(0.3, 0, 0.3);
  const Vec3 high(0.3, 1.8, 0.3);
  const double touching = origin[axis] + (side > 0 ? 1 + low[axis] : -high[axis]);
  feet[axis] = touching + side * draw_int(0, 3) / 10.0;
  Vec3 travel = Vec3(draw_cell(10)) / 10.0;
  travel[axis] = -side * draw_int(4, 10) / 10.0;

  Vec3 expected = feet + travel;
  expected[axis] = touching;
  const Slide actual = slide(world, body, feet, travel);
  RC_ASSERT(actual.normals == along(axis, side));
  RC_ASSERT(largest_magnitude(actual.position - expected) < tolerance);
}

Physics draw_physics(brute::Size& size) {
  Physics physics = presets()[static_cast<std::size_t>(draw_int(0, 3))].physics;
  physics.collider = draw_one({Collider::swept, Collider::axis, Collider::column});
  size = draw_size(physics.collider);
  physics.width = size.width;
  physics.height = size.height;
  physics.walk_speed = draw_one({4.317, 5.0, 40.0});
  physics.step_height = draw_one({0.6, 0.0, 1.0});
  return physics;
}

Input draw_input() {
  Input input{.yaw = draw_int(0, 1) == 0 ? 45.0 * draw_int(0, 7) : draw_rough(180)};
  for (const Action action : {Action::forward, Action::forward, Action::forward, Action::left,
                              Action::jump, Action::sneak, Action::fly}) {
    if (draw_int(0, 2) == 2) {
      input.held.add(action);
    }
  }
  return input;
}

RC_GTEST_PROP(Player, NeverOverlapsASolidAndStandsOnlyOnOne, ()) {
  const Scene scene = draw_scene();
  const auto solids = brute::solids(scene.blocks);
  brute::Size size{};
  const Physics physics = draw_physics(size);
  const Vec3 start = scene.center + Vec3(draw_cell(30)) / 10.0 * scene.world.cell_size();
  Simulation simulation(scene.world, make_rules(physics, draw_one({60.0, 20.0, 50.0})),
                        {.position = lifted_clear(solids, size, start, 0.5)});
  const Player& player = simulation.player();
  const auto is_supported = [&](const Vec3& feet) {
    return brute::depth(solids, {size.width + 2 * tolerance, size.height},
                        feet - Vec3(0, tolerance, 0)) > 0;
  };
  Listener no_listener;
  for (int burst = 0; burst < 6; ++burst) {
    const Input input = draw_input();
    for (int tick = 0; tick < 12; ++tick) {
      simulation.step(input, no_listener);
      RC_ASSERT(brute::depth(solids, size, player.position) < 2e-7);
      // A swept move may land, and slide off the edge, within one tick.
      RC_ASSERT(!player.on_ground || physics.collider == Collider::swept ||
                is_supported(player.position));
    }
  }
}

}  // namespace
}  // namespace voxstep::test
