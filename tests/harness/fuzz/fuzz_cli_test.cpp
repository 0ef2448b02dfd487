
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/models.hpp"
#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/scenario/invariant.hpp"

namespace voxstep::test {
namespace {

using Fuzz = Shell;

TEST_F(Fuzz, FindsNothingInOurOwnCollidersAndShowsWhatItTried) {
  const auto result = report("voxstep fuzz --seed 1 --cases 1000");
  EXPECT_EQ(result.at("cases"), 1000);
  EXPECT_GT(result.at("ticks"), 100'000);
  for (const auto& feat : result.at("exercised").items()) {
    EXPECT_GT(feat.value(), 0) << feat.key();
  }
  EXPECT_EQ(output("ls"), "a.json\n");
}

TEST_F(Fuzz, ShrinksTunnellingToAScenarioThatFailsUntilItIsFixed) {
  const auto failures =
      report("voxstep fuzz --seed 1 --cases 40 --set physics.collider=discrete --out f", 1)
          .at("failures");
  ASSERT_FALSE(failures.empty());
  EXPECT_EQ(failures.at(0).at("invariant"), "never_through");
  for (const auto& failure : failures) {
    EXPECT_LE(nlohmann::json::parse(file(failure.at("scenario"))).at("world").at("blocks").size(),
              3);
    EXPECT_TRUE(mentions(output(failure.at("repeat"), 1), failure.at("message")));
    output(failure.at("repeat").get<std::string>() + " --set physics.collider=axis");
  }
  EXPECT_TRUE(
      mentions(output("voxstep fuzz --cases 0 --out f", 1), "saved before, and still failing"));
  EXPECT_EQ(report("sed -i 's/\"discrete\"/\"axis\"/' f/*; voxstep fuzz --cases 0 --out f")
                .at("replayed"),
            failures.size());
}

TEST_F(Fuzz, ACampaignDependsOnlyOnItsSeed) {
  const std::string campaign =
      "rm -rf f; voxstep fuzz --cases 100 --set physics.collider=discrete --out f --json ";
  const auto everything = [&](const std::string& options) {
    return output(campaign + options + "; cat f/*");
  };
  EXPECT_EQ(everything("--seed 5 --jobs 1"), everything("--seed 5 --jobs 5"));
  const auto unseeded = report("voxstep fuzz --cases 9");
  EXPECT_EQ(report("voxstep fuzz --cases 9 --seed " + unseeded.at("seed").dump()), unseeded);
  EXPECT_NE(report("voxstep fuzz --cases 9 --seed 18446744073709551615").at("checksum"),
            unseeded.at("checksum"));
}

TEST_F(Fuzz, ShardsUnderGnuParallelAddUpToTheWhole) {
  if (shell("parallel --version | grep GNU").status != 0) {
    GTEST_SKIP() << "GNU Parallel is not installed";
  }
  const std::string campaign = "voxstep fuzz --seed 3 --cases 100 --set physics.collider=discrete";
  shell("HOME=. parallel '" + campaign +
        " --shard {}/3 --out part-{} --json >part-{}.json' ::: 1 2 3");
  const auto totals = [](const std::vector<nlohmann::json>& reports) {
    std::map<std::string, std::uint64_t> sums;
    for (const nlohmann::json& part : reports) {
      sums["cases"] += part.at("cases").get<std::uint64_t>();
      sums["ticks"] += part.at("ticks").get<std::uint64_t>();
      sums["checksum"] += std::stoull(part.at("checksum").get<std::string>(), nullptr, 16);
      for (const auto& failure : part.at("failures")) {
        for (const auto& kind : failure.at("kinds").items()) {
          sums[kind.key()] += kind.value().get<std::uint64_t>();
        }
      }
    }
    return sums;
  };
  const auto part = [&](const std::string& number) {
    return nlohmann::json::parse(file("part-" + number + ".json"));
  };
  EXPECT_EQ(totals({part("1"), part("2"), part("3")}),
            totals(std::vector<nlohmann::json>(1, report(campaign, 1))));
}

TEST_F(Fuzz, FindsTheWayOutOfALevelAndKeepsItsWalls) {
  folder.write(
      "pen.json",
      R"({"world": {"floor_y": 0, "block_types": {"hedge": {}}, "blocks": [{"from": [-3, 0, -3], "to": [3, 1, 3], "block": "hedge"},
    {"from": [-2, 0, -2], "to": [2, 1, 2], "block": "air"}, {"at": [2, 0, 2], "block": "stone"}]}, "player": {"position": [0.5, 0, 0.5]}, "inputs": []})");
  const std::string search =
      "voxstep fuzz pen.json --seed 1 --cases 60 --bounds -3,0,-3,4,9,4 --out f";
  output(search + " --allow no-jump");
  output(search + " --set world.blocks.2.block=air");
  const auto failure = report(search, 1).at("failures").at(0);
  EXPECT_EQ(failure.at("invariant"), "in_bounds");
  EXPECT_TRUE(mentions(output(failure.at("repeat"), 1), "left the bounds"));
  EXPECT_EQ(report("voxstep info " + failure.at("scenario").get<std::string>()).at("by_type"),
            report("voxstep info pen.json").at("by_type"));
}

