#include <cstdio>

#include <voxstep/voxstep.hpp>

int main() {
  using namespace voxstep;

  World world;
  world.fill({{{-8, -1, -8}, {8, -1, 8}}, stone_block});  // A floor,
  world.fill({{{-8, 0, -6}, {8, 2, -6}}, stone_block});   // and a wall to the north.

  const Rules rules = make_rules(Physics{}, 60);  // The standard preset, at 60 Hz.
  Simulation simulation(world, rules, {.position = {0.5, 0, 0.5}});

  Listener listener;  // Override on_event to hear of jumps, landings and the rest.
  for (int tick = 0; tick < 120; ++tick) {
    simulation.step({.held = {Action::forward}}, listener);
  }

  const Player& player = simulation.player();
  std::printf("stopped at z = %g\n", player.position.z);
  if (const auto hit = cast_ray(simulation.world(), view_ray(player, rules))) {
    std::printf("looking at cell %d, %d, %d\n", hit->cell.x, hit->cell.y, hit->cell.z);
  }
  // `voxstep run` prints the same hash for the same scenario.
  std::printf("hash %016llx\n", static_cast<unsigned long long>(simulation.hash()));
}
