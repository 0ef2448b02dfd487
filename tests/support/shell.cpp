
#include "support/shell.hpp"

#include <cstdlib>

#include "voxstep/text/escape.hpp"

namespace voxstep::test {

void Shell::SetUp() { ASSERT_EQ(shell("voxstep init a.json").status, 0); }

Outcome Shell::shell(const std::string& command) const {
  const std::string script = "cd " + shell_word(folder.path().string()) +
                             " && PATH=" + shell_word(VOXSTEP_PROGRAM_DIR) +
                             ":$PATH && PROJECT=" + shell_word(VOXSTEP_SOURCE_DIR) + " && (" +
                             command + "\n) >.out 2>.err";
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), file(".out"), file(".err")};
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
