#include "support/scenarios.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <set>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "support/files.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/suite/reports.hpp"
#include "voxstep/suite/results.hpp"
#include "voxstep/suite/suite.hpp"
#include "voxstep/text/describe.hpp"

namespace voxstep::test {
namespace {

// One test for all, so that a new file is run without a rebuild.
TEST(Scenarios, AllThatShipMeetTheirExpectations) {
  Workers workers;
  const SuiteResult suite = run_suite(
      {project_path("scenarios")}, {}, workers,
      [](const FileResult& file, std::size_t, std::size_t) {
        EXPECT_EQ(status_of(file), Status::passed) << file.path << '\n' << file_details(file);
      });
  EXPECT_EQ(suite.files.size(), scenarios_in("scenarios").size());
  EXPECT_EQ(std::ranges::count(suite.files, GoldenUse::compared, &FileResult::golden), 1);
}

std::uint64_t hash_with(const Overrides& overrides) {
  return run_scenario(parse_scenario(standing, overrides)).hash;
}

// Users store hashes. A change to one of these is a change to every one of theirs.
TEST(Hash, IsTheSameOnEveryMachine) {
  for (const auto& [file, hash] : {std::pair("scenarios/tour.json", "f0a35b07a2e342a4"),
                                   {"scenarios/worlds/terrain.json", "2542c502db640a55"},
                                   {"scenarios/mechanics/minecraft.json", "c4cfe75c9b35b2c9"},
                                   {"tests/reference/inertial/turning.json", "357a75c5f84b0bf6"}}) {
    EXPECT_EQ(hash_text(run_scenario(load_scenario(project_path(file))).hash), hash) << file;
  }
}

TEST(Hash, ARunLeavesItsScenarioUnchanged) {
  const Scenario tour = load_scenario(project_path("scenarios/tour.json"));
  EXPECT_EQ(run_scenario(tour).hash, run_scenario(tour).hash);
}

TEST(Hash, SeesTheSmallestChangeOfStateAndEveryEdit) {
  const std::string edit = R"(inputs.0.edit=[{"at": [9, 9, 9], "block": "sand"}])";
  const std::set hashes{hash_with({}),
                        hash_with({"player.position.0=0.5000000000000001"}),
                        hash_with({"player.pitch=1"}),
                        hash_with({"player.health=9"}),
                        hash_with({"inputs.0.ticks=11"}),
                        hash_with({edit}),
                        hash_with({edit, "inputs.0.edit.0.block=dirt"}),
                        hash_with({edit, "inputs.0.edit.0.at.2=8"})};
  EXPECT_EQ(hashes.size(), 8);
}

TEST(Hash, IgnoresNamesRecordingAndTheOrderOfBlockTypes) {
  const std::string edit = R"(inputs.0.edit=[{"at": [9, 9, 9], "block": "a"}])";
  EXPECT_EQ(hash_with({"world.block_types.a={}", edit}),
            hash_with({"world.block_types.b={}", "world.block_types.A={}", edit, "name=other",
                       "record=target,chunks", "player.yaw=-0"}));
}

}  // namespace
}  // namespace voxstep::test
