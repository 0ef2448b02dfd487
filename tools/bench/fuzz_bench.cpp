#include <cstddef>
#include <cstdint>
#include <string_view>

#include <benchmark/benchmark.h>

#include "voxstep/fuzz/campaign.hpp"
#include "voxstep/fuzz/case_space.hpp"
#include "voxstep/harness/workers.hpp"

namespace voxstep {
namespace {

/// Whole campaigns of 2,000 cases under all the usual invariants, making the cases included.
void checked_ticks(benchmark::State& state) {
  Actions allowed = actions_on_foot;
  for (const Action action :
       {Action::hover, Action::fly, Action::break_block, Action::place_block}) {
    allowed.add(action);
  }
  const CaseSpace space({}, allowed, nullptr);
  CampaignSettings settings{
      .cases = 2000, .folder = "fuzz-failures", .rules = {{usual_invariants(false)}}};
  Workers workers(static_cast<std::size_t>(state.range(0)));
  std::uint64_t ticks = 0;
  while (state.KeepRunning()) {
    ++settings.seed;
    ticks += run_campaign(space, settings, workers, [](const CampaignResult&, std::string_view) {
             }).coverage.ticks;
  }
  state.SetItemsProcessed(static_cast<std::int64_t>(ticks));
}

BENCHMARK(checked_ticks)
    ->ArgName("jobs")
    ->Arg(1)
    ->Arg(2)
    ->UseRealTime()
    ->MinTime(3)
    ->Unit(benchmark::kMillisecond);

}  // namespace

}  // namespace voxstep
