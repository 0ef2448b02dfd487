// Runs the program itself, through a shell, in a folder of its own.

#include <cstddef>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/files.hpp"
#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/run/run.hpp"
#include "voxstep/text/split.hpp"

namespace voxstep::test {
namespace {

using nlohmann::json;

using Cli = Shell;

TEST_F(Cli, APlainRunPrintsASummaryAndWritesNoFiles) {
  const Outcome outcome = shell("voxstep run a.json && ls");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(outcome.out.starts_with("gap jump: 91 ticks"));
  EXPECT_TRUE(outcome.out.ends_with("3 expectations held\na.json\n")) << outcome.out;
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Cli, TheTrajectoryHasARowATickThatReadsBackExactly) {
  const json summary = report("voxstep run a.json --out 'new/my run'");
  EXPECT_EQ(json::parse(file("new/my run/summary.json")), summary);
  EXPECT_EQ(shell("ls 'new/my run'").out, "events.jsonl\nsummary.json\ntrajectory.csv\n");
  const std::string csv = file("new/my run/trajectory.csv");
  EXPECT_TRUE(csv.starts_with(
      "tick,time,x,y,z,vx,vy,vz,yaw,pitch,on_ground,in_water,health,fov,speed,sprinting,eye_y\n"
      "0,0,0.5,0,0.5,0,0,0,0,0,1,0,10,90,0,0,1.62\n"));
  EXPECT_EQ(csv.find("-0,"), std::string::npos);
  const std::vector<Row> rows = parse_csv(csv);
  ASSERT_EQ(rows.size(), summary.at("ticks").get<std::size_t>() + 1);
  EXPECT_EQ(std::stod(rows.back().at("z")),
            run_scenario(load_scenario(folder.path() / "a.json")).last.position.z);
  EXPECT_EQ(shell("voxstep run - --out - <a.json").out, csv);
}

TEST_F(Cli, EventsAreOneObjectALine) {
  shell("voxstep run a.json --out out");
  std::vector<std::string> types;
  for (const std::string& line : split(file("out/events.jsonl"), '\n')) {
    const json event = json::parse(line);
    types.push_back(event.at("type").get<std::string>() + "@" + event.at("tick").dump());
  }
  EXPECT_EQ(types, (std::vector<std::string>{"sprint_start@1", "jump@31", "land@73"}));
}

TEST_F(Cli, RecordingAddsColumnsAndChunkEvents) {
  shell("voxstep run a.json --set player.pitch=-90 --record target --record mode,chunks --out out");
  const std::vector<Row> rows = parse_csv(file("out/trajectory.csv"));
  EXPECT_EQ(rows.at(0).at("target_y") + rows[0].at("target_block") + rows[0].at("mode"),
            "-1stonewalk");
  EXPECT_EQ(rows.at(0).at("chunks_kept"), "6");
  EXPECT_EQ(rows.at(45).at("target_block"), "");
  EXPECT_TRUE(
      mentions(file("out/events.jsonl"), R"({"tick":0,"type":"chunk_enter","chunk":[0,-1,0])"));
}

TEST_F(Cli, UsersTextStaysText) {
  folder.write(
      "b.json",
      R"({"name": "\u001b[2J \"é\"", "inputs": [], "player": {"position": [0, 1, 0], "pitch": -90},
    "world": {"block_types": {"=a,\"b": {}}, "blocks": [{"at": [0, 0, 0], "block": "=a,\"b"}]}})");
  EXPECT_TRUE(mentions(shell("voxstep run b.json --record target --out -").out, R"(,"'=a,""b",)"));
  EXPECT_TRUE(shell("voxstep run b.json").out.starts_with("?[2J \"é\": 0 ticks"));
  EXPECT_EQ(report("voxstep run b.json").at("name"), "\x1b[2J \"é\"");
}

TEST_F(Cli, AFailedExpectationExitsWithOneAndStillWritesTheFiles) {
  const Outcome outcome = shell("voxstep run --set inputs.0.ticks=5 a.json --out out");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(mentions(outcome.err, "a.json:21:5: failed: never falls in"));
  const json summary = json::parse(file("out/summary.json"));
  EXPECT_EQ(summary.at("passed"), false);
  EXPECT_EQ(summary.at("failures").at(0).at("line"), 21);
}

TEST_F(Cli, BadUsageOrInputExitsWithTwoAndSaysWhy) {
  for (const auto& [arguments, message] : std::vector<std::pair<std::string, std::string>>{
           {"", "Subcommands"},
           {"rnu a.json", R"(did you mean "run"?)"},
           {"run", "scenario is required"},
           {"run a.json --jsno", R"(did you mean "--json"?)"},
           {"run a.json b.json", "b.json"},
           {"run gone.json", R"(cannot read "gone.json": No such file)"},
           {"run .", "Is a directory"},
           {R"(run "$PROJECT/scenarios/maps/tower.vox")", "is a map, and a scenario is needed"},
           {"run /dev/zero", "over the limit of 64 MiB"},
           {"run a.json --set physics.gravty=1", "--set physics.gravty=1: error"},
           {"run a.json --out a.json", "cannot write"},
           {"run a.json --out --json", "--out: its value is missing"},
           {"run a.json --out - --json", "both write to standard output"},
           {"run a.json --record all", "use mode, target, chunks or minecraft"},
           {"cull a.json --tick 92", "from 0 to 91"},
           {"cull a.json --alpha nan", "--alpha nan: error"},
           {"raycast a.json --dir 0,0,-0", "cannot be zero"},
           {"raycast a.json --from 1,2", "expected [x, y, z]"},
           {"raycast a.json --max -1", "out of range"},
           {"presets walkr", R"(did you mean "walker"?)"},
           {"init a.json", "already exists"},
       }) {
    const Outcome outcome = shell("voxstep " + arguments);
    EXPECT_EQ(outcome.status, 2) << arguments;
    EXPECT_EQ(outcome.out, "") << arguments;
    EXPECT_TRUE(mentions(outcome.err, message));
  }
}

TEST_F(Cli, AFullDiskExitsWithThreeAndSparesTheLastRun) {
  shell("voxstep run a.json --out out");
  const std::string before = shell("ls out; cat out/*").out;
  const Outcome outcome = shell(" ulimit -f 4; voxstep run a.json --set preset=walker --out out");
  EXPECT_EQ(outcome.status, 3);
  EXPECT_TRUE(mentions(outcome.err, "cannot write \"out/trajectory.csv\""));
  EXPECT_EQ(shell("ls out; cat out/*").out, before);
  if (fs::exists("/dev/full")) {
    EXPECT_EQ(shell("voxstep info a.json >/dev/full").status, 3);
  }
}

TEST_F(Cli, CullListsTheKeptChunksAndTheCamera) {
  const json view =
      report("voxstep cull a.json --tick 1 --alpha 0 --set camera.chunk_size=16,128,16");
  EXPECT_EQ(view.at("visible"), json::parse("[[-1,-1,-2], [-1,-1,-1], [0,-1,-2], [0,-1,-1]]"));
  EXPECT_EQ(view.at("eye"), json::parse("[0.5, 1.62, 0.5]"));
  EXPECT_EQ(view.at("view").at(13), -1.62);
  EXPECT_TRUE(shell("voxstep cull a.json").out.starts_with("tick 91: "));
}

TEST_F(Cli, RaycastNormalisesItsDirection) {
  const json hit = report(
      "voxstep raycast a.json --from -1.5,8,-0.5 --dir -0,-40,30 --max 20 --set "
      "world.blocks.0.to.2=9");
  EXPECT_EQ(hit.at("cell"), json::parse("[-2, -1, 5]"));
  EXPECT_EQ(hit.at("normal"), json::parse("[0, 1, 0]"));
  EXPECT_NEAR(hit.at("distance").get<double>(), 10, 1e-12);
  EXPECT_TRUE(report("voxstep raycast a.json --from 0,6,0 --dir 0,-1,0").is_null());
  EXPECT_TRUE(
      shell("voxstep raycast a.json --dir 0,-1,0").out.starts_with("hit stone at distance 1.62"));
}

TEST_F(Cli, InfoCountsBlocksInScenariosAndWorldFiles) {
  const json info = report("voxstep info a.json");
  EXPECT_EQ(info.at("blocks"), 9 * 22);
  EXPECT_EQ(info.at("min"), json::parse("[-4, -1, -20]"));
  EXPECT_EQ(info.at("max"), json::parse("[4, -1, 4]"));
  folder.write("flat.world.json", R"({"floor_y": 3})");
  EXPECT_TRUE(report("voxstep info flat.world.json").at("min").is_null());
  EXPECT_TRUE(
      mentions(shell("voxstep info flat.world.json --set world.floor_y=4").out, "below y = 4"));
}

TEST_F(Cli, EveryValueThatPresetsListsCanBeSetBack) {
  const json presets = report("voxstep presets").at("presets");
  ASSERT_EQ(presets.size(), 5);
  for (const auto& preset : presets.items()) {
    std::string settings;
    for (const auto& parameter : preset.value().at("parameters").items()) {
      settings += " --set '" + parameter.key() + "=" + parameter.value().at("value").dump() + "'";
    }
    const std::string run = "voxstep run a.json --set 'expect=[]' --set tick_rate=20";
    EXPECT_EQ(report(run + settings).at("hash"),
              report(run + " --set preset=" + preset.key()).at("hash"));
  }
}

TEST_F(Cli, EveryCommandHasHelpWhoseExamplesWork) {
  EXPECT_TRUE(shell("voxstep --version").out.starts_with("voxstep 0."));
  shell("cp a.json jump.json; cp a.json level.json; echo '{\"blocks\": []}' >island.world.json");
  shell(
      "voxstep run a.json --out out; cp out/trajectory.csv game.csv; mkdir levels; cp "
      "\"$PROJECT/scenarios/mechanics/walk.json\" levels");
  const std::string overview = shell("voxstep --help").out;
  const std::size_t list = overview.find("Subcommands:\n") + 13;
  const std::vector<std::string> listed =
      split(overview.substr(list, overview.find("\n\n", list) - list), '\n');
  EXPECT_GE(listed.size(), 10);
  for (const std::string& entry : listed) {
    if (entry.starts_with("   ")) {
      continue;  // The rest of a summary that was wrapped.
    }
    const std::string command(split_words(entry).at(0));
    const std::string help = shell("voxstep " + command + " --help").out;
    int examples = 0;
    for (const std::string& line : split(help.substr(help.find("Examples:")), '\n')) {
      if (line.starts_with("  voxstep " + command)) {
        EXPECT_EQ(shell(line).status, command == "snapshot" && !VOXSTEP_HAS_RENDERER ? 3 : 0)
            << line;
        ++examples;
      }
    }
    EXPECT_GE(examples, 2) << command;
  }
}

}  // namespace
}  // namespace voxstep::test
