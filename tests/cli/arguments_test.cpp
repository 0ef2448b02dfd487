// Paths and text on their way in from the command line, and back out to the terminal.

#include <cstddef>
#include <string>
#include <vector>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#ifdef __linux__
#include <sched.h>
#endif

#include "support/scenarios.hpp"
#include "support/shell.hpp"
#include "voxstep/json/overrides.hpp"
#include "voxstep/run/workers.hpp"
#include "voxstep/text/escape.hpp"
#include "voxstep/text/printable.hpp"
#include "voxstep/text/shell_words.hpp"

namespace voxstep::test {
namespace {

// NOLINTNEXTLINE(misc-misleading-bidirectional): it is escaped, and is what is under test.
constexpr const char* right_to_left = "\xe2\x80\xae";

class Arguments : public Shell {
 protected:
  /// The rest of the first line that has `label`.
  static std::string after(const std::string& label, const std::string& text) {
    const std::size_t start = text.find(label) + label.size();
    return text.substr(start, text.find('\n', start) - start);
  }

  /// The first cell of each row, as the CSV has it.
  std::string varied(const std::string& argument) const {
    std::string cells;
    const Outcome outcome = shell("voxstep sweep a.json --out - --vary " + shell_word(argument));
    EXPECT_EQ(outcome.status, 0) << argument << outcome.err;
    for (const std::string& row : split(outcome.out.substr(outcome.out.find('\n') + 1), '\n')) {
      const std::size_t end = row.starts_with('"') ? row.find("\",") + 1 : row.find(',');
      cells += row.substr(0, end) + "|";
    }
    return cells;
  }
};

TEST_F(Arguments, VaryTakesQuotedText) {
  EXPECT_EQ(varied(R"(name="a","b c")"), "a|b c|");
  EXPECT_EQ(varied(R"(name=a, "b,c" ,d)"), R"(a|"b,c"|d|)");
  EXPECT_EQ(varied(R"(name="at:1:2")"), "at:1:2|");
  EXPECT_EQ(varied(R"(name="a\"b]",5"x)"), R"("a""b]"|"5""x"|)");
  EXPECT_EQ(varied(R"(name=["a],b","c"])"), R"("a],b"|c|)");
}

TEST_F(Arguments, VaryTakesListsWithOrWithoutBrackets) {
  EXPECT_EQ(varied("player.yaw=[1,2]"), "1|2|");
  for (const std::string values : {"[0,0,0],[0,5,0]", "[[0,0,0],[0,5,0]]", "[0,0,0] , [0,5,0],"}) {
    EXPECT_EQ(varied("player.position=" + values), R"("0,0,0"|"0,5,0"|)");
  }
  EXPECT_EQ(varied("player.position=[0,5,0],"), R"("0,5,0"|)");
  EXPECT_EQ(varied("physics={},{}"), "{}|{}|");
  const auto one = report(R"(voxstep sweep a.json --vary 'inputs=[{"hold": ["W"], "ticks": 5}]')");
  EXPECT_EQ(one.at("runs"), 1);
  EXPECT_EQ(one.at("invalid"), 0);
}

TEST_F(Arguments, APathInBracketsIsAPath) {
  output("mkdir '[wip]'; cp a.json '[wip]'; cp a.json '[a,b]'; cp a.json '[]'");
  EXPECT_EQ(report("voxstep test '[wip]' '[a,b]' '[]'").at("results").size(), 3);
  EXPECT_EQ(report("voxstep test '[wip]' a.json --filter '[wip]'").at("results").size(), 1);
  EXPECT_EQ(report("voxstep check '[wip]'").at("files").at(0).at("file"), "[wip]/a.json");
  output("voxstep run '[a,b]' --out='[out]' && voxstep plot '[out]' '[a,b]' --out '[p]'");
  output("voxstep diff '[out]' '[]' && test -s '[p]'");
  EXPECT_EQ(varied("world=[wip]/a.json,a.json"), "[wip]/a.json|a.json|");
  output("voxstep run a.json --set 'world=[wip]/a.json'");
}

TEST_F(Arguments, AShellReadsEachWordBackAsItWas) {
  std::string every_byte;
  for (int byte = 255; byte > 0; --byte) {
    every_byte += static_cast<char>(byte);
  }
  for (const std::string& text : std::vector<std::string>{
           every_byte, "", "it's $HOME!", "-\t%s\\n", "a\nb\n\n", "\n", "\0011", right_to_left}) {
    const std::string word = shell_word(text);
    EXPECT_EQ(printable(word), word);
    folder.write("script", "printf '<%s>' " + word);
    EXPECT_EQ(output("sh script"), "<" + text + ">");
    EXPECT_EQ(output("bash script"), "<" + text + ">");
  }
}

