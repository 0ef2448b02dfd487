// The runs recorded from other games; see tests/reference/README.md.

#include <array>
#include <set>
#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/printers.hpp"
#include "support/scenarios.hpp"
#include "voxstep/judge/judge.hpp"
#include "voxstep/run/playback.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/scenario/load.hpp"

namespace voxstep::test {
namespace {

std::string name_of_file(const testing::TestParamInfo<std::string>& info) {
  return test_name(info.param);
}

class RecordedRun : public testing::TestWithParam<std::string> {};

TEST_P(RecordedRun, Matches) {
  const Scenario scenario = load_scenario(project_path(GetParam()));
  EXPECT_GE(scenario.expectations.size(), 2);
  for (const Failure& failure : run_scenario(scenario).failures) {
    ADD_FAILURE() << render(failure);
  }
}

INSTANTIATE_TEST_SUITE_P(Rollout, RecordedRun,
                         testing::ValuesIn(scenarios_in("tests/reference/walker")), name_of_file);
INSTANTIATE_TEST_SUITE_P(Inertial, RecordedRun,
                         testing::ValuesIn(scenarios_in("tests/reference/inertial")), name_of_file);

class RecordedView : public testing::TestWithParam<std::string> {};

TEST_P(RecordedView, Matches) {
  using Chunks = std::set<std::array<int, 3>>;
  fs::path path = project_path(GetParam());
  const Scenario scenario = load_scenario(path);
  const auto recording = nlohmann::json::parse(read_file(path.replace_extension(".visible.json")));
  Playback playback(scenario);
  playback.skip_to(recording.at("tick"));

  auto recorded = recording.at("visible").get<Chunks>();
  Chunks kept;
  for (const Cell& chunk : playback.now().kept_chunks()) {
    kept.insert({chunk.x, chunk.y, chunk.z});
  }
  for (const auto& marginal : recording.at("marginal").get<Chunks>()) {
    recorded.erase(marginal);
    kept.erase(marginal);
  }
  EXPECT_FALSE(recorded.empty());
  EXPECT_EQ(kept, recorded);
}

INSTANTIATE_TEST_SUITE_P(Culling, RecordedView,
                         testing::ValuesIn(scenarios_in("tests/reference/culling")), name_of_file);

TEST(Recordings, AreAllThere) { EXPECT_EQ(scenarios_in("tests/reference").size(), 38); }

}  // namespace
}  // namespace voxstep::test
