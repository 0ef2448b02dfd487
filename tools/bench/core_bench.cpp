// The tick, rays and culling.

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <functional>
#include <iterator>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include "voxstep/math/rng.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/view/culling.hpp"
#include "work.hpp"

namespace voxstep {
namespace {

/// From the eye at points along the run, in directions spread evenly over the sphere.
std::vector<Ray> make_rays() {
  std::vector<Ray> rays;
  Rng rng(1);
  for (Playback playback(hills()); rays.size() < 50'000 && !playback.finished();
       playback.skip_to(playback.tick() + 20)) {
    const double up = rng.number(-1, 1);
    rays.push_back(
        {playback.now().camera().eye,
         orientation(rng.number(0, 360), 0).forward * std::sqrt(1 - up * up) + Vec3(0, up, 0)});
  }
  return rays;
}

void rays(benchmark::State& state) {
  static const std::vector<Ray> all = [] {
    std::vector<Ray> made = make_rays();
    export_work("hills", {hills().world,
                          {&hills().spawn.position, 1},
                          std::min(hills().script.ticks(), Ticks{300'000}),
                          made});
    return made;
  }();
  const World& world = hills().world;
  int hits = 0;
  while (state.KeepRunning()) {
    hits = 0;
    for (const Ray& ray : all) {
      hits +=
          cast_ray(world, {ray.origin, ray.direction, static_cast<double>(state.range(0))}) ? 1 : 0;
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(all));
  state.counters["hits"] = hits;
}

/// Rolling ground on 112 cells of stone, with the same hills at any width.
Scenario terrain(std::int64_t width) {
  return parse_scenario(
      fmt::format(R"({{"preset": "walker", "player": {{"position": [0.5, 128, 0.5]}},
      "world": {{"blocks": [{{"from": [-{0}, 0, -{0}], "to": [{1}, 127, {1}], "block": "stone", "terrain": {{"relief": 15}}}}]}},
      "inputs": [{{"repeat": 100, "inputs": [{{"ticks": 3000, "hold": ["forward"], "turn": {{"yaw": 365}}}}]}}]}})",
                  width / 2, width / 2 - 1));
}

void ticks(benchmark::State& state) {
  const Scenario scenario = terrain(state.range(0));
  while (state.KeepRunning()) {
    Playback(scenario).skip_to(scenario.script.ticks());
  }
  state.SetItemsProcessed(state.iterations() * scenario.script.ticks());
}

std::vector<Camera> cameras() {
  std::vector<Camera> all;
  Rng rng(2);
  while (all.size() < 200) {
    const Vec3 feet{rng.number(-8, 8), rng.number(120, 130), rng.number(-8, 8)};
    const double yaw = rng.number(0, 360);
    all.push_back({{}, feet, feet + Vec3(0, 1.62, 0), orientation(yaw, rng.number(-60, 30))});
  }
  return all;
}

/// What a game would write: the distance, then all eight corners through the matrix.
void keep_by_corners(const std::vector<Cell>& chunks, const Camera& camera,
                     std::vector<Cell>& kept) {
  const glm::dmat4 to_clip = view_projection_matrix(camera);
  kept.clear();
  for (const Cell& chunk : chunks) {
    const Vec3 low = Vec3(chunk) * 16.0;
    if (glm::distance(camera.feet, glm::clamp(camera.feet, low, low + 16.0)) >
        camera.settings.render_distance * 16) {
      continue;
    }
    unsigned outside = 63;
    for (unsigned corner = 0; corner < 8; ++corner) {
      const glm::dvec4 clip =
          to_clip * glm::dvec4(low + Vec3(corner & 1U, corner >> 1U & 1U, corner >> 2U) * 16.0, 1);
      const glm::uvec3 below(glm::lessThan(Vec3(clip), Vec3(-clip.w)));
      const glm::uvec3 above(glm::greaterThan(Vec3(clip), Vec3(clip.w)));
      outside &=
          below.x | below.y << 1U | below.z << 2U | above.x << 3U | above.y << 4U | above.z << 5U;
    }
    if (outside == 0) {
      kept.push_back(chunk);
    }
  }
}

/// The chunks of the usual world, 256 cells wide, by which every culling figure is divided.
const std::vector<Cell>& usual_chunks() {
  static const std::vector<Cell> chunks = [] {
    std::vector<Cell> found;
    find_occupied_chunks(
        terrain(256).world, Cell(16), {Vec3(-1e6), Vec3(1e6)}, [](const Cell&) { return true; },
        found);
    return found;
  }();
  return chunks;
}

void time_culling(benchmark::State& state,
                  const std::function<void(const Camera&, std::vector<Cell>&)>& cull) {
  const std::vector<Camera> all = cameras();
  const auto chunks = std::ssize(usual_chunks());
  std::vector<Cell> kept;
  while (state.KeepRunning()) {
    for (const Camera& camera : all) {
      cull(camera, kept);
      benchmark::DoNotOptimize(kept.data());
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(all) * chunks);
}

void culling(benchmark::State& state) {
  const World world = terrain(state.range(0)).world;
  time_culling(state, [&](const Camera& camera, std::vector<Cell>& kept) {
    Culler(world, camera).find_kept(kept);
  });
}

void eight_corners(benchmark::State& state) {
  const World world = terrain(256).world;
  for (const Camera& camera : cameras()) {
    std::vector<Cell> ours;
    std::vector<Cell> plain;
    Culler(world, camera).find_kept(ours);
    keep_by_corners(usual_chunks(), camera, plain);
    if (ours != plain) {
      state.SkipWithError("the verdicts differ");
      return;
    }
  }
  time_culling(state, [](const Camera& camera, std::vector<Cell>& kept) {
    keep_by_corners(usual_chunks(), camera, kept);
  });
}

BENCHMARK(rays)->Arg(5)->Arg(100);
BENCHMARK(ticks)->Arg(256)->Arg(1024);
BENCHMARK(culling)->Arg(256)->Arg(1024);
BENCHMARK(eight_corners);

}  // namespace
}  // namespace voxstep
