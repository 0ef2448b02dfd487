// Whole jobs: campaigns, sweeps and suites on one core and on two, and reading and writing.

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include "../../docs/example/player.hpp"
#include "voxstep/engine/kinds.hpp"
#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/maps/read_model.hpp"
#include "voxstep/run/trajectory_writer.hpp"
#include "voxstep/suite/suite.hpp"
#include "voxstep/sweep/sweep.hpp"

namespace voxstep {
namespace {

void time_campaigns(benchmark::State& state, const CaseSpace& space, CampaignSettings settings,
                    std::int64_t jobs) {
  Workers workers(static_cast<std::size_t>(jobs));
  std::uint64_t checked = 0;
  while (state.KeepRunning()) {
    ++settings.seed;
    checked += run_campaign(space, settings, workers).coverage.ticks;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(checked));
}

/// Campaigns of 2,000 cases under all the usual invariants, making the cases included.
void fuzz(benchmark::State& state) {
  time_campaigns(
      state, CaseSpace({}, Actions::all(), {}),
      {.cases = 2000, .folder = "fuzz-failures", .rules = {settings_for({.takes_all = true}, {})}},
      state.range(0));
}

/// The same, of the example's C++ player through voxstep::harness. Each case is played twice, and
/// counted once.
void linked(benchmark::State& state) {
  harness::Options options{.cases = 2000};
  std::int64_t checked = 0;
  while (state.KeepRunning()) {
    ++options.seed;
    const harness::Report report = harness::fuzz(harness::make<example::Player>, options);
    if (!report.passed) {
      state.SkipWithError(report.text.c_str());
    }
    checked += nlohmann::json::parse(report.json)["ticks"].get<std::int64_t>();
  }
  state.SetItemsProcessed(checked);
}

/// The same through a pipe. The controller's own time is not counted.
void piped(benchmark::State& state) {
  const auto engine = controller_kind().make({.argument = "python3 tools/controllers/walker.py"});
  const EngineProfile& profile = engine->profile();
  const CaseSpace space({}, profile.actions, profile);
  const CampaignSettings settings{
      .cases = 500,
      .folder = "fuzz-failures",
      .rules = {settings_for({.takes_all = true}, profile), engine.get()}};
  time_campaigns(state, space, settings, 1);
}

void sweep(benchmark::State& state) {
  const ScenarioFile file =
      open_scenario("tools/bench/hills.json",
                    {"preset=standard", R"(inputs=[{"ticks": 300, "hold": ["forward", "jump"]}])",
                     R"(expect=[{"y": {"min": 4}}])"});
  Sources sources;
  Matrix grid;
  add_varied("player.yaw=1:100", sources, grid);
  add_varied("physics.gravity=10:29.8:0.2", sources, grid);
  Workers workers(static_cast<std::size_t>(state.range(0)));
  while (state.KeepRunning()) {
    run_sweep(file, grid, {}, workers, [](std::string_view, std::uint64_t) {});
  }
  state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(grid.size()));
}

void suite(benchmark::State& state) {
  Workers workers(static_cast<std::size_t>(state.range(0)));
  std::int64_t variants = 0;
  while (state.KeepRunning()) {
    variants += count_of(
        run_suite({"scenarios"}, {}, workers, [](const FileResult&, std::size_t, std::size_t) {}),
        Status::passed);
  }
  state.SetItemsProcessed(variants);
}

void trajectory(benchmark::State& state) {
  const Scenario scenario = load_scenario("tools/bench/hills.json", {"inputs.0.repeat=200"});
  while (state.KeepRunning()) {
    OutputFile file(std::filesystem::temp_directory_path() / "voxstep-bench.csv");
    TrajectoryWriter writer(file, {});
    run_scenario(scenario, writer);
    file.finish();
  }
  state.SetItemsProcessed(state.iterations() * scenario.script.ticks());
}

void solid_fill(benchmark::State& state) {
  while (state.KeepRunning()) {
    parse_scenario(
        R"({"world": {"blocks": [{"from": [0, 0, 0], "to": [1023, 63, 1023], "block": "stone"}]},
                       "player": {"position": [0, 64, 0]}, "inputs": []})");
  }
  state.SetItemsProcessed(state.iterations());
}

/// With no air and no two neighbours alike, from unpacked bytes to a world.
void schematic(benchmark::State& state) {
  using namespace std::string_literals;
  std::string nbt =
      "\12\0\0\3\0\7Version\0\0\0\2\2\0\5Width\1\0\2\0\6Height\1\0\2\0\6Length\1\0\12\0\7Palette"
      "\3\0\5stone\0\0\0\0\3\0\4dirt\0\0\0\1\3\0\10oak_slab\0\0\0\2\0\7\0\11BlockData\1\0\0\0"s;
  for (int cell = 0; cell < 256 * 256 * 256; ++cell) {
    nbt += static_cast<char>(cell % 3);
  }
  nbt += '\0';
  while (state.KeepRunning()) {
    world_of(read_model(nbt));
  }
  state.SetItemsProcessed(state.iterations());
}

BENCHMARK(fuzz)->Arg(1)->Arg(2)->UseRealTime()->MinTime(1.5);
BENCHMARK(linked)->UseRealTime()->MinTime(1.5);
BENCHMARK(piped)->MeasureProcessCPUTime()->Iterations(1);
BENCHMARK(sweep)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(suite)->Arg(1)->Arg(2)->UseRealTime();
BENCHMARK(trajectory)->UseRealTime();
BENCHMARK(solid_fill);
BENCHMARK(schematic);

}  // namespace
}  // namespace voxstep
