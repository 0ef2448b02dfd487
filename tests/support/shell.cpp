
#include "support/shell.hpp"

#include <cstdlib>

#include "voxstep/text/shell_words.hpp"

namespace voxstep::test {
namespace {

/// Ends the test from any depth, which GTEST_SKIP alone does not.
[[noreturn]] void skip(const char* why) {
  [&] { GTEST_SKIP() << why; }();
  throw testing::AssertionException({testing::TestPartResult::kSkip, __FILE__, __LINE__, why});
}

}  // namespace

void Shell::SetUp() { ASSERT_EQ(shell("voxstep init a.json").status, 0); }

Outcome Shell::shell(const std::string& command) const {
  if (system_shell() != ShellKind::sh) {
    skip("it needs sh");
  }
  // tools/windows.sh puts voxstep.exe under Wine in the program's place.
  const char* other_folder = std::getenv("VOXSTEP_PROGRAM_DIR");
  const std::string script =
      "cd " + shell_word(folder.path().generic_string()) +
      " && PATH=" + shell_word(other_folder != nullptr ? other_folder : VOXSTEP_PROGRAM_DIR) +
      ":$PATH && PROJECT=" + shell_word(VOXSTEP_SOURCE_DIR) + " && (" + command +
      "\n) >.out 2>.err; echo $? >.status";
  EXPECT_EQ(std::system(script.c_str()), 0) << command;
  return {std::stoi(file(".status")), file(".out"), file(".err")};
}

nlohmann::json Shell::report(const std::string& command, int status) const {
  const Outcome outcome = shell(command + " --json");
  EXPECT_EQ(outcome.status, status) << command << '\n' << outcome.err;
  return nlohmann::json::parse(outcome.out);
}

std::string Shell::output(const std::string& command, int status) const {
  const Outcome outcome = shell(command);
  EXPECT_EQ(outcome.status, status) << command << '\n' << outcome.out << outcome.err;
  return outcome.out + outcome.err;
}

}  // namespace voxstep::test
