
#include <algorithm>
#include <cstddef>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "support/scenarios.hpp"
#include "support/shell.hpp"

namespace voxstep::test {
namespace {

class Suite : public Shell {
 protected:
  void SetUp() override {
    Shell::SetUp();
    for (const char* name : {"s/1.json", "s/2.JSON", "s/é d/3.json", "s/5.json"}) {
      folder.write(name, file("a.json"));
    }
    folder.write("s/flat.world.json", "{}");
    folder.write("s/.vscode/settings.json", "{}");
  }

  void add_failing(const std::string& path, const std::string& name = "bad") const {
    folder.write(
        path,
        R"({"name": ")" + name +
            R"(", "world": {}, "player": {"position": [0, 0, 0]}, "inputs": [], "expect": [{"y": 1}]})");
  }

  std::vector<std::string> files_tested(const std::string& arguments, int status = 0) const {
    std::vector<std::string> files;
    const nlohmann::json results = report("voxstep test " + arguments, status).at("results");
    for (const auto& result : results) {
      files.push_back(result.at("file"));
    }
    return files;
  }
};

using Paths = std::vector<std::string>;

TEST_F(Suite, FindsEachScenarioOnceInOrder) {
  output("ln -s .. 's/é d/loop'");
  EXPECT_EQ(files_tested("s/5.json s ./s/1.json"),
            (Paths{"s/1.json", "s/2.JSON", "s/5.json", "s/é d/3.json"}));
  EXPECT_EQ(files_tested("- <a.json"), Paths{"-"});
}

TEST_F(Suite, FindingNothingIsAnError) {
  EXPECT_TRUE(mentions(output("mkdir e; voxstep test e", 2), "found no scenario"));
  EXPECT_TRUE(mentions(output("voxstep test s/flat.world.json", 2), "found no scenario"));
  EXPECT_TRUE(mentions(output("voxstep test s gone", 2), "no such file"));
  EXPECT_TRUE(mentions(output("voxstep test s --filter zzz", 2), "no scenario matches"));
}

TEST_F(Suite, SkipsEveryReportThatVoxstepWrites) {
  std::vector<std::string> commands{"run a.json",
                                    "test a.json",
                                    "check a.json",
                                    "diff a.json a.json",
                                    "measure --set tick_rate=10",
                                    "sweep a.json --vary player.yaw=0",
                                    "solve a.json --goal 0,0,-1",
                                    "plot a.json --out p.svg",
                                    "replay a.json --out r.html",
                                    "cull a.json",
                                    "raycast a.json",
                                    "raycast a.json --dir 0,-1,0",
                                    "info a.json",
                                    "info s/flat.world.json",
                                    "presets",
                                    "schema",
                                    "schema --world"};
  if (VOXSTEP_HAS_FUZZER != 0) {
    commands.insert(commands.end(),
                    {"fuzz --cases 1", "fuzz --list", "conform --set tick_rate=20"});
  }
  if (VOXSTEP_HAS_RENDERER != 0) {
    commands.emplace_back("snapshot a.json --size 8x8 --out p.png");
  }
  for (std::size_t index = 0; index < commands.size(); ++index) {
    shell(fmt::format("voxstep {} --json >s/saved-{}.json", commands[index], index));
  }
  folder.write("s/sorted.json", report("voxstep run a.json --out s/out").dump());
  const nlohmann::json suite = report("voxstep test s --strict");
  EXPECT_EQ(suite.at("results").size(), 4);
  EXPECT_EQ(suite.at("skipped_reports").size(), commands.size() + 2);
  EXPECT_TRUE(mentions(output("voxstep check s/out a.json"),
                       "no errors in 1 file; skipped 1 saved report"));
  EXPECT_TRUE(mentions(output("voxstep test s/out", 2), "found no scenario"));
  output("voxstep test s --json >s/now.json");
}

TEST_F(Suite, AReportDoesNotShiftTheShards) {
  const Paths before = files_tested("s --shard 1/2");
  output("voxstep run a.json --out s/0");
  EXPECT_EQ(files_tested("s --shard 1/2"), before);
}

TEST_F(Suite, ABrokenScenarioIsNeverTakenForAReport) {
  nlohmann::json mixed = report("voxstep run a.json --out s/out");
  mixed["inputs"] = nlohmann::json::array();
  for (const std::string& text :
       Paths{"", "{}", "[]", R"({"version": 1})",
             R"({"version": 1, "presets": "walker", "wrold": {}})",
             R"({"version": 1, "name": "a", "wrold": {}, "playr": {}, "imputs": []})",
             file("a.json").substr(0, 90), mixed.dump()}) {
    folder.write("s/out/summary.json", text);
    EXPECT_TRUE(mentions(output("voxstep test s", 2), "ERROR s/out/summary.json")) << text;
  }
  add_failing("s/out/summary.json");
  output("voxstep test s", 1);
}

TEST_F(Suite, FiltersByPathOrName) {
  add_failing("s/4.json", "Ledge");
  EXPECT_EQ(files_tested("s --filter 'd/*.json' --filter 1."), (Paths{"s/1.json", "s/é d/3.json"}));
  EXPECT_EQ(files_tested("s --filter ledge", 1), Paths{"s/4.json"});
}

