// Controllers and printed commands, under whichever shell the system has.

#include <string>
#include <vector>

#include <gtest/gtest.h>

#include "support/scenarios.hpp"
#include "system/system_shell.hpp"
#include "voxstep/system/partial_file.hpp"

namespace voxstep::test {
namespace {

class Processes : public SystemShell {
 protected:
  /// A controller that never answers, and whose own child holds the file `held`.
  std::string hanging_run() const {
    const std::string holder = puppet + " hold held";
    // cmd drops the quotes around a whole command, and `call` keeps these from being those.
    const std::string call = system_shell() == ShellKind::cmd ? "call " : "";
    return "run a.json --set expect=[] --out out" +
           controller("start " + shell_word(call + holder));
  }
  static bool has_child_started() { return fs::exists("held.taken"); }
  static bool has_child_ended() { return !PartialFile("held").has_rival(); }
};

TEST_F(Processes, AControllerIsSentMoreThanAPipeHolds) {
  const auto report = nlohmann::json::parse(says(
      0, "run a.json --json --set expect=[] --set inputs.0.ticks=20000" + controller("stand")));
  EXPECT_GT(report.at("ticks"), 20000);
}

TEST_F(Processes, ControllersOutliveTheThreadsThatStartedThem) {
  // Each batch of a campaign has new threads.
  const std::string text = says(1, "fuzz --seed 1 --cases 300 --jobs 4" + controller("stand"));
  EXPECT_TRUE(mentions(text, "seed 1: 300 cases"));
  EXPECT_TRUE(mentions(text, "UNDECIDED: the player moves the same"));
}

TEST_F(Processes, FuzzAndConformFindAPlantedFaultAndItsCommandRepeatsIt) {
  for (const std::string command : {"fuzz --seed 1 --cases 20", "conform"}) {
    const std::string text =
        says(1, command + " --out " + shell_word("f & \xc3\xa9 %OS%") + controller("sink"));
    const std::string label = "repeat  voxstep ";
    ASSERT_TRUE(mentions(text, label));
    const std::size_t start = text.find(label) + label.size();
    EXPECT_TRUE(mentions(says(1, text.substr(start, text.find('\n', start) - start)), "never_"));
  }
}

TEST_F(Processes, ACrashShowsItsStatusAndItsLastWords) {
  const std::string text = says(2, "run a.json --set expect=[]" + controller("crash"));
  EXPECT_TRUE(mentions(text, "exited with status 7 before it answered"));
  EXPECT_TRUE(mentions(text, "    last words\n"));
}

TEST_F(Processes, AHangEndsWithItsChildren) {
  EXPECT_TRUE(mentions(says(2, hanging_run() + " --startup-timeout 5"), "did not answer within"));
  ASSERT_TRUE(has_child_started());
  EXPECT_TRUE(comes_true(has_child_ended));
  EXPECT_TRUE(fs::is_empty("out"));
}

TEST_F(Processes, AKilledRunTakesItsControllerAlongAndBlocksNothing) {
  ShellProcess running(program + " " + hanging_run() + " --startup-timeout 100");
  ASSERT_TRUE(comes_true(has_child_started));
  EXPECT_FALSE(has_child_ended());
  EXPECT_TRUE(mentions(says(2, "run a.json --out out"), "it is being written already"));
  running.kill();
  EXPECT_TRUE(comes_true(has_child_ended));
  says(0, "run a.json --out out");
  EXPECT_EQ(std::distance(fs::directory_iterator("out"), {}), 3);
}

TEST_F(Processes, TheShellReadsEachWordBackAsItWas) {
  const std::vector<std::string> words{"echo",
                                       "",
                                       "a b",
                                       "it's $HOME",
                                       R"(C:\a\)",
                                       R"(a\\"b)",
                                       R"({"a": "<&>"})",
                                       "one \" & (two) ^|",
                                       "%PATH%",
                                       R"(\%)",
                                       "\"%PATH%\"",
                                       "\xe4\xb8\x96\xf0\x9f\x98\x80"};
  std::string command = puppet;
  for (const std::string& word : words) {
    command += " " + shell_word(word);
  }
  EXPECT_EQ(nlohmann::json::parse(run(command).out), nlohmann::json(words)) << command;
}

TEST_F(Processes, SingleQuotesWorkOrAreExplained) {
  const bool is_cmd = system_shell() == ShellKind::cmd;
  EXPECT_TRUE(mentions(says(is_cmd ? 2 : 0, "run a.json --set 'name=a b'"),
                       is_cmd ? "quote with \"" : "a b: 91 ticks"));
}

TEST(ShellWords, AreQuotedForCmd) {
  for (const auto& [text, word] : {std::pair("a/b.json", "a/b.json"),
                                   {"python game.py", R"("python game.py")"},
                                   {R"(C:\a\)", R"("C:\a\\")"},
                                   {R"(name="a & b")", R"("name=""a & b""")"},
                                   {R"(a\"b)", R"("a\\""b")"},
                                   {"5%", R"("5"%"")"},
                                   {"a\nb", R"("a b")"}}) {
    EXPECT_EQ(shell_word(text, ShellKind::cmd), word);
  }
}

}  // namespace
}  // namespace voxstep::test
