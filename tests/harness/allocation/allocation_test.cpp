// A program of its own, because it replaces the global allocator to count calls.

#include <cstddef>
#include <cstdlib>
#include <new>
#include <string>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "voxstep/base/hints.hpp"
#include "voxstep/route/route.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/trajectory_writer.hpp"

namespace {
std::size_t allocations = 0;
}

VOXSTEP_NOINLINE void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size + 1)) {
    return memory;
  }
  throw std::bad_alloc();
}
VOXSTEP_NOINLINE void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(size + 1);
}
VOXSTEP_NOINLINE void operator delete(void* memory) noexcept { std::free(memory); }
VOXSTEP_NOINLINE void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

namespace voxstep::test {
namespace {

struct EditSpotter final : Listener {
  void on_fill(const Fill& /*fill*/) override { edited = true; }
  bool edited = false;
};

TEST(Allocation, ATickMakesNoneUnlessItEditsTheWorld) {
  std::size_t made_by_edits = 0;
  for (const std::string& file : scenarios_in("scenarios")) {
    for (const char* collider : {"swept", "axis", "column", "discrete"}) {
      const Overrides body{"physics.width=0.6", std::string("physics.collider=") + collider};
      const Scenario scenario = settled(
          load_scenario(project_path(file), file.ends_with("minecraft.json") ? Overrides() : body));
      for (Playback playback(scenario); !playback.finished();) {
        EditSpotter spotter;
        const std::size_t before = allocations;
        playback.advance(spotter);
        playback.now().target();
        const std::size_t made = allocations - before;
        ASSERT_TRUE(made == 0 || spotter.edited) << file << ", tick " << playback.tick();
        made_by_edits += made;
      }
    }
  }
  EXPECT_GT(made_by_edits, 0) << "the counter does not count";
}

TEST(Allocation, ALongerRunMakesNoMore) {
  const auto made_by_run = [](const std::string& repeats) {
    const Scenario scenario = parse_scenario(
        standing,
        {R"(inputs=[{"repeat": 1, "inputs": [{"ticks": 60, "hold": ["W", "Space", "break"], "turn": {"yaw": 360}}]}])",
         "inputs.0.repeat=" + repeats, "record=mode,target,chunks",
         R"(world.blocks=[{"from": [-20, -1, -20], "to": [20, -1, 20], "block": "stone"}])",
         R"(expect=[{"event": "jump"}, {"when": "always", "y": {"min": 0}}])"});
    OutputFile nowhere("/dev/null");
    TrajectoryWriter writer(nowhere, scenario.record);
    const std::size_t before = allocations;
    run_scenario(scenario, writer);
    return allocations - before;
  };
  EXPECT_EQ(made_by_run("500"), made_by_run("5"));
}

}  // namespace
}  // namespace voxstep::test