TEST_F(Fuzz, AFailureInAnImportedLevelRefersToTheMap) {
  folder.write("levels/map.vox", vox_file(vox_model({1, 1, 1}, {{0, 0, 0, 1}})));
  folder.write("levels/map.json",
               R"({"world": {"floor_y": -40, "blocks": [{"import": "map.vox"}]}, "tick_rate": 10,
    "player": {"position": [0.5, 58, 0.5]}, "inputs": []})");
  for (const std::string options :
       {"--bounds -99,50,-99,99,99,99",
        "--set physics.collider=discrete --set physics.max_dt=1 --allow jump"}) {
    const auto failure =
        report("rm -rf out; voxstep fuzz levels/map.json --seed 1 --cases 8 --out out/f " + options,
               1)
            .at("failures")
            .at(0);
    EXPECT_TRUE(mentions(file(failure.at("scenario")), R"("import": "../../levels/map.vox")"));
    EXPECT_TRUE(mentions(output(failure.at("repeat"), 1), failure.at("message")));
  }
}

TEST_F(Fuzz, ACampaignThatChecksNothingIsUndecided) {
  for (const std::string options :
       {"--cases 2 --shard 3/3", "--cases 20 --invariants no_snag --set physics.collider=column",
        "--cases 9 --invariants answers"}) {
    EXPECT_EQ(report("voxstep fuzz --seed 1 " + options, 1).at("status"), "undecided") << options;
  }
}

TEST_F(Fuzz, PinsHold) {
  const auto seen =
      report(
          "voxstep fuzz --seed 1 --cases 30 --set fuzz.ticks=50 --set fuzz.edits=false --set "
          "'fuzz.blocks=[]' --allow move --set preset=standard")
          .at("exercised");
  EXPECT_EQ(seen.at("edits").get<int>() + seen.at("swimming_ticks").get<int>(), 0);
  const auto failure =
      report(
          "voxstep fuzz --seed 1 --cases 300 --set physics.collider=discrete --set "
          "tick_rate=11 --set world.cell_size=0.25 --set fuzz.scenes=drop",
          1)
          .at("failures")
          .at(0);
  const auto saved = nlohmann::json::parse(file(failure.at("scenario")));
  EXPECT_EQ(saved.at("tick_rate"), 11);
  EXPECT_EQ(saved.at("world").at("cell_size"), 0.25);
}

TEST_F(Fuzz, BadUsageIsNamed) {
  for (const auto& [arguments, message] :
       {std::pair("--set player.position=0,0,0", "cannot be pinned"),
        {"--set physics.gravty=1", "\"gravity\""},
        {"--set fuzz.scene=drop", "\"scenes\""},
        {"--invariants never_thru", "\"never_through\""},
        {"--shard 1/2", "same --seed"},
        {"--seed -1", "whole number"},
        {"--cases 0", "no cases"},
        {"--bounds 0,0,0,1,1,1", "a scenario to fuzz"},
        {"--set tick_rate=30,fast", "expected a number"},
        {"--digital", "there is none"},
        {"--controller cat --precision half", "float32"},
        {"--timeout 1", "there is none"},
        {"--out a.json", "not a folder"},
        {"--controller cat --invariants ray_agrees", "cannot be judged"}}) {
    EXPECT_TRUE(mentions(output(std::string("voxstep fuzz ") + arguments, 2), message));
  }
}

TEST_F(Fuzz, TheManualListsEachInvariantAsItIsDeclared) {
  const auto list = report("voxstep fuzz --list").at("invariants");
  EXPECT_EQ(list.size(), words_of<Invariant>.size());
  for (const auto& row : list) {
    EXPECT_TRUE(mentions(read_file(project_path("docs/fuzzing.md")),
                         fmt::format("| `{}` | {} | {} |", row.at("name").get<std::string>(),
                                     row.at("controllers").get<std::string>(),
                                     row.at("meaning").get<std::string>())));
  }
}

}  // namespace

}  // namespace voxstep::test