TEST_F(Arguments, TheCommandThatRepeatsAVariantWorks) {
  for (const std::string& name :
       std::vector<std::string>{"-dash", "new\nline", "bell\a'\xff", right_to_left}) {
    folder.write(name + "/low.world.json", R"({"floor_y": -1})");
    folder.write(
        name + "/m.json",
        R"({"world": {"floor_y": 0}, "player": {"position": [0, 0, 0]}, "inputs": [{"ticks": 60}], "expect": [{"y": 0}],
      "matrix": {"name": ["a,\n\u202e"], "tick_rate": [50]}})");
    const std::string repeat = after(
        "repeat: ",
        output("voxstep test --set physics.gravity=9 --set world.floor_y=-2 " + shell_path(name),
               1));
    const nlohmann::json summary = report(repeat, 1);
    EXPECT_EQ(summary.at("name"), std::string("a,\n") + right_to_left);
    EXPECT_EQ(summary.at("tick_rate"), 50);
    EXPECT_EQ(summary.at("final").at("position").at(1), -2);
  }
  const std::string vary_world =
      R"(sed 's/"tick_rate": .50./"world": ["low.world.json"]/' ./-dash/m.json >./-dash/w.json; )";
  const std::string repeat =
      after("repeat: ", output(vary_world + "voxstep test ./-dash/w.json", 1));
  EXPECT_EQ(report(repeat, 1).at("final").at("position").at(1), -1);
}

TEST_F(Arguments, TheCommandsThatInitAndFuzzPrintWork) {
  const std::string name = shell_word("./-$a\"\n");
  output("voxstep run" +
         after("voxstep run", output("voxstep init -- " + shell_word("-$a\"\n.json"))));
  if (VOXSTEP_HAS_FUZZER == 0) {
    GTEST_SKIP() << "the fuzzer is not built";
  }
  const auto fuzzed =
      report("voxstep fuzz a.json --seed 1 --cases 1 --bounds 0,0,0,1,0.1,1 --out " + name, 1);
  EXPECT_EQ(
      report(fuzzed.at("failures").at(0).at("repeat"), 1).at("failures").at(0).at("invariant"),
      "in_bounds");
  const auto replayed = report("voxstep fuzz --cases 0 --out " + name, 1);
  output(replayed.at("failures").at(0).at("repeat"), 1);
}

TEST_F(Arguments, NoMarkOfDirectionReachesTheTerminal) {
  const std::string name = std::string("a") + right_to_left + "b";
  fs::copy_file(folder.path() / "a.json", folder.path() / (name + ".json"));
  const std::string arguments = " " + name + ".json --set name=" + name;
  for (const std::string command : {"run", "run --json", "test", "test --junit -", "check --json",
                                    "info", "sweep --vary player.yaw=0 --jobs 1"}) {
    const std::string text = output(std::string("voxstep ").append(command).append(arguments));
    EXPECT_EQ(text.find(right_to_left), std::string::npos) << text;
  }
  EXPECT_EQ(report("voxstep run" + arguments).at("name"), name);
  EXPECT_TRUE(mentions(output("voxstep test --junit -" + arguments), "a&#x202e;b"));
}

TEST(Printable, ReplacesWhatCannotBeSeenAndKeepsEveryScript) {
  for (const std::string escape : {"009b", "00ad", "061c", "200b", "200d", "200f", "2028", "202a",
                                   "202e", "2060", "2067", "3164", "feff", "db40\\udc41"}) {
    const std::string json = "\"a\\u" + escape + "b\"";
    const std::string text = nlohmann::json::parse(json);
    EXPECT_EQ(printable(text), "a?b") << escape;
    EXPECT_EQ(printable_json('"' + text + '"'), json);
  }
  for (const char* text : {"\u05e9\u05dc\u05d5\u05dd", "\u0645\u06cc\u200c\u0631\u0648\u0645",
                           "\u2764\ufe0f\u200d\U0001f525"}) {
    EXPECT_EQ(printable(text), text);
    EXPECT_EQ(xml_text(text), text);
  }
}

TEST(Printable, HasNoSayInTheLabelsThatGoldensStore) {
  EXPECT_EQ(argument_text(json_text("a\u200bb", {})), "a\u200bb");
}

#ifdef __linux__
TEST(Jobs, TheDefaultFollowsTheAffinityMask) {
  cpu_set_t before{};
  ASSERT_EQ(sched_getaffinity(0, sizeof(before), &before), 0);
  cpu_set_t one{};
  CPU_SET(static_cast<std::size_t>(sched_getcpu()), &one);
  ASSERT_EQ(sched_setaffinity(0, sizeof(one), &one), 0);
  EXPECT_EQ(Workers().jobs(), 1);
  EXPECT_EQ(Workers(3).jobs(), 3);
  ASSERT_EQ(sched_setaffinity(0, sizeof(before), &before), 0);
  EXPECT_EQ(Workers().jobs(), CPU_COUNT(&before));
}
#endif

}  // namespace
}  // namespace voxstep::test
