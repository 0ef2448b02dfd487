// The `minecraft` preset on the hills, and on the map that VOXSTEP_BENCH_MAP names.

#include <algorithm>
#include <cstdlib>
#include <string_view>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "voxstep/engine/engine.hpp"
#include "voxstep/math/rng.hpp"
#include "voxstep/scenario/load.hpp"
#include "voxstep/sim/simulation.hpp"
#include "work.hpp"

namespace voxstep {
namespace {

/// One long walk soon ends in a pit or a pond, so there are many short ones.
std::vector<Vec3> dry_starts(const World& world) {
  const auto [low, high] = world.bounds();
  std::vector<Vec3> starts;
  for (Rng rng(3); starts.size() < 50;) {
    Cell top = floor_to_cell({rng.number(low.x + 1, high.x), static_cast<double>(high.y),
                              rng.number(low.z + 1, high.z)});
    while (top.y > low.y && world.block_at(top) == air_block) {
      --top.y;
    }
    if (world.is_solid(top)) {
      starts.push_back(Vec3(top) + Vec3(0.5, max_box_top, 0.5));
    }
  }
  return starts;
}

void time_walks(benchmark::State& state, std::string_view name, const World& world) {
  const std::vector<Vec3> starts = dry_starts(world);
  const Ticks ticks = std::min(hills().script.ticks(), Ticks{480});
  export_work(name, {world, starts, ticks});
  const Rules rules = setup_of(parse_scenario(R"({"preset": "minecraft", "world": {"floor_y": 0},
      "player": {"position": [0, 0, 0]}, "inputs": []})"))
                          .rules;
  Listener no_listener;
  while (state.KeepRunning()) {
    for (const Vec3& start : starts) {
      ScriptCursor cursor(hills().script, 0, 0);
      Simulation(world, rules, {start}).play(cursor, ticks, no_listener);
    }
  }
  state.SetItemsProcessed(state.iterations() * std::ssize(starts) * ticks);
}

void minecraft_hills(benchmark::State& state) {
  time_walks(state, "minecraft_hills", hills().world);
}

/// In a box, so that no walk leaves it.
World boxed_map(const char* path) {
  const World map = parse_scenario(fmt::format(R"({{"world": {{"blocks": [{{"import": {}}}]}},
          "player": {{"position": [0, 9000, 0]}}, "inputs": []}})",
                                               nlohmann::json(path).dump()))
                        .world;
  World world = map;
  const Cell low = map.bounds().min - 1;
  const Cell high = map.bounds().max + Cell(1, 4, 1);
  for (const CellRange& side : {CellRange{low, {high.x, low.y, high.z}},
                                {low, {low.x, high.y, high.z}},
                                {low, {high.x, high.y, low.z}},
                                {{high.x, low.y, low.z}, high},
                                {{low.x, low.y, high.z}, high}}) {
    world.fill({side, stone_block});
  }
  return world;
}

void minecraft_map(benchmark::State& state) {
  static const World world = boxed_map(std::getenv("VOXSTEP_BENCH_MAP"));
  time_walks(state, "minecraft_map", world);
}

BENCHMARK(minecraft_hills);
[[maybe_unused]] const auto* const with_map =
    std::getenv("VOXSTEP_BENCH_MAP") != nullptr
        ? benchmark::RegisterBenchmark("minecraft_map", minecraft_map)
        : nullptr;

}  // namespace
}  // namespace voxstep
