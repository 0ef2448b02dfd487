// Prints, to the last bit, what a game gets through the public headers. No switch of GLM's may
// change it.

#include <cstdio>
#include <vector>

#include <voxstep/voxstep.hpp>

namespace {

using namespace voxstep;

void print_vector(const Vec3& vector) { std::printf(" %a %a %a", vector.x, vector.y, vector.z); }

void print_view(const Simulation& simulation, const Preset& preset) {
  const Camera camera = camera_of(simulation.player(), preset.physics, preset.camera, 0.3);
  const auto matrix = view_projection_matrix(camera);
  for (int column = 0; column < 4; ++column) {
    print_vector(Vec3(matrix[column]));
  }
  std::vector<Cell> kept;
  Culler(simulation.world(), camera).find_kept(kept);
  std::printf(" %zu", kept.size());
  if (const auto hit =
          cast_ray(simulation.world(), view_ray(simulation.player(), preset.physics))) {
    print_vector(Vec3(hit->cell));
  }
}

void print_run(const Preset& preset) {
  World world;
  world.fill({{{-40, -1, -40}, {40, -1, 40}}, stone_block});
  world.fill({{{-8, 0, -6}, {8, 0, -6}}, stone_block});
  Simulation simulation(world, make_rules(preset.physics, 20), {.position = {0.5, 0, 0.5}});
  Listener listener;
  for (int tick = 0; tick < 90; ++tick) {
    simulation.step({.held = {Action::forward, tick % 9 == 0 ? Action::jump : Action::right},
                     .yaw = 1.7 * tick,
                     .pitch = -0.5 * tick},
                    listener);
  }
  std::printf("%016llx", static_cast<unsigned long long>(simulation.hash()));
  print_vector(simulation.player().position);
  print_view(simulation, preset);
  std::printf(" %d\n", all_cells.max.x);
}

}  // namespace

int main() {
  for (const Preset& preset : presets()) {
    print_run(preset);
  }
}
