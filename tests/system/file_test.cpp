// Paths, files and text, which must come out the same on every system.

#include <fstream>
#include <limits>
#include <regex>
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "system/system_shell.hpp"
#include "voxstep/io/output_file.hpp"
#include "voxstep/system/conversion.hpp"

namespace voxstep::test {
namespace {

using namespace std::string_view_literals;

using SystemFiles = SystemShell;

TEST_F(SystemFiles, EveryCommandTakesPathsOutsideAscii) {
  const std::string name = "caf\xc3\xa9 \xe4\xb8\x96\xf0\x9f\x98\x80";
  const fs::path place(u8"caf\u00e9 \u4e16\U0001f600");
  folder.write(place / u8"\u0436.world.json", R"({"floor_y": 0})");
  folder.write(place / "s.json",
               R"({"world": "\u0436.world.json", "player": {"position": [0, 0, 0]},
      "inputs": [{"ticks": 5}], "expect": [{"y": 0}, {"cannot_reach": [1, 0, 0]}]})");
  // @ stands for that folder.
  for (const auto& [status, arguments] : std::vector<std::pair<int, std::string>>{
           {0, "init @/i.json"},
           {1, "run @/s.json --out @/@"},
           {0, "info @/\xd0\xb6.world.json"},
           {0, "check @/s.json"},
           {0, "cull @/s.json"},
           {0, "raycast @/s.json"},
           {0, "measure @/s.json"},
           {0, "diff @/s.json @/@"},
           {0, "plot @/@ --out @/p.svg"},
           {0, "replay @/s.json --out @/r.html"},
           {0, "sweep @/i.json --vary player.yaw=0,1 --out @/s.csv --plot @/s.svg"},
           {0, "solve @/\xd0\xb6.world.json --goal 2,0,0 --out @/@/solved.json"},
           {0, "test @/@/solved.json --update"},
           {0, "fuzz @/s.json --seed 1 --cases 5 --out @/f"},
           {1, "test @/s.json --junit @/j.xml --artefacts @/a"}}) {
    std::string command;
    for (const std::string& word : split(arguments, ' ')) {
      command += " " + shell_word(std::regex_replace(word, std::regex("@"), name));
    }
    says(status, command);
  }
  for (const fs::path& file :
       {place / "trajectory.csv", place / "level-2.json", place / "solved.golden",
        "a" / place / "s.svg", fs::path("j.xml"), fs::path("s.svg")}) {
    EXPECT_TRUE(fs::exists(place / file)) << path_text(file);
  }
  // A name in the wrong encoding would be a second folder.
  EXPECT_EQ(std::distance(fs::directory_iterator("."), {}), 3);
  const auto report = nlohmann::json::parse(says(0, "test --json " + word_for(place / "i.json")));
  EXPECT_EQ(report.at("results").at(0).at("file"), name + "/i.json");
}

TEST_F(SystemFiles, StreamsAndFilesHoldTheSameBytes) {
  says(0, "run a.json --set physics.gravity=21 --set expect=[] --out out");
  says(0, "run a.json --out out");
  const std::string streamed = run(program + " run - --out - < a.json").out;
  EXPECT_EQ(streamed, read_file("out/trajectory.csv"));
  EXPECT_EQ(streamed.find('\r'), std::string::npos);
  EXPECT_EQ(std::distance(fs::directory_iterator("out"), {}), 3);
}

TEST_F(SystemFiles, WildcardsNameFiles) {
  for (const char* name : {"s/1/x.json", "s/2/x.json", "s/2/y.json", "s/.3/x.json"}) {
    folder.write(name, read_file("a.json"));
  }
  EXPECT_EQ(nlohmann::json::parse(says(0, "test --json s/*/x.js?n")).at("results").size(), 2);
  EXPECT_TRUE(mentions(says(2, "test s/z*"), "\"s/z*\": there is no such file"));
}

TEST_F(SystemFiles, AReportThatIsBeingWrittenIsNoScenario) {
  says(0, "test . --json > report.json");
  EXPECT_EQ(nlohmann::json::parse(read_file("report.json")).at("results").size(), 1);
}

TEST_F(SystemFiles, ADeviceIsWrittenAndAFolderIsNot) {
  says(0,
       system_shell() == ShellKind::cmd ? "plot a.json --out NUL" : "plot a.json --out /dev/null");
  fs::create_directory("d");
  EXPECT_TRUE(mentions(says(2, "replay a.json --out d"), "s a directory"));
  EXPECT_TRUE(mentions(says(2, "run d"), "s a directory"));
}

TEST_F(SystemFiles, AFileThatIsOpenElsewhereLeavesOneWholeRun) {
  says(0, "run a.json --out out");
  const std::string before = read_file("out/summary.json");
  const std::ifstream reader("out/trajectory.csv");
  const std::string again = "run a.json --set name=again --out out";
  if (system_shell() == ShellKind::cmd) {
    EXPECT_TRUE(mentions(says(2, again), "\"out/trajectory.csv\": another program has it open"));
    EXPECT_EQ(read_file("out/summary.json"), before);
  } else {
    says(0, again);
    EXPECT_NE(read_file("out/summary.json"), before);
  }
  EXPECT_EQ(std::distance(fs::directory_iterator("out"), {}), 3);
}

TEST_F(SystemFiles, AFileThatIsOpenedDuringARunLeavesOneWholeSet) {
  OutputSet files;
  for (const char* name : {"first", "second"}) {
    files.add(folder.write(name, "old")).write("new");
  }
  const std::ifstream reader("first");
  const bool is_refused = error_from([&] { files.publish(); }) != "accepted";
  EXPECT_EQ(is_refused, system_shell() == ShellKind::cmd);
  EXPECT_EQ(read_file("first") + read_file("second"), is_refused ? "oldold" : "newnew");
}

TEST(Conversion, EachEncodingIsReadOrRefused) {
  const std::string text = "\xe2\x82\xac\xf0\x9f\x98\x80";
  EXPECT_EQ(to_utf8(text, Encoding::utf8), text);
  EXPECT_EQ(to_utf8("\xac\x20\x3d\xd8\x00\xde"sv, Encoding::utf16le), text);
  EXPECT_EQ(to_utf8("\x20\xac\xd8\x3d\xde\x00"sv, Encoding::utf16be), text);
  EXPECT_EQ(to_utf8("\xac\x20\0\0\0\xf6\x01\0"sv, Encoding::utf32le), text);
  EXPECT_EQ(to_utf8("\0\0\x20\xac\0\x01\xf6\0"sv, Encoding::utf32be), text);
  EXPECT_EQ(to_utf8("\x80", Encoding::windows1252), text.substr(0, 3));
  EXPECT_EQ(to_utf8("", Encoding::utf16le), "");
  for (const auto& [bytes, encoding] : {std::pair("\xc3("sv, Encoding::utf8),
                                        {"a\0b"sv, Encoding::utf16le},
                                        {"\xd8\x3d\0a"sv, Encoding::utf16be},
                                        {"\0\x11\0\0"sv, Encoding::utf32be},
                                        {"a\x81"sv, Encoding::windows1252}}) {
    EXPECT_EQ(to_utf8(bytes, encoding), std::nullopt) << static_cast<int>(encoding);
  }
}

TEST(Conversion, NumbersAreRoundedOnceOrRefused) {
  EXPECT_EQ(to_double("-.5e1"), -5);
  EXPECT_EQ(to_double("5e-324"), std::numeric_limits<double>::denorm_min());
  EXPECT_EQ(to_double("-inf"), -std::numeric_limits<double>::infinity());
  // Just over half way, which is lost if it goes by way of a long double.
  EXPECT_EQ(to_double("9007199254740993.0000000001"), 9007199254740994.0);
  for (const char* text : {"", " 1", "+1", "1 ", "0x10", "1e999", "1e-999", "1,5"}) {
    EXPECT_EQ(to_double(text), std::nullopt) << text;
  }
}

}  // namespace
}  // namespace voxstep::test