TEST_F(Suite, ShardsTogetherAreTheWhole) {
  Paths all;
  for (const char* shard : {"1/3", "2/3", "3/3"}) {
    const Paths part = files_tested(std::string("s --shard ") + shard);
    all.insert(all.end(), part.begin(), part.end());
  }
  std::ranges::sort(all);
  EXPECT_EQ(all, files_tested("s"));
  EXPECT_EQ(files_tested("s --shard 9/9"), Paths{});
  for (const char* bad : {"0/2", "3/2", "1", "1/0", "a/b", "-1/2"}) {
    output(std::string("voxstep test s --shard ") + bad, 2);
  }
}

TEST_F(Suite, ABrokenFileStopsNothingAndJUnitKeepsItApartFromAFailure) {
  folder.write("s/0\xff.json", "{");
  add_failing("s/4.json", R"(<a href=\"x\">&\u0001]]>é)");
  folder.write("s/gone.golden", "");
  output("mkfifo s/pipe.json");
  const std::string text = output("voxstep test s --junit reports/j.xml", 2);
  EXPECT_TRUE(mentions(text, "4 passed, 1 failed, 2 errors, 1 orphaned golden"));
  EXPECT_TRUE(mentions(file("reports/j.xml"), R"(tests="8" failures="1" errors="2" skipped="1")"));
  if (shell("command -v xmllint").status != 0) {
    GTEST_SKIP() << "xmllint is not installed";
  }
  EXPECT_EQ(output("xmllint --xpath 'string(//testcase[failure]/@name)' reports/j.xml"),
            "<a href=\"x\">&?]]>é\n");
}

TEST_F(Suite, WarningsFailOnlyWhenStrict) {
  folder.write("s/idle.json", standing);
  output("voxstep test s");
  output("voxstep test s --strict", 1);
  output("mv s/idle.json s/idle.golden; voxstep test s --strict", 1);
}

TEST_F(Suite, NothingDependsOnTheWorkerCount) {
  add_failing("s/4.json");
  for (const std::string options : {"", " --fail-fast --update"}) {
    const auto everything = [&](const std::string& jobs) {
      return output(fmt::format(
          "rm -rf t; cp -r s t; voxstep test t --junit j.xml --jobs {}{}; cat j.xml; ls -R t", jobs,
          options));
    };
    EXPECT_EQ(everything("1"), everything("7"));
  }
  EXPECT_EQ(files_tested("s --fail-fast", 1), (Paths{"s/1.json", "s/2.JSON", "s/4.json"}));
}

TEST_F(Suite, ATerminalGetsProgressAndColourUnlessThatIsDeclined) {
  if (shell("script -qec true /dev/null </dev/null").status != 0) {
    GTEST_SKIP() << "script(1) cannot make a terminal here";
  }
  const std::string on_terminal = " TERM=xterm script -qec 'voxstep test s' /dev/null </dev/null";
  EXPECT_TRUE(mentions(output("NO_COLOR=" + on_terminal), "\x1b[32mok"));
  const std::string plain = output("NO_COLOR=1" + on_terminal);
  EXPECT_TRUE(mentions(plain, "\r1 of 4 files"));
  EXPECT_EQ(plain.find('\x1b'), std::string::npos);
  EXPECT_EQ(output("voxstep test s").find_first_of("\r\x1b"), std::string::npos);
}

TEST_F(Suite, AFailingVariantSaysHowToRepeatIt) {
  const std::string text =
      output(R"(voxstep test a.json --set 'matrix={"turns": [1], "inputs.0.ticks": [30, 5]}')", 1);
  EXPECT_TRUE(mentions(text, "(1 of 2 variants)"));
  const std::string repeat = split(text.substr(text.find("voxstep run")), '\n').at(0);
  EXPECT_TRUE(mentions(output(repeat, 1), "failed: never falls in"));
}

TEST_F(Suite, CheckReadsEverythingAndRunsNothing) {
  folder.write(
      "s/4.json",
      R"({"world": {}, "player": {"position": [0, 0, 0]}, "inputs": [{"ticks": 1e9}], "expect": [{"y": 1}]})");
  EXPECT_EQ(output("voxstep check s"), "no errors in 6 files\n");
  folder.write("s/flat.world.json", R"({"flor_y": 0})");
  folder.write("s/1.golden", "junk");
  const std::string text = output("voxstep check s --set 'matrix.preset=[\"walkr\"]'", 2);
  for (const char* part :
       {R"(did you mean "floor_y")", "not a golden", R"(did you mean "walker")"}) {
    EXPECT_TRUE(mentions(text, part));
  }
  EXPECT_EQ(report("voxstep check s/flat.world.json", 2)
                .at("files")
                .at(0)
                .at("errors")
                .at(0)
                .at("column"),
            2);
}

TEST_F(Suite, ASignalOrAClosedPipeLeavesNoFileBehind) {
  const std::string endless =
      "voxstep run a.json --set inputs.2.ticks=9e8 --set 'expect=[]' --out ";
  EXPECT_EQ(output("mkdir o; " + endless +
                   "o & until ls o | grep -q summary; do sleep 0.01; done; kill $!; wait; ls o"),
            "");
  EXPECT_EQ(shell(endless + "- | head -n 1 | cut -c 1-4").out, "tick\n");
  output("mkfifo p; (true <p & exec 3>p; wait; voxstep test s --junit o/j.xml >&3); true");
  EXPECT_EQ(output("ls o"), "");
}

TEST_F(Suite, AnOutputThatIsALinkStaysOne) {
  output(
      "mkdir r; touch r/j.xml; ln -s r/j.xml j.xml; voxstep test s --junit j.xml; test -L j.xml");
  EXPECT_TRUE(file("r/j.xml").starts_with("<?xml"));
}

}  // namespace

}  // namespace voxstep::test
